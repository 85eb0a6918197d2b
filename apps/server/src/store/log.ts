import { folded, type LogPage } from '@offcuff/table';
import type pg from 'pg';
import { formOf } from './rows';
import type { LogQuery } from './store';

/** Only the reader's own form of an entry is searched or fetched. */
const form = (full: string, cover: string): string =>
  `CASE WHEN insiders && $2 THEN ${full} ELSE ${cover} END`;

function statement(direction: 'ASC' | 'DESC'): string {
  return `
    SELECT format, ${form('"full"', 'cover')} AS form FROM entries
    WHERE table_id = $1 AND (seq, n) > ($3, $4) AND (seq, n) < ($5, $6)
      AND audience && $2 AND audience && $7
      AND ($8::text[] IS NULL OR kind = ANY ($8))
      AND ($9::text IS NULL OR character_id = $9)
      AND ($10::int IS NULL OR session = $10)
      AND ${form('full_words', 'cover_words')} LIKE ALL ($11)
    ORDER BY seq ${direction}, n ${direction} LIMIT $12`;
}

const STATEMENTS = { oldestFirst: statement('ASC'), newestFirst: statement('DESC') };

function patternsOf(typed: string): string[] {
  const words = folded(typed).split(/\s+/).filter(Boolean);
  return words.map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`);
}

export async function logPage(pool: pg.Pool, tableId: string, query: LogQuery): Promise<LogPage> {
  const { readers, sharedWith = readers, after = { seq: 0, n: 0 }, before, limit, from = 'newest' } = query;
  const { kinds = null, characterId = null, session = null, q = '' } = query;
  const { rows } = await pool.query<{ format: number; form: unknown }>(
    from === 'oldest' ? STATEMENTS.oldestFirst : STATEMENTS.newestFirst,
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
      patternsOf(q),
      limit + 1,
    ],
  );
  const entries = rows.slice(0, limit).map(formOf);
  if (from === 'oldest') return { entries, before: null };
  return { entries: entries.toReversed(), before: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
