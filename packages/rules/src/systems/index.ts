import type { GameSystem } from '../game/system';
import { custom } from './custom';
import { grim } from './grim';
import { quickAndDirty } from './quick-and-dirty';
import { wickedGrin } from './wicked-grin';

export const SYSTEMS: readonly GameSystem[] = [wickedGrin, quickAndDirty, grim, custom];
