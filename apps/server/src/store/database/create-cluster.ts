import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { recordPgliteVersion } from './pglite-version';

/** Builds PostgreSQL's files beside their place and renames them in, so a crash leaves all or nothing. */
export async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.unfinished`;
  rmSync(draft, { recursive: true, force: true });
  const pglite = await PGlite.create(draft);
  await pglite.close();
  recordPgliteVersion(draft);
  flushTree(draft);
  renameSync(draft, cluster);
  flushFolder(dirname(cluster));
}

function flushTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) flushTree(path);
    else flush(path, 'r+');
  }
  flushFolder(folder);
}

function flushFolder(folder: string): void {
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(folder, 'r');
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
