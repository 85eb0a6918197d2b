import type { Viewer } from '@offcuff/rules';
import { dequal } from 'dequal';
import type { StoredRecord } from './record';
import { apply, type Patch, type TableState } from './records';
import type { Rulebook } from './rulebook';

/** A table as one audience sees it, kept up to date at the cost of what changed. */
export class View<Seen extends StoredRecord = StoredRecord> {
  private readonly seen = new Map<string, Seen>();
  /** For each record, those whose projection has read it. */
  private readonly dependents = new Map<string, Set<string>>();

  constructor(
    private readonly state: TableState,
    private readonly game: Rulebook<Seen>,
    readonly viewer: Viewer,
  ) {
    this.advance([...state.records.keys()]);
  }

  records(): Seen[] {
    return [...this.seen.values()];
  }

  /** Call once the state has changed. Returns the difference between the old view and the new. */
  advance(changedIds: readonly string[]): Patch<Seen> {
    const affected = new Set(changedIds);
    for (const id of changedIds) {
      for (const dependent of this.dependents.get(id) ?? []) affected.add(dependent);
      this.dependents.delete(id);
    }

    const patch: Patch<Seen> = {};
    for (const id of affected) {
      const now = this.project(id);
      if (now && !dequal(now, this.seen.get(id))) (patch.put ??= []).push(now);
      if (!now && this.seen.has(id)) (patch.drop ??= []).push(id);
    }
    apply(this.seen, patch);
    return patch;
  }

  private project(id: string): Seen | null {
    const record = this.state.records.get(id);
    if (!record) return null;
    return this.game.project(record, this.viewer, {
      find: (type, other) => {
        this.dependents.set(other, (this.dependents.get(other) ?? new Set<string>()).add(id));
        const found = this.state.records.get(other);
        return type.is(found) ? found : undefined;
      },
    });
  }
}
