import type { GameSystem } from '../game/system';
import { wickedGrin } from './wicked-grin';

export const SYSTEMS: readonly GameSystem[] = [wickedGrin];
