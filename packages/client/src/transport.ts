import type { RefusalCode } from '@offcuff/rules';
import { EVERYTHING, type ClientEvents, type ServerEvents } from '@offcuff/table';
import { Connection, type Ending } from './connection';
import { defaultPlatform, type Platform } from './platform';
import { openSocket, type TableSocket } from './socket';

const RECONNECT = { first: 400, longest: 3_000, turnedAway: 1_000 };
/** How long a connection may take to open. Each one in a row that goes unanswered adds a step. */
const OPENING = { first: 3_000, step: 2_000, longest: 15_000 };
/** How long a probe may go unanswered. It doubles, for a time, whenever that proves too short. */
const PATIENCE = { least: 2_500, most: 20_000, remembered: 600_000 };
export const SERVER_FAULTS: readonly RefusalCode[] = ['unavailable', 'internal'];

/** A connection that keeps coming back until it is dismissed or closed. */
export interface Transport extends ClientEvents {
  close(): void;
}

export type OpenTransport = (listener: ServerEvents & { lost(): void }) => Transport;

/** In a browser, calls back when the network returns or the tab is switched. Returns a way to stop. */
function onPageEvent(type: 'online' | 'visibilitychange', listener: () => void): () => void {
  const page = globalThis as Partial<EventTarget>;
  page.addEventListener?.(type, listener, { capture: true });
  return () => page.removeEventListener?.(type, listener, { capture: true });
}

export function socketTransport(
  endpoint: URL,
  token: string,
  clock: Pick<Platform, 'now' | 'after'> = defaultPlatform(),
  openAtFirst = [EVERYTHING],
  socketAhead?: TableSocket,
): OpenTransport {
  return (listener) => {
    let open = openAtFirst;
    let pollFirst = false;
    let timeout = OPENING.first;
    let delay = RECONNECT.first;
    let learned = { patience: 0, until: 0 };
    let cancelRetry: (() => void) | undefined;
    /** The last one that was given up as silent, which may still be open. */
    let lingering: Connection | undefined;
    let connection = connect(socketAhead);

    function patience(): number {
      return clock.now() < learned.until ? learned.patience : PATIENCE.least;
    }

    function misjudged(): void {
      learned = {
        patience: Math.min(patience() * 2, PATIENCE.most),
        until: clock.now() + PATIENCE.remembered,
      };
    }

    function connect(socket = openSocket(endpoint, pollFirst)): Connection {
      const auth = { token, protocol: 2, open };
      return new Connection({
        socket,
        auth,
        timeout,
        clock,
        listener,
        patience,
        ended,
        misjudged,
      });
    }

    function reconnect(): void {
      cancelRetry?.();
      cancelRetry = undefined;
      connection = connect();
    }

    function ended(ending: Ending): void {
      if (typeof ending === 'object' && !SERVER_FAULTS.includes(ending.code)) {
        close();
        listener.dismissed(ending);
        return;
      }
      if (ending === 'silent') {
        lingering?.close();
        lingering = connection;
      }
      // A proxy may leave a WebSocket's upgrade unanswered, and several servers may not be able to share polling.
      pollFirst = ending === 'unanswered' ? !pollFirst : connection.polled;
      timeout = ending === 'unanswered' ? Math.min(timeout + OPENING.step, OPENING.longest) : OPENING.first;
      delay = connection.watchdog ? RECONNECT.first : Math.min(delay * 2, RECONNECT.longest);
      // At random, so that a server that restarts is not met by everyone at once.
      const rest =
        typeof ending === 'object'
          ? RECONNECT.turnedAway
          : Math.min(delay * (0.5 + Math.random()), RECONNECT.longest);
      cancelRetry = clock.after(ending === 'silent' || ending === 'unanswered' ? 0 : rest, reconnect);
      listener.lost();
    }

    const stops = [
      onPageEvent('online', () => {
        // The device may have a new address, which would leave the old connection dead.
        connection.close();
        reconnect();
        listener.lost();
      }),
      onPageEvent('visibilitychange', () => (cancelRetry ? reconnect() : connection.watchdog?.check())),
    ];

    function close(): void {
      for (const stop of stops) stop();
      cancelRetry?.();
      lingering?.close();
      connection.close();
    }

    return {
      command: (command, acknowledge) => connection.command(command, acknowledge),
      open(ids): void {
        open = ids;
        connection.socket.emit('open', ids);
        // Someone is waiting for the answer, as for a command's.
        connection.watchdog?.check();
      },
      resync: () => void connection.socket.emit('resync'),
      // Not socket.io's volatile flag, which would drop a ping sent just after anything else.
      signal(signal): void {
        if (connection.socket.connected) connection.socket.emit('signal', signal);
      },
      close,
    };
  };
}
