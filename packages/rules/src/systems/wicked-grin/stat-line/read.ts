import * as z from 'zod';
import { read, textField } from '../../../fields';
import { beatsNaming } from '../../../game/beat';
import { defineCommand } from '../../../game/command';
import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import { figure } from '../../../words';
import { planSchema, type Plan } from '../creation';
import type { GrinPlay } from '../game';
import { readHeading } from './heading';
import { Items } from './items';
import { Source } from './source';

export interface StatLine {
  name: string;
  pronouns: string;
  plan: Plan;
}

/** WG-2. Whether the plan keeps to the creation budget is for the caller to judge. */
export function readStatLine(text: string): StatLine {
  if (text.length > LIMITS.commandBytes)
    refuse(
      `A stat line can be at most ${figure(LIMITS.commandBytes)} characters. Paste one character.`,
      'invalid',
    );
  const source = new Source(text);
  if (source.outline.trim() === '')
    refuse('There is nothing to read. Paste a line such as Pell: Juggler (4), Thief (3).', 'invalid');

  const heading = readHeading(source);
  const { plan, pronouns } = new Items(source, heading?.end ?? 0);
  if (heading) return { name: heading.name, pronouns: heading.pronouns || pronouns, plan };

  const [only, ...others] = plan.traits;
  if (only && others.length === 0) return { name: only.name, pronouns, plan };
  return source.fault(
    source.trim({ start: 0, end: text.length }),
    'the name is missing. Start with a name and a colon, as in Pell: Juggler (4), Thief (3).',
  );
}

export const importCharacter = defineCommand({
  type: 'wicked-grin.character.import',
  summary: 'Make a character from a stat line. The GM’s is a foe unless `side` says otherwise.',
  who: 'seated',
  undo: 'action',
  input: z.object({ text: textField('A stat line', LIMITS.note), side: z.enum(['party', 'foe']).optional() }),
  run(play: GrinPlay, { text, side = play.actor.role === 'gm' ? 'foe' : 'party' }) {
    const line = readStatLine(text);
    const character = play.createCharacter({ ...line, plan: read(planSchema, line.plan) }, side);
    const { name, status, problems } = character;
    if (status === 'draft')
      play.note(`${name} is a draft. ${problems.join(' ')}`, { about: character, readers: 'seated' });
    else
      play.note(`${name} ${side === 'foe' ? 'appears' : 'joined the party'}.`, {
        about: character,
        beats: beatsNaming(side === 'foe' ? 'meeting' : 'arrival', [character]),
      });
  },
});
