import { WebSocket } from 'ws';

const PING = '2';
const ACK = '43';
const EVENT = '42';

/**
 * A socket.io client cut down to its frames, which parses only what it is asked to. The load shares its cores with
 * the servers, so the less it costs, the more the servers' own costs show.
 */
export class Wire {
  onupdate: (frame: Buffer) => void = () => undefined;
  private answered: (() => void) | undefined;
  private sent = 0;

  private constructor(
    private readonly socket: WebSocket,
    readonly snapshot: string,
  ) {}

  /** Resolves once the snapshot has come. */
  static open(url: string, auth: object): Promise<Wire> {
    const address = `${url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`;
    const socket = new WebSocket(address, { perMessageDeflate: false, skipUTF8Validation: true });
    return new Promise((resolve, reject) => {
      let wire: Wire | undefined;
      socket.on('error', reject);
      socket.on('open', () => socket.send(`40${JSON.stringify(auth)}`));
      socket.on('message', (frame: Buffer) => {
        const head = frame.toString('latin1', 0, 12);
        if (head.startsWith(`${EVENT}["update"`)) wire?.onupdate(frame);
        else if (head.startsWith(ACK)) wire?.take(frame);
        else if (head === PING) socket.send('3');
        else if (head.startsWith(`${EVENT}["snapshot`)) resolve((wire ??= new Wire(socket, String(frame))));
        else if (head.startsWith('44')) reject(new Error(String(frame)));
      });
    });
  }

  command(body: string, answered?: () => void): void {
    this.answered = answered;
    this.socket.send(`${EVENT}${this.sent++}["command",${body}]`);
  }

  close(): void {
    this.socket.terminate();
  }

  private take(frame: Buffer): void {
    if (frame.includes('"error"')) throw new Error(`A roll was refused: ${String(frame)}`);
    this.answered?.();
  }
}
