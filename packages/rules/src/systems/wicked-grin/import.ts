import * as z from 'zod';
import { read, textField } from '../../fields';
import { defineCommand } from '../../game/command';
import { LIMITS } from '../../limits';
import { planSchema } from './creation';
import type { GrinPlay } from './game';
import { readStatLine } from './stat-line/read';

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
    else play.note(`${name} ${side === 'foe' ? 'appears' : 'joined the party'}.`, { about: character });
  },
});
