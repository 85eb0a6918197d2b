import type { Socket } from 'socket.io';
import type { Clock } from '../clock';
import type { RateLimit } from '../rate-limits';

/**
 * Holds back a `resync` or an `open` until the connection has paid for the records that it has been sent. Of those
 * that come meanwhile, only the newest of each is served. Each connection pays for itself, so that one spectator cannot
 * delay the others.
 */
export function limitResyncs(socket: Socket, limit: RateLimit, clock: Clock): void {
  const held = new Map<string, () => void>();
  let cancel: (() => void) | undefined;
  function release(): void {
    for (const next of held.values()) next();
    held.clear();
  }
  socket.use(([event], next) => {
    const wait = event === 'resync' || event === 'open' ? limit.wait(socket.id) : undefined;
    if (wait === undefined || (wait === 0 && held.size === 0)) {
      next();
      return;
    }
    if (held.size === 0) cancel = clock.after(wait, release);
    held.set(event, next);
  });
  socket.on('disconnect', () => cancel?.());
}
