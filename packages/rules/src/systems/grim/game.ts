import type { Character } from '../../game/character';
import type { IntentOf } from '../../game/command';
import type { Play } from '../../game/play';
import type { Board } from './board';
import type { Plan } from './creation';
import type { commands } from './index';
import type { Choice } from './modifiers';
import type { Options } from './options';
import type { GrimRoll } from './outcome';
import type { Sheet } from './sheet';
import type { Terms } from './terms';

export interface Grim {
  sheet: Sheet;
  plan: Plan;
  board: Board;
  options: Options;
  choice: Choice;
  terms: Terms;
  roll: GrimRoll;
}

export type GrimIntent = IntentOf<(typeof commands)[number]>;
export type GrimPlay = Play<Grim>;
export type GrimCharacter = Character<Sheet>;

/** What a sheet's numbers depend on. A command and a browser both have it. */
export type Setting = Pick<GrimPlay, 'board' | 'options'>;
