import type { Character } from '../../game/character';
import type { Play } from '../../game/play';
import type { Board } from './board';
import type { Plan } from './creation';
import type { Options } from './options';
import type { GrinRoll } from './outcome';
import type { Sheet } from './sheet';
import type { Choice, Terms } from './terms';

export interface WickedGrin {
  sheet: Sheet;
  plan: Plan;
  board: Board;
  options: Options;
  choice: Choice;
  terms: Terms;
  roll: GrinRoll;
}

export type GrinPlay = Play<WickedGrin>;
export type GrinCharacter = Character<Sheet>;
