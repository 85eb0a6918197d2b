import type { Refusal, RefusalCode } from '@offcuff/rules';
import type { ClientEvents, ServerEvents } from '@offcuff/table';
import { io, type Socket } from 'socket.io-client';

const RECONNECT = { first: 400, longest: 3_000, turnedAway: 1_000 };
export const SERVER_FAULTS: readonly RefusalCode[] = ['unavailable', 'internal'];

/** A connection that keeps coming back until it is dismissed or closed. */
export interface Transport extends ClientEvents {
  close(): void;
}

export type OpenTransport = (listener: ServerEvents & { lost(): void }) => Transport;

export function socketTransport(endpoint: URL, token: string): OpenTransport {
  return (listener) => {
    const socket: Socket<ServerEvents, ClientEvents> = io(endpoint.origin, {
      path: endpoint.pathname,
      auth: { token, protocol: 2 },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelay: RECONNECT.first,
      reconnectionDelayMax: RECONNECT.longest,
    });
    let retry: ReturnType<typeof setTimeout> | undefined;

    socket
      .on('snapshot', listener.snapshot)
      .on('update', listener.update)
      .on('presence', listener.presence)
      .on('head', listener.head)
      .on('dismissed', listener.dismissed)
      .on('signal', listener.signal)
      .on('disconnect', () => {
        listener.lost();
      })
      .on('connect_error', ({ data: refusal }: Error & { data?: Refusal }) => {
        if (refusal && !SERVER_FAULTS.includes(refusal.code)) {
          listener.dismissed(refusal);
          return;
        }
        // socket.io retries a failed connection by itself, but not one that the server turned away.
        if (refusal) retry = setTimeout(() => socket.connect(), RECONNECT.turnedAway);
        listener.lost();
      });

    return {
      command: (command, acknowledge) => void socket.emit('command', command, acknowledge),
      resync: () => void socket.emit('resync'),
      // Not socket.io's volatile flag, which would drop a ping sent just after anything else.
      signal(signal): void {
        if (socket.connected) socket.emit('signal', signal);
      },
      close(): void {
        clearTimeout(retry);
        socket.disconnect();
      },
    };
  };
}
