import type { Character } from '../../game/character';
import type { Play } from '../../game/play';
import type { Plan } from './creation';
import type { Choice, GrinRoll, Terms } from './roll';
import type { Sheet } from './sheet';

export interface WickedGrin {
  sheet: Sheet;
  plan: Plan;
  board: object;
  options: object;
  choice: Choice;
  terms: Terms;
  roll: GrinRoll;
  intent: never;
}

export type GrinPlay = Play<WickedGrin>;
export type GrinCharacter = Character<Sheet>;
