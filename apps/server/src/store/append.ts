import { FORMAT, folded, type StoredEntry } from '@offcuff/table';
import pg from 'pg';
import type { Connection } from './database/pool';
import { RejectedWrite, type Append } from './store';

const COMMITS = 'commits (table_id, seq, command_key, parent, at, format, body)';
const ENTRIES = `entries
      (table_id, seq, n, kind, character_id, session, audience, insiders, format, "full", cover, memo, full_words, cover_words)`;

/** Takes a parameter that holds `entryRow`s as JSON. */
export function insertEntries(parameter: string): string {
  return `
    INSERT INTO ${ENTRIES}
    SELECT t, seq, n, kind, "characterId", session, audience, insiders, ${FORMAT}, "full", cover, memo, fw, cw
    FROM json_to_recordset(${parameter}) AS e (
      t text, seq int, n int, kind text, "characterId" text, session int,
      audience text[], insiders text[], "full" json, cover json, memo json, fw text, cw text
    )`;
}

export function entryRow(tableId: string, entry: StoredEntry): object {
  const { seq, n, characterId, audience, insiders, full, cover, memo } = entry;
  const { kind, session } = full;
  const [fw, cw] = [folded(full.text), cover && folded(cover.text)];
  return { t: tableId, seq, n, kind, characterId, session, audience, insiders, full, cover, memo, fw, cw };
}

const APPEND = `
  WITH won AS (
    INSERT INTO ${COMMITS}
    SELECT t, seq, key, parent, to_timestamp(at / 1000.0), ${FORMAT}, body
    FROM json_to_recordset($1) AS c (t text, seq int, key text, parent int, at bigint, body json)
    WHERE (SELECT ready FROM tables WHERE id = t)
    ON CONFLICT DO NOTHING
    RETURNING table_id
  ), logged AS (
    ${insertEntries('$2')}
    WHERE t IN (SELECT table_id FROM won)
    ON CONFLICT (table_id, seq, n) DO UPDATE SET
      audience = excluded.audience, insiders = excluded.insiders, format = excluded.format,
      "full" = excluded."full", cover = excluded.cover, memo = excluded.memo,
      full_words = excluded.full_words, cover_words = excluded.cover_words
  )
  SELECT table_id FROM won`;

const APPEND_ONE = `
  WITH won AS (
    INSERT INTO ${COMMITS}
    SELECT id, $2, $3, $4, to_timestamp($5::bigint / 1000.0), ${FORMAT}, $6 FROM tables WHERE id = $1 AND ready
    ON CONFLICT DO NOTHING
    RETURNING table_id
  )
  INSERT INTO ${ENTRIES}
  SELECT table_id, $2, $7, $8, $9, $10, $11, $12, ${FORMAT}, $13, $14, $15, $16, $17 FROM won`;

/** Bad data, a broken constraint, or a program limit: faults of a row, not of the connection. */
const ROW_FAULT = /^(22|23|54)/;

/** A statement with a name is planned once for each session. */
function named(name: string, keepsSession: boolean): { name?: string } {
  return keepsSession ? { name } : {};
}

async function appendBatch({ pool, keepsSession }: Connection, batch: readonly Append[]): Promise<string[]> {
  // One order for every process, so that two batches cannot deadlock.
  const ordered = batch.toSorted((left, right) => (left.tableId < right.tableId ? -1 : 1));
  const commits = ordered.map(({ tableId: t, commit: { seq, key, parent, at, body } }) => ({
    t,
    seq,
    key,
    parent,
    at,
    body,
  }));
  const entries = ordered.flatMap(({ tableId, entries }) => entries.map((entry) => entryRow(tableId, entry)));
  const { rows } = await pool.query<{ table_id: string }>({
    ...named('append', keepsSession),
    text: APPEND,
    values: [JSON.stringify(commits), JSON.stringify(entries)],
  });
  return rows.map((row) => row.table_id);
}

/** Most writes on a server that is keeping up are one commit with one new entry, and this way is a tenth cheaper. */
async function appendOne(
  { pool, keepsSession }: Connection,
  { tableId, commit }: Append,
  entry: StoredEntry,
): Promise<string[]> {
  const { seq, key, parent, at, body } = commit;
  const { n, characterId, audience, insiders, full, cover, memo } = entry;
  const json = (value: object | null): string | null => value && JSON.stringify(value);
  const { rowCount } = await pool.query({
    ...named('append-one', keepsSession),
    text: APPEND_ONE,
    values: [
      ...[tableId, seq, key, parent, at, json(body)],
      ...[n, full.kind, characterId, full.session, audience, insiders, json(full), json(cover), json(memo)],
      ...[folded(full.text), cover && folded(cover.text)],
    ],
  });
  return rowCount ? [tableId] : [];
}

/** Goes through `pg` directly, because Prisma doubles the cost of the one statement that every command runs. */
export async function append(connection: Connection, batch: readonly Append[]): Promise<Set<string>> {
  const only = batch.length === 1 ? batch[0] : undefined;
  const entry = only?.entries.length === 1 ? only.entries[0] : undefined;
  try {
    const alone = only && entry?.seq === only.commit.seq;
    return new Set(await (alone ? appendOne(connection, only, entry) : appendBatch(connection, batch)));
  } catch (error) {
    const rejected = error instanceof pg.DatabaseError && ROW_FAULT.test(error.code ?? '');
    throw rejected ? new RejectedWrite(error.message) : error;
  }
}
