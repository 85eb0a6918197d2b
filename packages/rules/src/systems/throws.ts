import type { Throw } from '../dice/throws';
import { rollOffThrows } from '../turns/roll-off';
import { fateThrows } from './grim/fate-pool';
import { regainThrows } from './grim/regain';
import { temperamentThrows } from './wicked-grin/temperament';
import { treasureThrows } from './wicked-grin/treasure';

/**
 * The `throws` of each game's entry kinds. Browsers check dice with this list, because importing the kinds
 * themselves would put their schemas in the bundle.
 */
export const GAME_THROWS: Record<string, (data: never) => Throw[]> = {
  'turns.roll-off': rollOffThrows,
  'grim.fate': fateThrows,
  'grim.regain': regainThrows,
  'wicked-grin.temperament': temperamentThrows,
  'wicked-grin.treasure': treasureThrows,
};
