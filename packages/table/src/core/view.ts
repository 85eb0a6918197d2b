import type { Viewer } from '@offcuff/rules';
import { editsBetween } from './difference';
import type { Lookup, StoredRecord } from './record';
import { sceneOf } from './record-map';
import type { Patch, TableState } from './records';
import type { Rulebook } from './rulebook';
import { isSameData } from './same-data';
import { sceneShownTo } from './table';

/** In a list of what a browser has open, this stands for everything. */
export const EVERYTHING = '*';

/** A table as one audience sees it, kept up to date at the cost of what changed. */
export class View<Seen extends StoredRecord = StoredRecord> {
  private readonly seen = new Map<string, Seen>();
  /** For each record, those whose projection has read it. */
  private readonly dependents = new Map<string, Set<string>>();
  private readonly opened: ReadonlySet<string>;

  /** `opened` holds the ids of scenes and other records, or types of record. */
  constructor(
    private readonly state: TableState,
    private readonly game: Rulebook<Seen>,
    readonly viewer: Viewer,
    opened: readonly string[] = [EVERYTHING],
  ) {
    this.opened = new Set(opened);
    this.advance([...state.records.keys()]);
  }

  get isWhole(): boolean {
    return this.opened.has(EVERYTHING);
  }

  records(): Seen[] {
    return [...this.seen.values()];
  }

  /** Call once the state has changed. Returns what turns the old view into the new, as whole records or with edits. */
  advance(changedIds: readonly string[], form: 'whole' | 'edits' = 'whole'): Patch<Seen> {
    const affected = new Set(changedIds);
    for (const id of changedIds) {
      for (const dependent of this.dependents.get(id) ?? []) affected.add(dependent);
      this.dependents.delete(id);
    }

    const patch: Patch<Seen> = {};
    for (const id of affected) {
      const now = this.project(id);
      addToPatch(patch, id, this.seen.get(id), now, form);
      if (now) this.seen.set(id, now);
      else this.seen.delete(id);
    }
    return patch;
  }

  /** What turns another view of the same commit into this one. */
  patchFrom(other: View<Seen>): Patch<Seen> {
    const patch: Patch<Seen> = {};
    for (const id of new Set([...this.seen.keys(), ...other.seen.keys()]))
      addToPatch(patch, id, other.seen.get(id), this.seen.get(id), 'whole');
    return patch;
  }

  private project(id: string): Seen | undefined {
    const record = this.state.records.get(id);
    if (!record) return undefined;
    const records: Lookup = {
      find: (type, other) => {
        this.dependents.set(other, (this.dependents.get(other) ?? new Set<string>()).add(id));
        const found = this.state.records.get(other);
        return type.is(found) ? found : undefined;
      },
    };
    const seen = this.game.project(record, this.viewer, records);
    const kind = this.game.recordKind(record.type);
    const closed = seen && kind.whileClosed && !this.isOpen(record, records);
    return ((closed ? kind.whileClosed?.(seen) : seen) ?? undefined) as Seen | undefined;
  }

  private isOpen(record: StoredRecord, records: Lookup): boolean {
    const key = sceneOf(record) ?? record.id;
    return (
      [EVERYTHING, record.type, record.id, key].some((one) => this.opened.has(one)) ||
      sceneShownTo(this.viewer, records) === key
    );
  }
}

function addToPatch<Seen extends StoredRecord>(
  patch: Patch<Seen>,
  id: string,
  before: Seen | undefined,
  now: Seen | undefined,
  form: 'whole' | 'edits',
): void {
  if (!now) {
    if (before) (patch.drop ??= []).push(id);
  } else if (before && form === 'edits') {
    const edits = editsBetween(before, now);
    if (edits.length > 0) (patch.edit ??= []).push({ id, edits });
  } else if (!isSameData(now, before)) (patch.put ??= []).push(now);
}
