import type pg from 'pg';
import { StartupError } from '../../errors';

/** Not checked for a backup, which is the way out of such a database. */
export async function checkEncoding(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]?.server_encoding;
  if (encoding === 'UTF8') return;
  throw new StartupError(
    `The database in DATABASE_URL has the encoding ${encoding}, and Offcuff needs UTF8. Make one with ` +
      '“createdb --encoding=UTF8 --template=template0”, and move any tables with “offcuff backup” and “offcuff restore”.',
  );
}
