import type { Api, Credentials } from './api';
import { socketTransport } from './transport';
import { defaultPlatform, type KeyValueStorage } from './platform';
import { TableClient } from './table-client';

/** Sits down at a table. With a `storage` that outlives the program, so do unanswered commands. */
export function connect(
  api: Api,
  seat: Credentials & { seatId: string | null },
  storage?: KeyValueStorage,
): TableClient {
  return new TableClient({
    seatKey: `${seat.tableId}:${seat.seatId ?? 'spectator'}`,
    openTransport: socketTransport(api.resolve('socket.io/'), seat.token),
    fetchPage: (before) => api.log(seat, before),
    platform: defaultPlatform(storage),
  });
}
