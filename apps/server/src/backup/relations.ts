import pg from 'pg';

export type Queryable = Pick<pg.ClientBase, 'query'>;

/** A database table, with its names quoted for SQL. */
export interface Relation {
  name: string;
  quoted: string;
  columns: string[];
  key: string[];
}

/** Rows of one relation, each as JSON text. */
export interface Page {
  into: string;
  rows: string[];
}

const PAGE = { firstRows: 4, mostRows: 500, bytes: 1e6 };

const RELATIONS = `
  WITH RECURSIVE ours (oid, depth) AS (
    SELECT to_regclass('tables')::oid, 0
    UNION
    SELECT conrelid, depth + 1 FROM pg_constraint JOIN ours ON confrelid = ours.oid WHERE conrelid <> confrelid
  )
  SELECT relname AS name,
    ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped) AS columns,
    ARRAY(
      SELECT attname::text FROM pg_index, unnest(indkey) WITH ORDINALITY AS k (number, place), pg_attribute
      WHERE indrelid = c.oid AND indisprimary AND attrelid = c.oid AND attnum = number ORDER BY place
    ) AS key
  FROM pg_class c JOIN ours USING (oid) GROUP BY c.oid, relname ORDER BY max(depth), relname`;

/**
 * `tables` and all that hangs from it, each after those that it refers to. They are read from the catalogue,
 * because a backup before a migration meets an older schema than this code's.
 */
export async function relationsOf(database: Queryable): Promise<Relation[]> {
  const { rows } = await database.query<Omit<Relation, 'quoted'>>(RELATIONS);
  return rows.map(({ name, columns, key }) => ({
    name,
    quoted: pg.escapeIdentifier(name),
    columns: columns.map((column) => pg.escapeIdentifier(column)),
    key: key.map((column) => pg.escapeIdentifier(column)),
  }));
}

/** The rows that meet a condition, in key order, about a megabyte to a statement. */
export async function* pagesOf(
  database: Queryable,
  { name, quoted, key }: Relation,
  condition = 'true',
  values: unknown[] = [],
): AsyncGenerator<Page> {
  const keys = key.join(', ');
  const past = `(${keys}) > (${key.map((_, index) => `$${values.length + index + 1}`).join(', ')})`;
  let last: unknown[] = [];
  for (let limit = PAGE.firstRows; ;) {
    const { rows } = await database.query<[string, ...unknown[]]>({
      text: `SELECT row_to_json(r)::text, ${keys} FROM ${quoted} r
             WHERE ${condition} AND ${last.length > 0 ? past : 'true'} ORDER BY ${keys} LIMIT ${limit}`,
      values: [...values, ...last],
      rowMode: 'array',
    });
    if (rows.length > 0) yield { into: name, rows: rows.map(([row]) => row) };
    if (rows.length < limit) return;
    last = rows.at(-1)?.slice(1) ?? [];
    const bytes = rows.reduce((total, [row]) => total + row.length, 0);
    limit = Math.min(PAGE.mostRows, 4 * limit, Math.ceil((limit * PAGE.bytes) / bytes));
  }
}
