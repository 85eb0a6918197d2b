import { Refused, listed, refuse } from '@offcuff/rules';
import {
  hasExpired,
  openTable,
  removeExpired,
  tableInfo,
  tableRecord,
  type NewTable,
  type OpenedTable,
  type Rulebook,
  type TableInfo,
} from '@offcuff/table';
import { repeat } from '../clock';
import { load, type Loaded } from './commit-log';
import { LiveTable } from './live-table';
import { SHUTTING_DOWN } from './refusals';
import type { Services } from './services';
import { StoredRecords } from './stored-records';
import { freeUnusedTexts } from './stored-texts';
import { freeUnusedAssets } from './unused-assets';

const POLL_EVERY = 1_000;
const HEARTBEAT_EVERY = 10_000;
const AT_ONCE = 5;
const UNLOAD_AFTER = 5 * 60_000;
/** A table's unused assets are looked for soon after it is loaded, and then now and again. */
const FREE_ASSETS = { soon: 60_000, again: 3_600_000 };

interface Held {
  table: LiveTable;
  usedAt: number;
  freeAssetsAt: number;
}

/** The tables that this process has in memory. */
export class Tables {
  readonly games: ReadonlyMap<string, Rulebook>;
  private readonly live = new Map<string, Held>();
  private readonly loading = new Map<string, Promise<LiveTable | undefined>>();
  private readonly stops: (() => void)[];
  private closed = false;

  constructor(
    games: readonly Rulebook[],
    private readonly services: Services,
  ) {
    this.games = new Map(games.map((game) => [game.system.info.id, game]));
    this.stops = [
      repeat(services.clock, POLL_EVERY, () => this.poll().catch(services.report)),
      repeat(services.clock, FREE_ASSETS.soon, () => this.freeAssets()),
      repeat(services.clock, HEARTBEAT_EVERY, () => {
        this.heartbeat();
      }),
    ];
  }

  get loaded(): number {
    return this.live.size;
  }

  async open(request: NewTable): Promise<OpenedTable> {
    this.requireServing();
    const game = this.games.get(request.system);
    if (!game)
      refuse(`There is no such game. This server runs ${listed([...this.games.keys()])}.`, 'invalid');
    // A faulty definition is refused before anything is stored.
    game.system.readDefinition?.(request.game);
    const id = this.services.chance.id();
    await this.services.store.createTable(id);
    const table = this.keep({ id, seq: 0, snapshotSeq: 0, records: new StoredRecords(undefined) }, game);
    return table.change('table.open', (context) => openTable(table.state, game, request, context));
  }

  async find(id: string): Promise<LiveTable | undefined> {
    this.requireServing();
    const held = this.live.get(id);
    if (held?.table.deleted) return undefined;
    if (held) {
      held.usedAt = this.services.clock.now();
      return held.table;
    }
    const loading = this.loading.get(id) ?? this.load(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  inMemory(id: string): LiveTable | undefined {
    return this.live.get(id)?.table;
  }

  /** A table that nobody is using is read and let go, so that a list of them all does not fill the memory. */
  async describe(id: string): Promise<TableInfo | undefined> {
    const live = this.inMemory(id);
    if (live) return live.fresh(() => tableInfo(live.state));
    const found = await this.read(id);
    return found && tableInfo({ ...found.loaded, records: found.loaded.records.upgraded(found.game) });
  }

  /** Takes on no more work, and waits for the work in hand. */
  async close(): Promise<void> {
    this.closed = true;
    for (const stop of this.stops) stop();
    await Promise.all([...this.live.values()].map(({ table }) => table.queue.drained()));
    await this.services.snapshots.drained();
    for (const { table } of this.live.values()) table.audiences.peers?.leave();
  }

  private requireServing(): void {
    if (this.closed) throw new Refused(SHUTTING_DOWN);
  }

  private async load(id: string): Promise<LiveTable | undefined> {
    const found = await this.read(id);
    return found && this.keep(found.loaded, found.game);
  }

  private async read(id: string): Promise<{ loaded: Loaded; game: Rulebook } | undefined> {
    const loaded = await load(id, this.services);
    const record = loaded?.records.get('table');
    if (!loaded || !tableRecord.is(record)) return undefined;
    const game =
      this.games.get(record.system) ?? refuse(`This server does not run ${record.system}.`, 'not-found');
    return { loaded, game };
  }

  private keep(loaded: Loaded, game: Rulebook): LiveTable {
    const table = new LiveTable(loaded, game, this.services);
    const now = this.services.clock.now();
    this.live.set(loaded.id, { table, usedAt: now, freeAssetsAt: now });
    return table;
  }

  /** Finds what other processes have committed to, or deleted, among the tables that someone here is watching. */
  private async poll(): Promise<void> {
    const watched = [...this.live.values()]
      .map(({ table }) => table)
      .filter((table) => !table.audiences.empty && table.mayBeBehind);
    if (watched.length === 0) return;
    const heads = await this.services.store.heads(watched.map(({ state }) => state.id));
    const behind = watched.filter(({ state }) => (heads.get(state.id) ?? Infinity) > state.seq);
    await Promise.all(behind.map((table) => table.catchUpSoon()));
  }

  private async freeAssets(): Promise<void> {
    const { clock, report } = this.services;
    for (const held of this.live.values()) {
      if (held.table.deleted || clock.now() < held.freeAssetsAt) continue;
      held.freeAssetsAt = clock.now() + FREE_ASSETS.again;
      for (const free of [freeUnusedAssets, freeUnusedTexts])
        if (!this.closed) await free(held.table, this.services).catch(report);
    }
  }

  private expire(table: LiveTable): void {
    table
      .apply('seat.expire', (context) => removeExpired(table.state, table.game, context))
      .catch((error: unknown) => {
        if (!(error instanceof Refused)) this.services.report(error);
      });
  }

  private heartbeat(): void {
    const { clock } = this.services;
    const now = clock.now();
    const { size } = this.live;
    for (const [index, [id, held]] of [...this.live].entries()) {
      const { audiences, queue } = held.table;
      if (!audiences.empty || !queue.idle) held.usedAt = now;
      if (!audiences.empty && hasExpired(held.table.state, now)) this.expire(held.table);
      if (now - held.usedAt > UNLOAD_AFTER) this.live.delete(id);
      else if (index < AT_ONCE) audiences.heartbeat();
      // Writing to every socket at one moment would hold up the rolls behind it.
      else clock.after((index / size) * HEARTBEAT_EVERY, () => audiences.heartbeat());
    }
  }
}
