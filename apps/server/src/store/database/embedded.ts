import { constants, existsSync } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { errorCode, StartupError } from '../../errors';
import { lockFolder, type FolderLock } from './folder-lock';
import { pglitePool } from './pglite-pool';
import { PgliteSupervisor } from './pglite-supervisor';
import type { StartWorker } from './pglite-thread';
import { checkPgliteVersion } from './pglite-version';
import type { Connection } from './pool';
import { privateSocketPath } from './private-socket';
import { watchForSilence, type Patience } from './silence';

// No network can fail here, and a slow laptop may need many seconds for one large row.
const PATIENCE: Patience = { suspectMs: 3_000, giveUpMs: 60_000 };

export function clusterIn(dataDir: string): string {
  return resolve(dataDir, 'database');
}

export async function connectEmbedded(
  dataDir: string,
  patience = PATIENCE,
  startWorker?: StartWorker,
): Promise<Connection> {
  const undoSteps: (() => Promise<void>)[] = [];
  async function close(): Promise<void> {
    for (const undo of undoSteps.splice(0).reverse()) await undo();
  }

  try {
    const lock = await claimDataFolder(resolve(dataDir));
    undoSteps.push(() => lock.release());

    const cluster = clusterIn(dataDir);
    if (existsSync(cluster)) checkPgliteVersion(cluster);

    const socket = await privateSocketPath();
    undoSteps.push(() => socket.remove());

    const pglite = new PgliteSupervisor({ cluster, socketPath: socket.path }, patience.giveUpMs, startWorker);
    await pglite.start();
    undoSteps.push(() => pglite.stop());

    const pool = pglitePool(socket.path, () => pglite.ready());
    const isSilent = watchForSilence(pool, patience, () => pglite.restart());
    undoSteps.push(() => pool.end());

    return { pool, keepsSession: true, isSilent, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function claimDataFolder(folder: string): Promise<FolderLock> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    return await lockFolder(folder);
  } catch (cause) {
    const code = errorCode(cause);
    if (code === undefined) throw cause;
    const { path = folder } = cause as NodeJS.ErrnoException;
    throw new StartupError(
      `Cannot write to ${path} (${code}). Fix its permissions, or set DATA_DIR to a folder you can write to.`,
      { cause },
    );
  }
}
