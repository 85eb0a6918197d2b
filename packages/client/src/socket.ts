import type { ClientEvents, ServerEvents, TransportEvents } from '@offcuff/table';
import { io, type Socket } from 'socket.io-client';

export type TableSocket = Socket<
  ServerEvents & TransportEvents['fromServer'],
  ClientEvents & TransportEvents['fromClient']
>;

/** Starts to open a socket. It says nothing to the server until a `Connection` gives it a token. */
export function openSocket(endpoint: URL, pollFirst = false): TableSocket {
  const socket = io(endpoint.origin, {
    path: endpoint.pathname,
    transports: pollFirst ? ['polling', 'websocket'] : ['websocket', 'polling'],
    tryAllTransports: true,
    forceNew: true,
    reconnection: false,
    autoConnect: false,
  });
  socket.io.open();
  return socket;
}
