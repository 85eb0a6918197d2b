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
      refuse(
        `This roll needs more than the ${counted(faces.length, 'face')} typed in. The next is for a ${die}.`,
      );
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

/** Dice that have been thrown. `sides` is left out when all are d6, and the last size goes for any faces past it. */
export interface ThrownDice {
  faces: number[];
  sides?: number[] | undefined;
}

export const USUAL_DIE = 6;

export function sizeOfDie({ sides = [] }: ThrownDice, index: number): number {
  return sides[index] ?? sides.at(-1) ?? USUAL_DIE;
}

/**
 * Gives dice that were thrown before again, each size in its order, and throws `more` when a size runs out.
 * `all` includes those left over, so that no correction can have them thrown anew.
 */
export function reusedDice(thrown: ThrownDice, more: DiceSource): DiceSource & { all(): ThrownDice } {
  const faces = [...thrown.faces];
  const sizes = faces.map((_face, index) => sizeOfDie(thrown, index));
  const next = new Map<number, number>();
  return {
    roll(sides): number {
      const found = sizes.indexOf(sides, next.get(sides));
      const index = found < 0 ? sizes.push(sides) - 1 : found;
      next.set(sides, index + 1);
      return (faces[index] ??= more.roll(sides));
    },
    all: () => (sizes.every((size) => size === USUAL_DIE) ? { faces } : { faces, sides: sizes }),
  };
}
