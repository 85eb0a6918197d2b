/*
 * Each process files a claim in the folder, and only then looks for rivals, so of two that start together
 * at least one sees the other. A claim names a socket that its owner listens on. The kernel answers for
 * that socket, which a lock that merely expires cannot match: a killed owner is known dead at once, and a
 * suspended one (Ctrl-Z, a sleeping laptop) never loses its lock.
 */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode, FolderInUseError } from '../../errors';
import { privateSocketPath } from './private-socket';

export interface FolderLock {
  release(): Promise<void>;
}

const HEARTBEAT_MS = 1000;
const SILENCE_MS = 3500;
const ATTEMPTS = 5;
const LONGEST_BACKOFF_MS = 150;

export async function lockFolder(folder: string): Promise<FolderLock> {
  const claims = join(folder, 'lock');
  await mkdir(claims, { recursive: true });
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const name = randomUUID();
    const claim = await fileClaim(join(claims, name));
    let won = false;
    try {
      const rivals = (await readdir(claims)).filter((other) => other !== name);
      won = await clearIfAllDead(rivals.map((rival) => join(claims, rival)));
      if (won) return claim;
    } finally {
      if (!won) await claim.release();
    }
    // The rival may be starting too, and backing off from us.
    await sleep(Math.random() * LONGEST_BACKOFF_MS);
  }
  throw new FolderInUseError(folder);
}

async function fileClaim(file: string): Promise<FolderLock> {
  const address = await privateSocketPath();
  const listener = createServer((socket) => socket.destroy()).unref();
  const heartbeat = setInterval(() => {
    const now = new Date();
    utimes(file, now, now).catch(() => undefined);
  }, HEARTBEAT_MS).unref();

  async function release(): Promise<void> {
    clearInterval(heartbeat);
    listener.close();
    await address.remove();
    await rm(file, { force: true });
  }

  try {
    await once(listener.listen(address.path), 'listening');
    await writeFile(file, address.path);
  } catch (error) {
    await release();
    throw error;
  }
  return { release };
}

async function clearIfAllDead(claims: string[]): Promise<boolean> {
  for (const claim of claims) {
    if (await ownerLives(claim)) return false;
    await rm(claim, { force: true });
  }
  return true;
}

async function ownerLives(claim: string): Promise<boolean> {
  try {
    return (await answers(await readFile(claim, 'utf8'))) ?? (await stillBeats(claim));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return false;
    throw error;
  }
}

/** Undefined when the socket is out of sight: after a reboot, or from another container or user. */
async function answers(path: string): Promise<boolean | undefined> {
  if (path === '') return undefined;
  const socket = connect({ path });
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return errorCode(error) === 'ECONNREFUSED' ? false : undefined;
  } finally {
    socket.destroy();
  }
}

async function stillBeats(claim: string): Promise<boolean> {
  const lastBeat = (await stat(claim)).mtimeMs;
  const deadline = Math.min(lastBeat, Date.now()) + SILENCE_MS;
  while (Date.now() < deadline) {
    await sleep(100);
    if ((await stat(claim)).mtimeMs !== lastBeat) return true;
  }
  return false;
}
