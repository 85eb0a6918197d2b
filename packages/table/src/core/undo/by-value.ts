import { refuse } from '@offcuff/rules';
import type { TablePlay } from '../play';
import type { StoredRecord, UndoRules } from '../record';
import type { Change } from '../records';
import { isSameData } from '../same-data';
import { merge } from './merge';

function undoRulesOf({ game }: TablePlay, { type }: StoredRecord): UndoRules<StoredRecord> | false {
  return game.recordKind(type).undo ?? {};
}

/** Seats, credentials and dice secrets stay as they are, whatever is undone. */
export function isOutsideUndo(play: TablePlay, { before, after }: Change): boolean {
  const record = before ?? after;
  return (
    record !== null &&
    (!undoRulesOf(play, record) || (before !== null && after !== null && keepsEdits(play, record)))
  );
}

export function keepsEdits(play: TablePlay, record: StoredRecord | null): boolean {
  const rules = record && undoRulesOf(play, record);
  return rules ? rules.keepsEdits === true : false;
}

/** What to call a record, if it has a name and the person asking may know of it. */
export function nameOf(play: TablePlay, record: StoredRecord | null): string | undefined {
  const rules = record && play.canSee(record) && undoRulesOf(play, record);
  return rules ? rules.name?.(record, play.records) : undefined;
}

function clashed(play: TablePlay, { before, after }: Change): never {
  const name = nameOf(play, before ?? after) ?? 'the game';
  refuse(`${name.charAt(0).toUpperCase()}${name.slice(1)} has changed since. Undo the later change first.`);
}

function write(play: TablePlay, id: string, record: StoredRecord | null): void {
  const rules = record && undoRulesOf(play, record);
  if (record) play.records.putAny((rules && rules.restored?.(record, play.records)) || record);
  else play.records.remove(id);
}

/** Makes changes whatever is there now. Other values in the same records are kept. */
export function imposeChanges(play: TablePlay, changes: readonly Change[]): void {
  for (const { id, before, after } of changes)
    write(play, id, merge(before, after, play.records.peek(id), (wanted) => wanted) as StoredRecord | null);
}

/** Makes changes that were worked out for another state, or refuses if they do not fit this one. */
export function fitChanges(play: TablePlay, changes: readonly Change[]): void {
  for (const change of changes) {
    const { id, before, after } = change;
    const merged = merge(before, after, play.records.peek(id), () =>
      clashed(play, change),
    ) as StoredRecord | null;
    write(play, id, merged);
    // Values that each fit can still clash, as old dice do with a rating lowered since.
    const rules = merged && !isSameData(merged, after) && undoRulesOf(play, merged);
    if (rules && rules.isSound?.(merged, play.records, play.game) === false) clashed(play, change);
  }
}

/** Fits a later change to a past that has been revised. What merely followed from it never clashes. */
export function fitLaterChange(play: TablePlay, change: Change): void {
  const { id, before, after } = change;
  const rules = after && undoRulesOf(play, after);
  if (!before || !rules || !rules.withDerived) {
    fitChanges(play, [change]);
    return;
  }
  const now = play.records.peek(id);
  if (now) play.records.putAny(rules.withDerived(now));
  const bare = { id, before: rules.withDerived(before), after: rules.withDerived(after) };
  fitChanges(play, [bare]);
  const fitted = play.records.peek(id);
  const keepsDerived = isSameData(rules.withDerived(bare.after, before), after);
  if (now && fitted) play.records.putAny(rules.withDerived(fitted, keepsDerived ? now : after));
}

/** Reverses changes value by value, for those that cannot be undone by replaying what came after them. */
export function takeBack(play: TablePlay, changes: readonly Change[]): void {
  const reversed = changes
    .filter((change) => !isOutsideUndo(play, change))
    .map(({ id, before, after }) => ({ id, before: after, after: before }));
  fitChanges(play, reversed.toReversed());

  const gone = reversed.flatMap(({ id, before }) => (before && !play.records.peek(id) ? before : []));
  play.removeParts(...gone.map(({ id }) => id));
  if (gone.length === 0) return;
  const needed = new Set(play.records.everything().flatMap((one) => play.game.referencesOf(one).needs ?? []));
  const missed = gone.find(({ id }) => needed.has(id));
  if (missed) refuse(`Later play rests on ${nameOf(play, missed) ?? 'that'}. Undo the later change first.`);
}

export function mendAfterUndo(play: TablePlay): void {
  for (const feature of play.game.features) feature.afterUndo?.(play);
}
