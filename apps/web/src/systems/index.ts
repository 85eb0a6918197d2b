import { listing as grim } from './grim/listing';
import { listing as quickAndDirty } from './quick-and-dirty/listing';
import type { GameListing } from './view';
import { listing as wickedGrin } from './wicked-grin/listing';

export const GAMES: readonly GameListing[] = [wickedGrin, quickAndDirty, grim];

export function gameListing(id: string): GameListing | undefined {
  return GAMES.find(({ info }) => info.id === id);
}
