import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UNFINISHED } from './file';

const EXTENSION = '.jsonl.gz';

/** How many of each kind are kept. Those that somebody asked for are theirs to delete. */
const KEPT = { daily: 5, 'before-migration': 3, 'before-restore': Infinity, manual: Infinity };

export type Occasion = keyof typeof KEPT;

function folderIn(dataDir: string): string {
  return join(dataDir, 'backups');
}

export function backupPath(dataDir: string, occasion: Occasion, now: number): string {
  // Windows allows no colon in a name.
  return join(
    folderIn(dataDir),
    `${occasion}-${new Date(now).toISOString().replaceAll(':', '')}${EXTENSION}`,
  );
}

async function namesIn(dataDir: string, occasion: Occasion): Promise<string[]> {
  const names = await readdir(folderIn(dataDir)).catch(() => []);
  return names.filter((name) => name.startsWith(`${occasion}-`)).sort();
}

/** When each backup of a kind was made, oldest first. */
export async function backupTimes(dataDir: string, occasion: Occasion): Promise<number[]> {
  return (await namesIn(dataDir, occasion)).flatMap((name) => {
    const time = Date.parse(
      name.slice(occasion.length + 1, -EXTENSION.length).replace(/T(\d\d)(\d\d)/, 'T$1:$2:'),
    );
    return name === backupPath('', occasion, time || 0).slice(folderIn('').length + 1) ? time : [];
  });
}

/** Call after a backup of this kind has been written, never before. */
export async function prune(dataDir: string, occasion: Occasion, justMade: number): Promise<void> {
  // A clock that has been put back must not cost the newest backup.
  const others = (await backupTimes(dataDir, occasion)).filter((time) => time !== justMade);
  for (const time of others.slice(0, Math.max(0, others.length + 1 - KEPT[occasion])))
    await rm(backupPath(dataDir, occasion, time), { force: true });
  for (const name of await namesIn(dataDir, occasion))
    if (name.endsWith(UNFINISHED)) await rm(join(folderIn(dataDir), name), { force: true });
}
