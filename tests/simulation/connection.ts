import type { ServerProcess, ServerSocket } from './server-process';
import type { World } from './world';

/** What the protocol can do without. Anything else is lost only together with its connection, as over TCP. */
const EXPENDABLE = ['command', 'answer', 'update', 'head', 'resync'];

type Listener = (...message: unknown[]) => void;

export interface BrowserEnd {
  hear(event: string, json: string): void;
  lost(): void;
}

/** One connection from a browser to a server. Frames keep their order, but are dropped, repeated and delayed. */
export class Connection {
  private open = true;
  private readonly listeners = new Map<string, Listener>();
  private readonly busyUntil = { up: 0, down: 0 };
  private readonly socket: ServerSocket;

  constructor(
    private readonly world: World,
    private readonly server: ServerProcess,
    auth: ServerSocket['handshake']['auth'],
    private readonly browser: BrowserEnd,
  ) {
    const socket: ServerSocket = {
      id: world.unique(),
      handshake: { auth },
      on: (event, listener) => this.listeners.set(event, listener),
      emit: (event, message) => this.down(event, message, (json) => browser.hear(event, json)),
      disconnect: () => this.carry('down', 'close', () => this.cut()),
      conn: { close: () => this.cut() },
    };
    this.socket = socket;
    server.sockets.set(socket.id, socket);
    this.carry('up', 'connect', () => {
      server.admit(socket, (error) => {
        if (!this.open) return;
        if (error) {
          socket.emit('connect_error', error.data);
          socket.disconnect();
        } else server.attend(socket);
      });
    });
  }

  emit(event: string, message?: unknown, acknowledge?: (json: string) => void): void {
    const json = JSON.stringify(message ?? null);
    const answer = (reply: unknown) => acknowledge && this.down('answer', reply, acknowledge);
    this.carry('up', event, () => this.listeners.get(event)?.(JSON.parse(json), answer));
  }

  /** Each end finds out in its own time. */
  cut(): void {
    if (!this.open) return;
    this.open = false;
    const { time, faults } = this.world;
    this.server.sockets.delete(this.socket.id);
    time.after(faults.latency('frame delayed'), () => this.listeners.get('disconnect')?.());
    time.after(faults.latency('frame delayed'), () => this.browser.lost());
  }

  private down(event: string, message: unknown, arrive: (json: string) => void): void {
    const json = JSON.stringify(message);
    this.carry('down', event, () => arrive(json));
  }

  private carry(way: 'up' | 'down', event: string, arrive: () => void): void {
    if (way === 'up') this.deliver(way, event, arrive);
    else this.world.inSocketOrder(this.socket.id, () => this.deliver(way, event, arrive));
  }

  private deliver(way: 'up' | 'down', event: string, arrive: () => void): void {
    if (!this.open) return;
    const { time, faults } = this.world;
    const expendable = EXPENDABLE.includes(event);
    if (expendable && faults.strikes('frame dropped')) return;
    for (let copies = expendable && faults.strikes('frame repeated') ? 2 : 1; copies > 0; copies--) {
      this.busyUntil[way] = Math.max(this.busyUntil[way], time.now() + faults.latency('frame delayed'));
      time.after(this.busyUntil[way] - time.now(), () => {
        if (this.open && faults.strikes('line cut')) this.cut();
        if (this.open) arrive();
      });
    }
  }
}
