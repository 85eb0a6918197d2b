import type { Api, Credentials } from './api';
import { socketDial } from './line';
import { ordinarySurroundings, type Shelf } from './surroundings';
import { TableClient } from './table-client';

/** Sits down at a table. With a `shelf` that outlives the program, so do unanswered commands. */
export function connect(api: Api, seat: Credentials & { seatId: string | null }, shelf?: Shelf): TableClient {
  return new TableClient({
    seatKey: `${seat.tableId}:${seat.seatId ?? 'spectator'}`,
    dial: socketDial(api.resolve('socket.io/'), seat.token),
    fetchPage: (before) => api.log(seat, before),
    surroundings: ordinarySurroundings(shelf),
  });
}
