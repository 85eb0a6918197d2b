import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import pg from 'pg';
import { migrate, type Migration } from '../../apps/server/src/store/database/migrate';
import { root } from '../workspace.js';
import { catalogAdapter } from './catalog-adapter';
import { startSchemaEngine } from './schema-engine';

export function readSchema(): string {
  return readFileSync(join(root, 'prisma/schema.prisma'), 'utf8');
}

/** The SQL that `migrations` lack to arrive at `schema`, or undefined when the two agree. */
export function findDrift(schema: string, migrations: Migration[]): Promise<string | undefined> {
  return withThrowawayDatabase(async (pool) => {
    await migrate(pool, migrations);
    const engine = await startSchemaEngine(schema, catalogAdapter(pool));
    const files = [{ path: 'schema.prisma', content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : `${(stdout ?? '').trim()}\n`;
  });
}

async function withThrowawayDatabase<Result>(use: (pool: pg.Pool) => Promise<Result>): Promise<Result> {
  const db = await PGlite.create();
  const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0 });
  await server.start();
  const pool = new pg.Pool({
    connectionString: `postgresql://postgres@${server.getServerConn()}/postgres`,
    max: 1,
  });
  try {
    return await use(pool);
  } finally {
    await pool.end();
    await server.stop();
    await db.close();
  }
}
