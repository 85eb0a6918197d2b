import { byteLength, sum } from '@offcuff/rules';
import { growthBetween } from './difference';
import type { StoredRecord } from './record';

const sizes = new WeakMap<StoredRecord, number>();

/** From this many bytes, measuring what has changed is quicker than measuring the whole. */
const LARGE = 16_384;

/** The bytes of a record's JSON. Records never change in place, so each is measured once. `before` is what it replaces. */
export function sizeOf(record: StoredRecord | null | undefined, before?: StoredRecord | null): number {
  if (!record) return 0;
  const size =
    sizes.get(record) ??
    (sizeOf(before) < LARGE
      ? byteLength(JSON.stringify(record))
      : sizeOf(before) + growthBetween(before, record));
  sizes.set(record, size);
  return size;
}

export function sceneOf(record: StoredRecord): string | undefined {
  return 'sceneId' in record && typeof record.sceneId === 'string' ? record.sceneId : undefined;
}

class Index<Item extends StoredRecord> {
  private readonly groups = new Map<string | undefined, Map<string, Item>>();

  constructor(
    private readonly keyOf: (item: Item) => string | undefined,
    items: Iterable<Item>,
  ) {
    for (const item of items) this.replace(undefined, item);
  }

  get(key: string): Item[] {
    return [...(this.groups.get(key)?.values() ?? [])];
  }

  replace(before: Item | undefined, after: Item | undefined): void {
    const key = after && this.keyOf(after);
    if (before && this.keyOf(before) !== key) this.groups.get(this.keyOf(before))?.delete(before.id);
    if (after && key !== undefined)
      this.groups.set(key, (this.groups.get(key) ?? new Map<string, Item>()).set(after.id, after));
  }
}

/** Records by id, oldest first. Its indexes and its size are worked out when first asked for, and kept up from then on. */
export class RecordMap<Item extends StoredRecord = StoredRecord> extends Map<string, Item> {
  private byType: Index<Item> | undefined;
  private byScene: Index<Item> | undefined;
  private total: number | undefined;

  constructor(records: Iterable<Item> = []) {
    super();
    for (const record of records) super.set(record.id, record);
  }

  ofType(type: string): Item[] {
    return (this.byType ??= new Index((record) => record.type, this.values())).get(type);
  }

  inScene(sceneId: string): Item[] {
    return (this.byScene ??= new Index<Item>(sceneOf, this.values())).get(sceneId);
  }

  bytes(): number {
    return (this.total ??= sum([...this.values()].map((record) => sizeOf(record))));
  }

  override set(id: string, record: Item): this {
    this.replace(this.get(id), record);
    return super.set(id, record);
  }

  override delete(id: string): boolean {
    this.replace(this.get(id), undefined);
    return super.delete(id);
  }

  private replace(before: Item | undefined, after: Item | undefined): void {
    this.byType?.replace(before, after);
    this.byScene?.replace(before, after);
    if (this.total !== undefined) this.total += sizeOf(after, before) - sizeOf(before);
  }
}
