import { upgraded, versionAfter, type EntryHeader, type EntryKind, type Upgrade } from '@offcuff/rules';
import type { Commit, StoredChange } from './commit';
import { partsOf } from './entry-forms';
import type { StoredEntry } from './log';
import type { GameRules, RecordKind, StoredRecord } from './record';

/** What a record says of its own shape. Each is left out while it is 1, as in all that release 0.1.0 stored. */
interface Versioned extends StoredRecord {
  version?: number | undefined;
  gameVersion?: number | undefined;
}

export const VERSION_FIELDS: readonly string[] = ['version', 'gameVersion'] satisfies (keyof Versioned)[];

interface Kinds extends GameRules {
  recordKind(type: string): RecordKind;
  entries: ReadonlyMap<string, EntryKind>;
}

/** Marks a record of today's shape with today's versions. */
export function withVersions(game: Kinds, record: Versioned): Versioned {
  const kind = game.recordKind(record.type);
  const version = versionAfter(kind.upgrades);
  const gameVersion = versionAfter(kind.gameUpgrades?.(record, game));
  if (record.version === version && record.gameVersion === gameVersion) return record;
  return { ...record, ...(version && { version }), ...(gameVersion && { gameVersion }) };
}

/** A record as it was stored by any release, in today's shape. One that is up to date is returned as it is. */
export function upgradeRecord(game: Kinds, stored: Versioned): StoredRecord {
  const kind = game.recordKind(stored.type);
  if (
    stored.version === versionAfter(kind.upgrades) &&
    stored.gameVersion === versionAfter(kind.gameUpgrades?.(stored, game))
  )
    return stored;
  const { version, gameVersion, ...fields } = stored;
  const own = upgraded(fields, version, kind.upgrades) as StoredRecord;
  return withVersions(game, upgraded(own, gameVersion, kind.gameUpgrades?.(own, game)) as StoredRecord);
}

/** A difference cannot be upgraded until its whole records have been put back. */
function upgradeChanges<One extends StoredChange>(game: Kinds, changes: One[]): One[] {
  return changes.map((change) => {
    const { before, after } = change;
    if ('redo' in change) return change;
    return {
      ...change,
      before: before && upgradeRecord(game, before),
      after: after && upgradeRecord(game, after),
    };
  });
}

/** An entry's text stays as it was written. */
export function upgradeForm(game: Kinds, form: EntryHeader): EntryHeader {
  const kind = game.entries.get(form.kind);
  const version = versionAfter(kind?.upgrades);
  if (!kind || form.version === version) return form;
  const { heading, data } = partsOf(form);
  return { ...heading, version, text: form.text, ...(upgraded(data, form.version, kind.upgrades) as object) };
}

export function upgradeEntry(game: Kinds, entry: StoredEntry): StoredEntry {
  const { full, cover, memo } = entry;
  return {
    ...entry,
    full: upgradeForm(game, full),
    cover: cover && upgradeForm(game, cover),
    memo: memo && { ...memo, changes: upgradeChanges(game, memo.changes) },
  };
}

export function upgradeCommit<One extends StoredChange>(game: Kinds, commit: Commit<One>): Commit<One> {
  const { changes, replaced } = commit.body;
  const body = { ...commit.body, changes: upgradeChanges(game, changes) };
  if (replaced) body.replaced = replaced.map((entry) => upgradeEntry(game, entry));
  return { ...commit, body };
}

/** Turns the upgrade of a game's data into that of the record which holds the data in one field. */
export function upgradeField(field: string, upgrade: Upgrade): Upgrade {
  return (stored: Record<string, never>) => ({ ...stored, [field]: upgrade(stored[field] as never) });
}
