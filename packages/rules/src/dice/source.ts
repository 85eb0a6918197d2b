import { refuse } from '../refusal';
import { counted } from '../words';

export interface DiceSource {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
}

export function rollMany(dice: DiceSource, count: number, sides = 6): number[] {
  return Array.from({ length: count }, () => dice.roll(sides));
}

/** Runs a roll on faces read off real dice, which must be exactly the faces that it needs. */
export function withTypedFaces<Result>(faces: readonly number[], roll: (dice: DiceSource) => Result): Result {
  let used = 0;
  const result = roll({
    roll(sides) {
      const face = faces[used++];
      if (face === undefined)
        refuse(`This roll needs more than the ${counted(faces.length, 'face')} typed in.`);
      if (face < 1 || face > sides) refuse(`A d${sides} cannot show ${face}.`);
      return face;
    },
  });
  if (used < faces.length)
    refuse(`This roll needs ${counted(used, 'face')}, but ${faces.length} were typed in.`);
  return result;
}
