import type { Outcome } from '../../game/outcome';
import { diceCount } from '../../words';

export const FULL_POOL = 6;

export function fateStory({
  time,
  attention,
  dice,
}: {
  time: boolean;
  attention: boolean;
  dice: number;
}): string {
  const cause =
    time && attention
      ? 'Time passes, and the party is noticed.'
      : time
        ? 'Time passes.'
        : 'The party is noticed.';
  if (dice >= FULL_POOL) return `${cause} The sixth die goes in: the Fate Pool is rolled and emptied.`;
  if (dice === 0) return `${cause} The Fate Pool is empty, so there is nothing to roll.`;
  return `${cause} The Fate Pool holds ${diceCount(dice)}${attention ? ', and is rolled' : ''}.`;
}

export function fateOutcome({ faces }: { faces: number[] }): Outcome {
  return faces.includes(6)
    ? { title: 'Something happens', detail: 'the GM says what', tone: 'bad' }
    : { title: 'Nothing stirs', detail: '', tone: 'good' };
}
