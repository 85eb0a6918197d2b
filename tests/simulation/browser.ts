import { TableClient, UNREACHABLE, memoryStorage, type OpenTransport } from '@offcuff/client';
import type { Refusal } from '@offcuff/rules';
import type { Acknowledgement, Envelope, ServerEvents } from '@offcuff/table';
import { SERVER_FAULTS } from '../../packages/client/src/transport';
import { Connection } from './connection';
import type { ServerProcess } from './server-process';
import type { World } from './world';

export interface Person {
  tableId: string;
  /** A seat's name, or "spectator". */
  name: string;
  token: string;
}

/** One sending of a command, and the answers that reached the browser. */
export interface Posting {
  command: Envelope;
  answers: Acknowledgement[];
}

/** A tab of someone's browser: the real client, with storage that outlives a reload. */
export class Browser {
  client!: TableClient;
  /** Everything that a server has got through to it. */
  readonly received: string[] = [];
  readonly postings: Posting[] = [];
  /** What it has asked to be sent whole. */
  opened: string[] = [];
  protocol!: 1 | 2;

  constructor(
    private readonly world: World,
    readonly person: Person,
    private readonly anyServer: () => ServerProcess,
    private readonly storage = memoryStorage(),
  ) {
    this.load();
  }

  /** Another tab of the same browser, which finds this one's outbox whenever it loads. */
  newTab(): Browser {
    return new Browser(this.world, this.person, this.anyServer, this.storage);
  }

  reload(): void {
    if (this.client.unsent > 0) this.world.tally.add('outbox kept through a reload');
    this.client.close();
    this.load();
  }

  private load(): void {
    const { time, unique, bugs, faults, tally } = this.world;
    this.protocol = faults.random(0, 3) === 0 ? 1 : 2;
    tally.add(`protocol ${this.protocol}`);
    this.client = new TableClient({
      seatKey: this.person.name,
      openTransport: this.openTransport,
      fetchPage: async (before) => {
        const server = this.anyServer();
        if (!server.listening) return { refusal: UNREACHABLE };
        const json = JSON.stringify(await server.page(this.person.token, before));
        await new Promise<void>((arrive) => time.after(this.world.faults.latency('frame delayed'), arrive));
        this.received.push(`page ${json}`);
        this.world.tally.add('older page');
        return JSON.parse(json);
      },
      platform: { storage: this.storage, now: time.now, after: time.after, random: unique },
    });
    this.client.on('mismatch', ({ id }) => {
      bugs.push(new Error(`${this.person.name} took the honest roll ${id} for a cheat`));
    });
  }

  /** Comes back as `socketTransport` does, to any server. */
  private readonly openTransport: OpenTransport = (listener) => {
    const { time, faults } = this.world;
    let connection: Connection | undefined;
    let closed = false;
    const clock = time.while(() => !closed);

    const hear = (event: string, json: string) => {
      this.received.push(`${event} ${json}`);
      const message = JSON.parse(json);
      if (event !== 'connect_error') listener[event as keyof ServerEvents](message);
      else if (!SERVER_FAULTS.includes((message as Refusal).code)) listener.dismissed(message);
    };
    const lost = () => {
      if (closed) return;
      listener.lost();
      clock.after(faults.random(100, 900), connect);
    };
    const connect = () => {
      const server = this.anyServer();
      if (server.listening)
        connection = new Connection(
          this.world,
          server,
          { token: this.person.token, protocol: this.protocol, open: this.opened },
          { hear, lost },
        );
      else lost();
    };
    clock.after(faults.random(1, 30), connect);

    return {
      command: (command, acknowledge) => {
        const posting: Posting = { command: command as Envelope, answers: [] };
        this.postings.push(posting);
        if (posting.command.follows) this.world.tally.add('sent behind another');
        connection?.emit('command', command, (json) => {
          this.received.push(`answer ${json}`);
          // socket.io calls an acknowledgement only once.
          if (posting.answers.push(JSON.parse(json)) === 1) acknowledge(JSON.parse(json));
        });
      },
      resync: () => {
        this.world.tally.add('resync');
        connection?.emit('resync');
      },
      open: (ids) => {
        this.opened = ids;
        connection?.emit('open', ids);
      },
      signal: (signal) => connection?.emit('signal', signal),
      close: () => {
        closed = true;
        connection?.cut();
      },
    };
  };
}
