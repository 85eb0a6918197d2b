import type { Attempt, Refusal } from '@offcuff/rules';
import {
  copyOf,
  packUpdate,
  positionOf,
  unpackUpdate,
  type LogPage,
  type Rulebook,
  type Update,
} from '@offcuff/table';
import { RateLimit, rateLimits } from '../../apps/server/src/rate-limits';
import { SnapshotTurns } from '../../apps/server/src/realtime/snapshot-turns';
import { serveTables, type SocketServer } from '../../apps/server/src/realtime/sockets';
import { RejectedWrite, StoreFailure, type Store } from '../../apps/server/src/store/store';
import { CommitQueue } from '../../apps/server/src/tables/commit-queue';
import { Gateway } from '../../apps/server/src/tables/gateway';
import { refusalOf } from '../../apps/server/src/tables/refusals';
import type { Send } from '../../apps/server/src/tables/services';
import { SerialQueue } from '../../apps/server/src/tables/serial-queue';
import { Tables } from '../../apps/server/src/tables/tables';
import { faultyStore } from './faulty-store';
import type { LossyRelay } from './lossy-relay';
import type { MemoryDatabase } from './memory-database';
import type { World } from './world';

/** The server's end of a connection: as much of a socket.io socket as the server uses. */
export interface ServerSocket {
  id: string;
  handshake: { auth: { token: string; protocol: number; open: string[] } };
  on(event: string, listener: (...message: unknown[]) => void): void;
  emit(event: string, message: unknown): void;
  disconnect(): void;
  conn: { close(): void };
}

type Next = (error?: { data: Refusal }) => void;

/** One life of a server: the real tables and socket handlers, from its start until it stops or dies. */
export class ServerProcess {
  listening = true;
  readonly sockets = new Map<string, ServerSocket>();
  admit!: (socket: ServerSocket, next: Next) => void;
  attend!: (socket: ServerSocket) => void;
  private alive = true;
  private readonly tables: Tables;
  private readonly gateway: Gateway;

  constructor(
    private readonly world: World,
    database: MemoryDatabase,
    game: Rulebook,
    shared: boolean,
    relay: LossyRelay | undefined,
  ) {
    const clock = world.time.while(() => this.alive);
    const store = faultyStore(world, database, clock, shared) as Store;
    const send: Send = (watchers, event, ...[message]) => {
      const packs = event === 'update' && watchers[0]?.protocol === 2;
      const heard = packs ? unpackUpdate(copyOf(packUpdate(message as Update))) : message;
      for (const { id } of watchers) this.sockets.get(id)?.emit(event, heard);
    };
    const commits = new CommitQueue(store);
    this.tables = new Tables([game], {
      store,
      commits,
      snapshots: new SerialQueue(),
      clock,
      chance: world.chance,
      send,
      relay: relay?.connect(clock),
      report: this.report,
    });
    const limits = rateLimits(clock, true);
    // An evening is too short to meet the real limit.
    if (world.faults.random(0, 3) === 0)
      limits.commands = new RateLimit({ burst: 3, perSecond: 10, refusal: 'Slow down.' }, clock, true);
    this.gateway = new Gateway(this.tables, limits, clock);
    const io = {
      use: (admit: ServerProcess['admit']) => (this.admit = admit),
      on: (_connection: string, attend: ServerProcess['attend']) => (this.attend = attend),
    };
    const turns = new SnapshotTurns(limits.wholeTables, clock);
    serveTables(
      io as unknown as SocketServer,
      { gateway: this.gateway, turns, trustProxy: false },
      this.report,
    );
  }

  async page(token: string, before: string): Promise<Attempt<LogPage>> {
    try {
      const { table, pass } = await this.gateway.authenticate(token);
      return { value: await (await table.logFor(pass)).page(20, positionOf(before)) };
    } catch (error) {
      return { refusal: refusalOf(error, this.report) };
    }
  }

  crash(): void {
    this.alive = false;
    this.stopListening();
  }

  async stop(): Promise<void> {
    this.stopListening();
    await this.tables.close();
    this.alive = false;
  }

  private stopListening(): void {
    this.listening = false;
    for (const socket of [...this.sockets.values()]) socket.conn.close();
  }

  private readonly report = (error: unknown) => {
    if (!(error instanceof StoreFailure || error instanceof RejectedWrite)) this.world.bugs.push(error);
  };
}
