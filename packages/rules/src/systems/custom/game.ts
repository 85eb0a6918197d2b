import type { Character } from '../../game/character';
import type { Play } from '../../game/play';
import type { Turns } from '../../turns/turns';
import type { Plan } from './creation';
import type { Definition } from './definition';
import type { CustomRoll } from './outcome';
import type { Sheet } from './sheet';
import type { Choice, Terms } from './terms';

/** A game that its GM defines. The definition stands where another game has its options. */
export interface Custom {
  sheet: Sheet;
  plan: Plan;
  board: { turns: Turns | null };
  options: Definition;
  choice: Choice;
  terms: Terms;
  roll: CustomRoll;
}

export type CustomPlay = Play<Custom>;
export type CustomCharacter = Character<Sheet>;
