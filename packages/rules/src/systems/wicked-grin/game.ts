import type { Character } from '../../game/character';
import type { IntentOf } from '../../game/command';
import type { Play } from '../../game/play';
import type { Board } from './board';
import type { Plan } from './creation';
import type { commands } from './index';
import type { Options } from './options';
import type { Choice } from './pool';
import type { GrinRoll } from './outcome';
import type { Sheet } from './sheet';
import type { Terms } from './terms';

export interface WickedGrin {
  sheet: Sheet;
  plan: Plan;
  board: Board;
  options: Options;
  choice: Choice;
  terms: Terms;
  roll: GrinRoll;
}

export type GrinIntent = IntentOf<(typeof commands)[number]>;
export type GrinPlay = Play<WickedGrin>;
export type GrinCharacter = Character<Sheet>;
