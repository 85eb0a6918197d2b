import { forget, namesStarting, recall, remember } from '../../browser/storage';

export interface SavedSeat {
  tableId: string;
  seatId: string;
  token: string;
  tableName: string;
  system: string;
  name: string;
  gm: boolean;
  visitedAt: number;
}

const PREFIX = 'seat:';

/** Most recently visited first. */
export function savedSeats(): SavedSeat[] {
  return namesStarting(PREFIX)
    .flatMap((name) => recall<SavedSeat | null>(name, null) ?? [])
    .sort((left, right) => right.visitedAt - left.visitedAt);
}

/** An imported table has the same seat ids as the one that it was exported from. */
function keyOf({ tableId, seatId }: Pick<SavedSeat, 'tableId' | 'seatId'>): string {
  return `${PREFIX}${tableId}:${seatId}`;
}

export function saveSeat(seat: Omit<SavedSeat, 'visitedAt'>): void {
  remember(keyOf(seat), { ...seat, visitedAt: Date.now() });
}

export function forgetSeat(seat: Pick<SavedSeat, 'tableId' | 'seatId'>): void {
  forget(keyOf(seat));
}

/** By token, because another tab may already have saved a newer one for the same seat. */
export function forgetToken(deadToken: string): void {
  for (const seat of savedSeats()) if (seat.token === deadToken) forgetSeat(seat);
}
