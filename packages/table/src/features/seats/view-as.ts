import { refuse, type Viewer } from '@offcuff/rules';
import { SPECTATOR } from './tokens';
import type { TableState } from '../../core/table';

/** The viewer whose eyes a GM asks to look through: a player's seat, or with null a spectator. */
export function viewerToBorrow({ records }: TableState, asker: Viewer, seatId: string | null): Viewer {
  if (asker.role !== 'gm') refuse('Only the GM can view the table as someone else.', 'forbidden');
  if (seatId === null) return SPECTATOR;
  const seat = records.get(seatId);
  if (seat?.type !== 'seat' || seat.role !== 'player')
    refuse('No player has that seat at this table.', 'not-found');
  return { role: 'player', seatId };
}
