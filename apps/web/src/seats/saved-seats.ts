import { recall, remember, shelf } from '../browser/shelf';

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

const PREFIX = 'offcuff:seat:';

/** Most recently visited first. */
export function savedSeats(): SavedSeat[] {
  return shelf
    .keys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => recall<SavedSeat | null>(`seat:${key.slice(PREFIX.length)}`, null) ?? [])
    .sort((left, right) => right.visitedAt - left.visitedAt);
}

export function saveSeat(seat: Omit<SavedSeat, 'visitedAt'>): void {
  remember(`seat:${seat.seatId}`, { ...seat, visitedAt: Date.now() });
}

export function forgetSeat(seatId: string): void {
  shelf.remove(`${PREFIX}${seatId}`);
}

/** By token, because another tab may already have saved a newer one for the same seat. */
export function forgetToken(deadToken: string): void {
  for (const { seatId, token } of savedSeats()) if (token === deadToken) forgetSeat(seatId);
}
