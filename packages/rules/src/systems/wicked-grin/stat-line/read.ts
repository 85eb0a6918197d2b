import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import { figure } from '../../../words';
import type { Plan } from '../creation';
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
