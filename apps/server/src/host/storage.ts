import { counted, figure, refuse, sum } from '@offcuff/rules';
import type { Clock } from '../clock';
import type { HostStore, StoredTable } from '../store/host';
import type { Store } from '../store/store';
import { SerialQueue } from '../tables/serial-queue';
import type { HostSettings } from './settings';

/** A map is hundreds of assets, and adding up every table for each would cost more than saving it. */
const TOTAL_LASTS = 5_000;

export interface MeasuredTable extends StoredTable {
  bytes: number;
}

/** How much each table stores, and the limits that the host has put on it. Play itself is never refused for them. */
export class Storage {
  /** History only grows, so each table's is measured from where the last measurement ended. */
  private measured = new Map<string, { seq: number; history: number; snapshot: number }>();
  private total = { bytes: 0, at: -Infinity };
  private readonly measuring = new SerialQueue();
  private readonly opening = new SerialQueue();

  constructor(
    private readonly store: Store & HostStore,
    private readonly saved: HostSettings,
    private readonly clock: Clock,
  ) {}

  /** Most recently played first. */
  measure(): Promise<MeasuredTable[]> {
    return this.measuring.run(async () => {
      const [before, tables] = [this.measured, [] as MeasuredTable[]];
      this.measured = new Map();
      for (const table of await this.store.storedTables()) {
        const { id, newest, assetBytes } = table;
        const size = before.get(id) ?? { seq: 0, history: 0, snapshot: 0 };
        if (newest && newest.seq > size.seq) {
          size.snapshot = await this.store.snapshotBytes(id);
          size.history += await this.store.historyBytes(id, size.seq, newest.seq);
          size.seq = newest.seq;
        }
        this.measured.set(id, size);
        tables.push({ ...table, bytes: size.history + size.snapshot + assetBytes });
      }
      this.total = { bytes: sum(tables.map(({ bytes }) => bytes)), at: this.clock.now() };
      return tables;
    });
  }

  async requireRoomForTable(): Promise<void> {
    const { tables: most } = this.saved.current.limits;
    if (most !== null && (await this.store.storedTables()).length >= most)
      refuse(
        `This server’s host allows ${counted(most, 'table')}. Delete one, or ask the host for more.`,
        'limit',
      );
    await this.take(1);
  }

  /** The store, refusing new tables, assets and pages' texts that would pass the limits. */
  limited(): Store {
    const { store } = this;
    const add = (create: () => Promise<void>): Promise<void> =>
      this.saved.current.limits.tables === null
        ? this.take(1).then(create)
        : this.opening.run(() => this.requireRoomForTable().then(create));
    const limited: Partial<Store> = {
      createTable: (id) => add(() => store.createTable(id)),
      beginImport: (id) => add(() => store.beginImport(id)),
      saveTexts: async (tableId, texts, now) => {
        await this.take(sum(texts.map(({ text }) => text.length)));
        return store.saveTexts(tableId, texts, now);
      },
      saveAsset: async (tableId, asset, room) => {
        await this.take(asset.data.length);
        return store.saveAsset(tableId, asset, room);
      },
    };
    return new Proxy(store, {
      get: (_store, name: keyof Store): unknown => limited[name] ?? Reflect.get(store, name),
    });
  }

  private async take(bytes: number): Promise<void> {
    const { megabytes } = this.saved.current.limits;
    if (megabytes === null) return;
    const fits = (): boolean => this.total.bytes + bytes <= megabytes * 1e6;
    if (!fits() || this.clock.now() - this.total.at > TOTAL_LASTS) await this.measure();
    if (!fits())
      refuse(
        `This server’s host allows ${figure(megabytes)} MB for all its tables, and there is no room for this. Ask the host for more.`,
        'limit',
      );
    this.total.bytes += bytes;
  }
}
