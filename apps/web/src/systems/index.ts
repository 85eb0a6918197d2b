import { listing as custom } from './custom/listing';
import { listing as grim } from './grim/listing';
import { listing as quickAndDirty } from './quick-and-dirty/listing';
import type { GameListing } from './view';
import { listing as wickedGrin } from './wicked-grin/listing';

export const GAMES: readonly GameListing[] = [wickedGrin, quickAndDirty, grim, custom];

/** The games that a table can be opened with as they are. */
export const READY_GAMES = GAMES.filter(({ start }) => !start);

export function gameListing(id: string): GameListing | undefined {
  return GAMES.find(({ info }) => info.id === id);
}
