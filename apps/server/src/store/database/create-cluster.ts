import {
  closeSync,
  createWriteStream,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { openPromise } from 'yauzl';
import { packageRoot } from '../../package-root';
import { installedVersion, recordPgliteVersion } from './pglite-version';

/** The build makes this, because initdb takes seconds, and twice the memory that a running server does. */
export function emptyClusterFile(): string {
  return join(packageRoot, `apps/server/dist/empty-cluster-${installedVersion()}.zip`);
}

/** Unpacks PostgreSQL's files beside their place and renames them in, so a crash leaves all or nothing. */
export async function createCluster(cluster: string): Promise<void> {
  const draft = `${cluster}.unfinished`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft);
  const zip = await openPromise(emptyClusterFile());
  for await (const entry of zip.eachEntry()) {
    const path = join(draft, entry.fileName);
    if (entry.fileName.endsWith('/')) mkdirSync(path);
    else await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path));
  }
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
