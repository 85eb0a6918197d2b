import { randomUUID } from 'node:crypto';
import { createClient } from '@redis/client';
import { newsSchema, type RelayListener, type News, type Relay } from './relay';

const RECONNECT_AFTER = 500;
const PING_EVERY = 5_000;
/** Past this many unanswered commands, news is dropped. */
const BACKLOG = 10_000;

const DOWN =
  'Redis cannot be reached. Until it can, updates from other processes are slower, and their presence, drags and pings do not arrive.';

function channelOf(tableId: string): string {
  return `${tableId}:offcuff`;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const ignore = (): void => undefined;

/** A channel for each table, on Redis or Valkey. While that is down it says so once, and keeps reconnecting. */
export class RedisRelay implements Relay {
  private readonly processId = randomUUID();
  private readonly listeners = new Map<string, RelayListener>();
  private client: ReturnType<RedisRelay['newClient']> | undefined;
  private reconnect: NodeJS.Timeout | undefined;
  private complained = false;

  constructor(
    private readonly url: string,
    private readonly log: { warn(details: object, message: string): void },
  ) {
    this.connect();
  }

  get connected(): boolean {
    return this.client?.isReady ?? false;
  }

  publish(tableId: string, news: News): void {
    if (this.connected)
      this.client?.publish(channelOf(tableId), this.processId + JSON.stringify(news)).catch(ignore);
  }

  listen(tableId: string, listener: RelayListener): () => void {
    this.listeners.set(tableId, listener);
    if (this.connected) this.subscribe(tableId);
    return () => {
      this.listeners.delete(tableId);
      if (this.connected) this.client?.unsubscribe(channelOf(tableId)).catch(ignore);
    };
  }

  /** Gives the last news a moment to go out. */
  async close(): Promise<void> {
    const { client } = this;
    clearTimeout(this.reconnect);
    this.client = undefined;
    if (client?.isReady)
      await Promise.race([
        client.ping().catch(ignore),
        new Promise((done) => setTimeout(done, RECONNECT_AFTER)),
      ]);
    if (client?.isOpen) client.destroy();
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the library's type follows from its options
  private newClient() {
    return createClient({
      url: this.url,
      // RESP3 lets one connection both publish and subscribe.
      RESP: 3,
      maintNotifications: 'disabled',
      commandsQueueMaxLength: BACKLOG,
      pingInterval: PING_EVERY,
      socket: { reconnectStrategy: false, socketTimeout: 3 * PING_EVERY },
    });
  }

  /** Each connection is a new client, so what is subscribed is always just what is wanted. */
  private connect(): void {
    const client = this.newClient();
    this.client = client;
    const lose = (error: unknown): void => {
      if (this.client !== client) return;
      this.client = undefined;
      if (client.isOpen) client.destroy();
      if (!this.complained) this.log.warn({ err: error }, DOWN);
      this.complained = true;
      this.reconnect = setTimeout(() => this.connect(), RECONNECT_AFTER);
    };
    client.on('error', lose);
    client.connect().then(() => {
      if (this.client !== client) return;
      if (this.complained) this.log.warn({}, 'Redis can be reached again.');
      this.complained = false;
      for (const tableId of this.listeners.keys()) this.subscribe(tableId);
    }, lose);
  }

  private subscribe(tableId: string): void {
    const { client } = this;
    client
      ?.subscribe(channelOf(tableId), (message) => this.take(tableId, message))
      .then(
        () => this.listeners.get(tableId)?.subscribed(),
        (error: unknown) => client.emit('error', error),
      );
  }

  private take(tableId: string, message: string): void {
    const from = message.slice(0, this.processId.length);
    if (from === this.processId) return;
    const { data: news } = newsSchema.safeParse(parsed(message.slice(from.length)));
    if (news) this.listeners.get(tableId)?.hear(news, from);
  }
}
