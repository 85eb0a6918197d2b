import type { Mention } from '../game/mention';
import type { Draw } from './fair';
import type { FormulaResult } from './notation/roll';

/** Dice that were thrown together, such as one side of a roll. */
export interface Throw {
  draws: Draw[];
  /** The field that holds them, such as `own` or `opposing`. Empty at the top of an entry. */
  field: string;
  who?: Mention | undefined;
  /** Kept from someone, so that they may not have come from a secret that is published. */
  secret: boolean;
  /** Its dice were taken off this reader's copy of the card, so `draws` is empty. */
  concealed?: boolean;
  written?: FormulaResult & { formula: string };
}

/** Dice of one size. They are secret if they belong to a character whose numbers are. */
export function facesThrow(sides: number, faces: readonly number[], who?: Mention): Throw {
  return { draws: faces.map((face) => [sides, face]), field: '', who, secret: who?.veil !== undefined };
}
