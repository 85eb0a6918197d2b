import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { findDrift, readSchema } from './drift';

const drift = await findDrift(readSchema(), readMigrations());
if (drift === undefined) {
  console.log('The schema and the migrations agree.');
} else {
  console.error(`${drift}\nThe migrations lack the SQL above. Add it with: pnpm db:migration <name>`);
  process.exit(1);
}
