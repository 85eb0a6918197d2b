import { closeOvertakenPrompts } from '../prompts/overtaken';
import type { TablePlay } from './table-play';

/** Lets the game move on from whatever a command did, and leaves no prompt behind. */
export function tidy(play: TablePlay): void {
  play.game.system.tidy?.(play);
  closeOvertakenPrompts(play);
}
