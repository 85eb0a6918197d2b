import { closeOvertakenPrompts } from '../features/prompts/overtaken';
import type { TablePlay } from './play';

/** Lets the game move on from whatever a command did, and leaves no prompt behind. */
export function tidy(play: TablePlay): void {
  // The game may have been waiting on a prompt that has just closed.
  do play.game.system.tidy?.(play);
  while (closeOvertakenPrompts(play));
}
