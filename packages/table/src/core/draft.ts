import { LIMITS, figure, refuse } from '@offcuff/rules';
import { dequal } from 'dequal';
import type { Change } from './commit';
import type { RecordOf, StoredRecord } from './table';

type RecordType = StoredRecord['type'];

/** Records with one command's changes laid over them. The originals are never touched. */
export class Draft {
  private written = new Map<string, StoredRecord | null>();

  constructor(private readonly base: ReadonlyMap<string, StoredRecord>) {}

  peek(id: string): StoredRecord | null {
    return (this.written.has(id) ? this.written.get(id) : this.base.get(id)) ?? null;
  }

  find<Type extends RecordType>(type: Type, id: string): RecordOf<Type> | undefined {
    const record = this.peek(id);
    return record?.type === type ? (record as RecordOf<Type>) : undefined;
  }

  get<Type extends RecordType>(type: Type, id: string): RecordOf<Type> {
    return this.find(type, id) ?? refuse(`That ${type} is no longer at this table.`, 'not-found');
  }

  everything(): StoredRecord[] {
    const records: StoredRecord[] = [];
    for (const [id, record] of this.base) {
      const current = this.written.has(id) ? this.written.get(id) : record;
      if (current) records.push(current);
    }
    for (const [id, record] of this.written) if (record && !this.base.has(id)) records.push(record);
    return records;
  }

  all<Type extends RecordType>(type: Type): RecordOf<Type>[] {
    return this.everything().filter((record): record is RecordOf<Type> => record.type === type);
  }

  put(record: StoredRecord): void {
    if (!this.peek(record.id) && this.size() >= LIMITS.records) {
      refuse(`A table can hold at most ${figure(LIMITS.records)} things. Delete some first.`, 'limit');
    }
    this.written.set(record.id, record);
  }

  edit<Type extends RecordType>(type: Type, id: string, change: (record: RecordOf<Type>) => void): void {
    const copy = JSON.parse(JSON.stringify(this.get(type, id))) as RecordOf<Type>;
    change(copy);
    this.written.set(id, copy);
  }

  remove(id: string): void {
    this.written.set(id, null);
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
      if (!dequal(before, after)) changes.push({ id, before, after });
    }
    return changes;
  }

  private size(): number {
    let size = this.base.size;
    for (const [id, record] of this.written) size += Number(record !== null) - Number(this.base.has(id));
    return size;
  }
}
