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

const PAGE = { rows: 500, bytes: 1e6 };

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

/**
 * The condition for the rows whose key is past the parameters from `$first` on. Within one table the key's second
 * column is compared by itself too, or the index would be read from that table's first row for every page.
 */
function pastKey(key: string[], first: number, withinTable: boolean): string {
  const past = `(${key.join(', ')}) > (${key.map((_, index) => `$${first + index}`).join(', ')})`;
  return withinTable && key[1] ? `${past} AND ${key[1]} >= $${first + 1}` : past;
}

/**
 * A compressed row's size cannot be known without reading it. So this lists where the next rows lie, and reads
 * them one by one until it has enough. Each row says whether more may follow it.
 */
function pageStatement({ quoted, key }: Relation, condition: string): string {
  const keys = key.join(', ');
  const keyAliases = key.map((_, index) => `key${index}`).join(', ');
  // Names from outside are qualified, or a column of the same name in the relation would be taken for them.
  const rowAt = (place: string): string => `
    LATERAL (SELECT row_to_json(r)::text AS json, ${keys} FROM ${quoted} r WHERE r.ctid = next.places[${place}] OFFSET 0) AS one`;
  return `
    WITH RECURSIVE next AS (
      SELECT ARRAY(SELECT ctid FROM ${quoted} WHERE ${condition} ORDER BY ${keys} LIMIT ${PAGE.rows}) AS places
    ), page (place, bytes, json, ${keyAliases}) AS (
      SELECT 1, octet_length(one.json), one.* FROM next, ${rowAt('1')}
      UNION ALL
      SELECT place + 1, page.bytes + octet_length(one.json), one.*
      FROM page, next, ${rowAt(`CASE WHEN page.bytes < ${PAGE.bytes} THEN page.place + 1 END`)}
    )
    SELECT json, bytes >= ${PAGE.bytes} OR place = ${PAGE.rows}, ${keyAliases} FROM page`;
}

/**
 * Rows in key order: all of them, or those of one table that meet a condition. A page ends with the row that
 * takes it past a megabyte.
 */
export async function* pagesOf(
  database: Queryable,
  relation: Relation,
  condition?: string,
  values: unknown[] = [],
): AsyncGenerator<Page> {
  const past = pastKey(relation.key, values.length + 1, condition !== undefined);
  let last: unknown[] = [];
  for (let more = true; more;) {
    const { rows } = await database.query<[string, boolean, ...unknown[]]>({
      text: pageStatement(relation, `${condition ?? 'true'} AND ${last.length > 0 ? past : 'true'}`),
      values: [...values, ...last],
      rowMode: 'array',
    });
    if (rows.length > 0) yield { into: relation.name, rows: rows.map(([row]) => row) };
    [, more, ...last] = rows.at(-1) ?? ['', false];
  }
}

export interface PagedChange {
  /** Parts of a WITH, which find the `ctid`s of a page's rows in `SELECT place FROM page`. */
  change: string;
  /** Without one, every table's rows are changed. */
  tableId?: string;
  /** Is awaited after each page. */
  between?: () => Promise<void>;
}

/** Changes rows about a megabyte to a statement. They need not be read, so it counts them as they are stored. */
export async function changeInPages(
  database: Queryable,
  { quoted, columns, key }: Relation,
  { change, tableId, between }: PagedChange,
): Promise<void> {
  const keys = key.join(', ');
  const size = columns.map((column) => `coalesce(pg_column_size(${column}), 0)`).join(' + ');
  const [condition, values] = tableId === undefined ? ['true', []] : ['table_id = $1', [tableId]];
  const past = pastKey(key, values.length + 1, tableId !== undefined);
  for (let last: unknown[] | undefined = []; last;) {
    const { rows }: pg.QueryArrayResult = await database.query({
      text: `
        WITH next AS (
          SELECT ctid AS place, ${keys}, ${size} AS size FROM ${quoted}
          WHERE ${condition} AND ${last.length > 0 ? past : 'true'} ORDER BY ${keys} LIMIT ${PAGE.rows}
        ), page AS (
          SELECT * FROM (SELECT *, sum(size) OVER (ORDER BY ${keys}) - size AS bytes_before FROM next) AS sized
          WHERE bytes_before < ${PAGE.bytes}
        ), ${change}
        SELECT ${keys} FROM page ORDER BY bytes_before DESC LIMIT 1`,
      values: [...values, ...last],
      rowMode: 'array',
    });
    last = rows[0];
    await between?.();
  }
}
