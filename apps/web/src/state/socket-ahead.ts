// Opening a socket takes two round trips, which need wait neither for a token nor for the rest of the table's code.
import { openSocket, type TableSocket } from '@offcuff/client';
import { api } from '../browser/server';

let ahead: TableSocket | undefined;

/** The server drops a socket that never gets a token. */
export function openSocketAhead(): void {
  ahead?.disconnect();
  ahead = openSocket(api.resolve('socket.io/'));
}

export function takeSocketAhead(): TableSocket | undefined {
  const socket = ahead;
  ahead = undefined;
  return socket;
}
