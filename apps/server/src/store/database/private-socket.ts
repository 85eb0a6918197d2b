import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface PrivateSocketPath {
  /** For `server.listen` and `net.connect`. */
  path: string;
  /** Call once nothing listens there any more. */
  remove(): Promise<void>;
}

// A socket's whole path must fit in 104 bytes on macOS, and a longer one is cut short without a word.
const LONGEST_TEMP_FOLDER = 80;

/** A new local address: a Unix socket in a folder only this user can enter, or an unguessable named pipe. */
export async function privateSocketPath(): Promise<PrivateSocketPath> {
  if (process.platform === 'win32') {
    return { path: `\\\\.\\pipe\\offcuff-${randomUUID()}`, remove: () => Promise.resolve() };
  }
  const parent = Buffer.byteLength(tmpdir()) <= LONGEST_TEMP_FOLDER ? tmpdir() : '/tmp';
  const folder = await mkdtemp(join(parent, 'offcuff-'));
  return { path: join(folder, 's'), remove: () => rm(folder, { recursive: true, force: true }) };
}
