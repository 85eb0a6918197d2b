import type { GameListing } from './view';
import { listing as wickedGrin } from './wicked-grin/listing';

export const GAMES: readonly GameListing[] = [wickedGrin];

export function gameListing(id: string): GameListing | undefined {
  return GAMES.find(({ info }) => info.id === id);
}
