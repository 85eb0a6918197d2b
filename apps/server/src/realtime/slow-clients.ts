import type { Socket } from 'socket.io';

/** Characters that may wait for one connection, behind whatever is being written to it. */
const BACKLOG = 1_000_000;

/** Hangs up on a connection that is not keeping up. Its client comes back for a snapshot, so nothing is lost. */
export function dropIfSlow(connection: Socket['conn'], dropped: () => void): void {
  let waiting = 0;
  connection.on('flush', () => (waiting = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    // Counted after the check, so that one large snapshot is never too much.
    if (waiting > BACKLOG) {
      waiting = -Infinity;
      dropped();
      connection.close(true);
    }
    waiting += Math.min(data?.length ?? 0, BACKLOG / 4);
  });
}
