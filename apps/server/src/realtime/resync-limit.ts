import type { Socket } from 'socket.io';
import type { Clock } from '../clock';
import type { RateLimit } from '../rate-limits';

/**
 * Holds back a `resync` until the connection has paid for its earlier snapshots. Any more that come meanwhile are
 * answered by the same snapshot. Each connection pays for itself, so that one spectator cannot delay the others.
 */
export function limitResyncs(socket: Socket, limit: RateLimit, clock: Clock): void {
  let cancel: (() => void) | undefined;
  socket.use(([event], next) => {
    if (event === 'resync' && cancel) return;
    const wait = event === 'resync' ? limit.wait(socket.id) : 0;
    if (wait === 0) next();
    else
      cancel = clock.after(wait, () => {
        cancel = undefined;
        next();
      });
  });
  socket.on('disconnect', () => cancel?.());
}
