import type { Character } from '../../game/character';
import type { Play } from '../../game/play';
import type { Board } from './board';
import type { Plan } from './creation';
import type { Options } from './options';
import type { QuickRoll } from './outcome';
import type { Sheet } from './sheet';
import type { Choice, Terms } from './terms';

export interface QuickAndDirty {
  sheet: Sheet;
  plan: Plan;
  board: Board;
  options: Options;
  choice: Choice;
  terms: Terms;
  roll: QuickRoll;
}

export type QuickPlay = Play<QuickAndDirty>;
export type QuickCharacter = Character<Sheet>;
