import { refuse } from '../refusal';
import { counted } from '../words';

export interface DiceSource {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
  /** A face from -1 to 1, for a source that reads real Fate dice. Any other rolls a d3. */
  rollFate?(): number;
}

/** Far past any pool that play can reach, but an imported table may hold any number. */
const LARGEST_POOL = 10_000;

export function rollMany(dice: DiceSource, count: number, sides = 6): number[] {
  if (count > LARGEST_POOL) refuse('That is too many dice to roll.', 'limit');
  return Array.from({ length: count }, () => dice.roll(sides));
}

/** Runs a roll on faces read off real dice, which must be exactly the faces that it needs. */
export function withTypedFaces<Result>(faces: readonly number[], roll: (dice: DiceSource) => Result): Result {
  let used = 0;
  function next(die: string, lowest: number, highest: number): number {
    const face = faces[used++];
    if (face === undefined)
      refuse(`This roll needs more than the ${counted(faces.length, 'face')} typed in.`);
    return face < lowest || face > highest ? refuse(`A ${die} cannot show ${face}.`) : face;
  }
  const result = roll({
    roll: (sides) => next(`d${sides}`, 1, sides),
    rollFate: () => next('Fate die', -1, 1),
  });
  if (used < faces.length)
    refuse(`This roll needs ${counted(used, 'face')}, but ${faces.length} were typed in.`);
  return result;
}
