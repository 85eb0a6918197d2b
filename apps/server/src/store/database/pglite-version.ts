import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { StartupError } from '../../errors';

const VERSION_FILE = 'PGLITE_VERSION';

export function installedVersion(): string {
  // The package does not export its package.json.
  const main = createRequire(import.meta.url).resolve('@electric-sql/pglite');
  return (JSON.parse(readFileSync(join(main, '../../package.json'), 'utf8')) as { version: string }).version;
}

export function recordPgliteVersion(cluster: string): void {
  writeFileSync(join(cluster, VERSION_FILE), `${installedVersion()}\n`);
}

/** One PGlite version may be unable to read another's files, so none is allowed to try. */
export function checkPgliteVersion(cluster: string): void {
  const file = join(cluster, VERSION_FILE);
  if (!existsSync(file)) {
    throw new StartupError(
      `${cluster} is not an Offcuff database. Move it, or set DATA_DIR to a different folder.`,
    );
  }
  const recorded = readFileSync(file, 'utf8').trim();
  if (recorded !== installedVersion()) {
    throw new StartupError(
      `${cluster} was made with PGlite ${recorded} and this Offcuff has ${installedVersion()}. ` +
        'Run “offcuff backup” with the Offcuff that made it, move that folder away, and run “offcuff restore” with this one.',
    );
  }
}
