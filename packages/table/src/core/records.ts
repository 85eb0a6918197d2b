import { LIMITS, figure, refuse } from '@offcuff/rules';
import { withEdits, type Edit } from './difference';
import type { Lookup, RecordType, StoredRecord } from './record';
import { sceneOf, type RecordMap } from './record-map';
import { isSameData } from './same-data';

export interface TableState {
  id: string;
  seq: number;
  records: RecordMap;
}

export interface Change {
  id: string;
  before: StoredRecord | null;
  after: StoredRecord | null;
}

export interface Patch<Item> {
  put?: Item[];
  /** Differences from the records that the receiver holds. */
  edit?: { id: string; edits: Edit[] }[];
  drop?: string[];
}

export function patchOf(changes: readonly Change[]): Patch<StoredRecord> {
  return {
    put: changes.map(({ after }) => after).filter((record) => record !== null),
    drop: changes.filter(({ after }) => !after).map(({ id }) => id),
  };
}

/** The one way that records change, on the server and in the browser. */
export function apply<Item extends { id: string }>(records: Map<string, Item>, patch: Patch<Item>): void {
  for (const id of patch.drop ?? []) records.delete(id);
  for (const record of patch.put ?? []) records.set(record.id, record);
  for (const { id, edits } of patch.edit ?? []) records.set(id, withEdits(records.get(id) as Item, edits));
}

/** Reads records by their type. */
export class Records implements Lookup {
  constructor(protected readonly base: RecordMap) {}

  peek(id: string): StoredRecord | null {
    return this.base.get(id) ?? null;
  }

  everything(): StoredRecord[] {
    return this.matching([...this.base.values()], () => true);
  }

  find<Stored extends StoredRecord>(type: RecordType<Stored>, id: string): Stored | undefined {
    const record = this.peek(id);
    return type.is(record) ? record : undefined;
  }

  get<Stored extends StoredRecord>(type: RecordType<Stored>, id: string): Stored {
    return this.find(type, id) ?? refuse(`That ${type.type} is no longer at this table.`, 'not-found');
  }

  all<Stored extends StoredRecord>(type: RecordType<Stored>): Stored[] {
    return this.matching(this.base.ofType(type.type), (record) => type.is(record)) as Stored[];
  }

  inScene<Stored extends StoredRecord>(type: RecordType<Stored>, sceneId: string): Stored[] {
    const indexed = this.base.inScene(sceneId).filter((record) => record.type === type.type);
    return this.matching(indexed, (record) => type.is(record) && sceneOf(record) === sceneId) as Stored[];
  }

  /** `indexed` are the records that an index has found to pass `test`. */
  protected matching(indexed: StoredRecord[], _test: (record: StoredRecord) => boolean): StoredRecord[] {
    return indexed;
  }
}

export function recordsOf(state: TableState): Records {
  return new Records(state.records);
}

export function copyOf<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** Records with one command's changes laid over them. The originals are never touched. */
export class Draft extends Records {
  private written = new Map<string, StoredRecord | null>();
  /** How many more records there are than in the originals. */
  private added = 0;

  constructor(
    base: RecordMap,
    private readonly withVersions: (record: StoredRecord) => StoredRecord,
  ) {
    super(base);
  }

  override peek(id: string): StoredRecord | null {
    return (this.written.has(id) ? this.written.get(id) : this.base.get(id)) ?? null;
  }

  protected override matching(
    indexed: StoredRecord[],
    test: (record: StoredRecord) => boolean,
  ): StoredRecord[] {
    if (this.written.size === 0) return indexed;
    const unplaced = new Set(this.written.keys());
    const kept = indexed.map((record) => (unplaced.delete(record.id) ? this.peek(record.id) : record));
    const added = [...unplaced].map((id) => this.peek(id));
    return [...kept, ...added].filter((record): record is StoredRecord => record !== null && test(record));
  }

  /** The type is there so that the compiler checks the record. */
  put<Stored extends StoredRecord>(_type: RecordType<Stored>, record: NoInfer<Stored>): void {
    this.putAny(record);
  }

  putAny(record: StoredRecord): void {
    if (!this.peek(record.id) && this.base.size + this.added >= LIMITS.records) {
      refuse(`A table can hold at most ${figure(LIMITS.records)} things. Delete some first.`, 'limit');
    }
    this.write(record.id, this.withVersions(record));
  }

  edit<Stored extends StoredRecord>(
    type: RecordType<Stored>,
    id: string,
    change: (record: Stored) => void,
  ): void {
    const copy = copyOf(this.get(type, id));
    change(copy);
    this.write(id, copy);
  }

  remove(id: string): void {
    this.write(id, null);
  }

  changes(): Change[] {
    return this.changesSince(new Map());
  }

  /** Runs `work`, and returns the changes that it alone made. */
  track(work: () => void): Change[] {
    const earlier = new Map(this.written);
    work();
    return this.changesSince(earlier);
  }

  private changesSince(earlier: ReadonlyMap<string, StoredRecord | null>): Change[] {
    const changes: Change[] = [];
    for (const [id, after] of this.written) {
      const before = (earlier.has(id) ? earlier.get(id) : this.base.get(id)) ?? null;
      if (!isSameData(before, after)) changes.push({ id, before, after });
    }
    return changes;
  }

  private write(id: string, record: StoredRecord | null): void {
    this.added += Number(record !== null) - Number(this.peek(id) !== null);
    this.written.set(id, record);
  }
}
