import type { Mention } from '../game/mention';
import type { SideName } from '../game/roll';
import type { Draw } from './fair';
import type { InlineRoll } from './notation/inline';
import { drawsOf } from './notation/working';

/** Dice that were thrown together, such as one side of a roll. */
export interface Throw {
  draws: Draw[];
  /** Which side of a character's roll they are, if they are one. */
  side?: SideName;
  who?: Mention | undefined;
  /** Kept from someone, so that they may not have come from a secret that is published. */
  secret: boolean;
  /** Its dice were taken off this reader's copy of the card, so `draws` is empty. */
  concealed?: boolean;
  written?: InlineRoll;
}

/** Dice of one size. They are secret if they belong to a character whose numbers are. */
export function facesThrow(sides: number, faces: readonly number[], who?: Mention): Throw {
  return { draws: faces.map((face) => [sides, face]), who, secret: who?.veil !== undefined };
}

/** A formula's dice. They are secret if it was rolled in the name of a hidden character. */
export function formulaThrow(written: InlineRoll, speaker?: Mention): Throw {
  return { draws: drawsOf(written.working), secret: speaker?.veil === 'all', written };
}
