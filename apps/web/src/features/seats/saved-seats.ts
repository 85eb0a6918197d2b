import { defaultPlatform } from '@offcuff/client';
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

/** The key includes the table, because an imported table has the same seat ids as its original. */
function keyOf({ tableId, seatId }: Pick<SavedSeat, 'tableId' | 'seatId'>): string {
  return `${PREFIX}${tableId}:${seatId}`;
}

export function saveSeat(seat: Omit<SavedSeat, 'visitedAt'>): void {
  remember(keyOf(seat), { ...seat, visitedAt: Date.now() });
}

export function forgetSeat(seat: Pick<SavedSeat, 'tableId' | 'seatId'>): void {
  forget(keyOf(seat));
}

/** Forgets a seat by its token, because another tab may already have saved a newer token for the same seat. */
export function forgetToken(deadToken: string): void {
  for (const seat of savedSeats()) if (seat.token === deadToken) forgetSeat(seat);
}

const PENDING_JOIN = 'pending-join';

/** The id of a join that this browser sent with this code, and has had no answer to. */
export function pendingJoinId(code: string): string | undefined {
  const pending = recall<{ code?: string; id?: string }>(PENDING_JOIN, {});
  return pending.code === code ? pending.id : undefined;
}

/** Returns the id to send. It is the same until `endJoin`, even after a reload. */
export function beginJoin(code: string): string {
  const id = pendingJoinId(code) ?? defaultPlatform().random();
  remember(PENDING_JOIN, { code, id });
  return id;
}

export function endJoin(): void {
  forget(PENDING_JOIN);
}
