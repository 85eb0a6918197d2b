import { PrismaPg } from '@prisma/adapter-pg';
import {
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
  type SqlQuery,
  type SqlResultSet,
} from '@prisma/driver-adapter-utils';
import type pg from 'pg';

const CHAR = 18;
const NAME = 19;
const TEXT = 25;
const CHAR_ARRAY = 1002;
const NAME_ARRAY = 1003;
const TEXT_ARRAY = 1009;
const READ_AS: Record<number, number> = {
  [CHAR]: TEXT,
  [NAME]: TEXT,
  [CHAR_ARRAY]: TEXT_ARRAY,
  [NAME_ARRAY]: TEXT_ARRAY,
};

type TypedQuery = pg.QueryArrayConfig & { types: { getTypeParser(oid: number, format: string): unknown } };

/**
 * Prisma's pg adapter rejects the types that PostgreSQL's own catalog uses, which the schema engine
 * must read. This one passes them off as text. It takes over `pool.query`.
 */
export function catalogAdapter(pool: pg.Pool): SqlMigrationAwareDriverAdapterFactory {
  const query = pool.query.bind(pool);
  // Keyed by the rows, which are all that the adapter hands on from pg's result.
  const originalTypes = new WeakMap<object, number[]>();

  async function queryAsText(config: TypedQuery, values: unknown[]): Promise<pg.QueryArrayResult> {
    const getTypeParser = (oid: number, format: string): unknown =>
      config.types.getTypeParser(READ_AS[oid] ?? oid, format);
    const result = await query({ ...config, types: { getTypeParser } as pg.CustomTypesConfig }, values);
    originalTypes.set(
      result.rows,
      result.fields.map((field) => field.dataTypeID),
    );
    for (const field of result.fields) field.dataTypeID = READ_AS[field.dataTypeID] ?? field.dataTypeID;
    return result;
  }

  const factory = new PrismaPg(Object.assign(pool, { query: queryAsText }));

  async function connect(): Promise<SqlDriverAdapter> {
    const adapter = await factory.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    return Object.assign(adapter, {
      async queryRaw(sql: SqlQuery): Promise<SqlResultSet> {
        const result = await queryRaw(sql);
        const oids = originalTypes.get(result.rows);
        const columnTypes = result.columnTypes.map((type, column) =>
          oids?.[column] === CHAR ? ColumnTypeEnum.Character : type,
        );
        return { ...result, columnTypes };
      },
    });
  }

  return {
    provider: factory.provider,
    adapterName: factory.adapterName,
    connect,
    connectToShadowDb: () => factory.connectToShadowDb(),
  };
}
