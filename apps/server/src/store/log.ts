import { LIMITS } from '@offcuff/rules';
import { RESPELLINGS, searchTerms, type LogPage, type StoredEntry } from '@offcuff/table';
import type pg from 'pg';
import { entryOf, formOf, type EntryRow } from './rows';
import type { LogQuery } from './store';

/** Only the reader's own form of an entry is searched or fetched. */
const form = (full: string, cover: string): string =>
  `CASE WHEN insiders && $2 THEN ${full} ELSE ${cover} END`;

/** Stored JSON has no spaces, and within a user's text every quotation mark is escaped. */
const holds = (json: string): string => `strpos((${form('"full"', 'cover')})::text, ${json}) > 0`;

const WORDS = RESPELLINGS.reduce(
  (words, [from, to]) => `replace(${words}, '${from}', '${to}')`,
  form('full_words', 'cover_words'),
);

function statement(direction: 'ASC' | 'DESC', hasWords: boolean): string {
  return `
    SELECT format, ${form('"full"', 'cover')} AS form FROM entries
    WHERE table_id = $1 AND (seq, n) > ($3, $4) AND (seq, n) < ($5, $6)
      AND audience && $2 AND audience && $7
      AND ($8::text[] IS NULL OR kind = ANY ($8) OR ($13 AND kind = 'chat' AND ${holds(`'"rolls":['`)}))
      AND ($9::text IS NULL OR character_id = $9 OR ${holds(`'"characterId":' || to_json($9)::text`)})
      AND ($10::int IS NULL OR session = $10)
      AND ${hasWords ? WORDS : "''"} LIKE ALL ($11)
    ORDER BY seq ${direction}, n ${direction} LIMIT $12`;
}

export async function logPage(pool: pg.Pool, tableId: string, query: LogQuery): Promise<LogPage> {
  const { readers, sharedWith = readers, after = { seq: 0, n: 0 }, before, limit, from = 'newest' } = query;
  const { kinds = null, inlineRolls = false, characterId = null, session = null, q = '' } = query;
  const patterns = searchTerms(q).map((term) => `%${term.replace(/[\\%_]/g, '\\$&')}%`);
  const { rows } = await pool.query<{ format: number; form: unknown }>(
    statement(from === 'oldest' ? 'ASC' : 'DESC', patterns.length > 0),
    [
      tableId,
      readers,
      after.seq,
      after.n,
      before.seq,
      before.n,
      sharedWith,
      kinds,
      characterId,
      session,
      patterns,
      limit + 1,
      inlineRolls,
    ],
  );
  const entries = rows.slice(0, limit).map(formOf);
  if (from === 'oldest') return { entries, before: null };
  return { entries: entries.toReversed(), before: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}

const ENTRY =
  'seq, n, character_id AS "characterId", audience, insiders, format, "full", cover, NULL AS memo';

/** It looks back from the newest entry, and only so far for a scene, so that a table's age costs nothing. */
const SESSION_LOG = `
  WITH start AS (
    SELECT coalesce((SELECT seq FROM entries WHERE table_id = $1 AND session < $2 ORDER BY seq DESC LIMIT 1), 0) AS at
  )
  (SELECT ${ENTRY} FROM entries
    WHERE table_id = $1 AND seq BETWEEN (SELECT at FROM start) - $3 AND (SELECT at FROM start) AND session < $2
      AND kind IN ('scene', 'note') AND strpos("full"::text, '"kind":"scene"') > 0
    ORDER BY seq DESC, n DESC LIMIT 50)
  UNION ALL
  (SELECT ${ENTRY} FROM entries
    WHERE table_id = $1 AND seq >= (SELECT at FROM start) AND session = $2 ORDER BY seq, n LIMIT $3 + 1)
  ORDER BY seq, n`;

export async function sessionLog(pool: pg.Pool, tableId: string, session: number): Promise<StoredEntry[]> {
  const { rows } = await pool.query<EntryRow>(SESSION_LOG, [tableId, session, LIMITS.recapEntries]);
  return rows.map(entryOf);
}
