import type { GameSystem } from '../game/system';
import type { TurnIntent } from '../turns/commands';
import { custom, type CustomIntent } from './custom';
import { grim, type GrimIntent } from './grim';
import { quickAndDirty, type QuickIntent } from './quick-and-dirty';
import { wickedGrin, type GrinIntent } from './wicked-grin';

export const SYSTEMS: readonly GameSystem[] = [wickedGrin, quickAndDirty, grim, custom];

/** What a client sends for a command of any game. */
export type GameIntent = GrinIntent | QuickIntent | GrimIntent | CustomIntent | TurnIntent;
