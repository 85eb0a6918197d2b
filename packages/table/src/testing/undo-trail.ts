import { expect } from 'vitest';
import { isSameData } from '../core/same-data';
import type { TestTable } from './test-table';

/** All that undo must put back: the records but for seats, dice secrets, pages and what has been seen, and the lines that stand. */
function undoable({ state, entries }: TestTable): unknown {
  const records = [...state.records].filter(
    ([, { type }]) => !['seat', 'dice', 'explored', 'sighting', 'page'].includes(type),
  );
  const standing = [...entries.values()].filter(({ full }) => full.undo && !full.struck);
  return [Object.fromEntries(records), standing.map(({ full }) => [full.id, full.text])];
}

/** The states that undoing newest first must pass back through. */
export class UndoTrail {
  unwound = 0;
  private steps: { entryId: string; before: TestTable }[] = [];

  /** Call after every accepted command. */
  follow(before: TestTable, after: TestTable): void {
    const { seq, parent, body } = after.commits.at(-1) ?? expect.unreachable();
    if (
      body.type === 'entry.undo' ||
      body.type === 'map.forget' ||
      after.game.commands.get(body.type)?.undoTool
    ) {
      // The earlier states are not coming back after an undo that was out of order, or an edit that only the map's undo reaches.
      this.unwind(before);
      return;
    }
    const entryId = `${seq}.0`;
    if (after.entries.get(entryId)?.full.undo) this.steps.push({ entryId, before });
    // With a parent, it is an edit that joined the line before.
    else if (parent === null)
      expect(undoable(after), 'a change with no line to undo').toEqual(undoable(before));
  }

  /** Undoes every step on a copy of the table. */
  unwind(table: TestTable): void {
    const copy = table.fork();
    for (const { entryId, before } of this.steps.toReversed()) {
      copy.do('GM', 'entry.undo', { entryId });
      if (!isSameData(undoable(copy), undoable(before)))
        expect(undoable(copy), `undoing ${entryId}`).toStrictEqual(undoable(before));
      this.unwound++;
    }
    this.steps = [];
  }
}
