import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { migrationsFolder, readMigrations } from '../../apps/server/src/store/database/migrate';
import { findDrift, readSchema } from './drift';

const [name] = process.argv.slice(2);
if (name === undefined || !/^[a-z0-9_-]+$/.test(name)) {
  console.error('Name the migration in lower case, as in: pnpm db:migration add_images');
  process.exit(1);
}

const sql = await findDrift(readSchema(), readMigrations());
if (sql === undefined) {
  console.log('Nothing to write: the schema and the migrations agree.');
} else {
  const timestamp = new Date().toISOString().replace(/\D/g, '').slice(0, 'YYYYMMDDhhmmss'.length);
  const folder = join(migrationsFolder, `${timestamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.log(
    `Wrote ${relative('.', folder)}. Read it before you commit: a rename comes out as a drop and an add.`,
  );
}
