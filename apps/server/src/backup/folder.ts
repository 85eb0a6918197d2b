import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UNFINISHED } from './file';

const EXTENSION = '.jsonl.gz';

/** How many of each kind are kept. Manual backups are never deleted. */
const KEPT = { daily: 5, 'before-migration': 3, 'before-restore': Infinity, manual: Infinity };

export type BackupKind = keyof typeof KEPT;

function folderIn(dataDir: string): string {
  return join(dataDir, 'backups');
}

export function backupPath(dataDir: string, kind: BackupKind, now: number): string {
  // Windows allows no colon in a name.
  return join(folderIn(dataDir), `${kind}-${new Date(now).toISOString().replaceAll(':', '')}${EXTENSION}`);
}

async function namesIn(dataDir: string, kind: BackupKind): Promise<string[]> {
  const names = await readdir(folderIn(dataDir)).catch(() => []);
  return names.filter((name) => name.startsWith(`${kind}-`)).sort();
}

/** When each backup of a kind was made, oldest first. */
export async function backupTimes(dataDir: string, kind: BackupKind): Promise<number[]> {
  return (await namesIn(dataDir, kind)).flatMap((name) => {
    const time = Date.parse(
      name.slice(kind.length + 1, -EXTENSION.length).replace(/T(\d\d)(\d\d)/, 'T$1:$2:'),
    );
    return name === backupPath('', kind, time || 0).slice(folderIn('').length + 1) ? time : [];
  });
}

/** Call after a backup of this kind has been written, never before. */
export async function prune(dataDir: string, kind: BackupKind, justMade: number): Promise<void> {
  // The backup just made is always kept, even if the clock has been put back and it looks the oldest.
  const others = (await backupTimes(dataDir, kind)).filter((time) => time !== justMade);
  for (const time of others.slice(0, Math.max(0, others.length + 1 - KEPT[kind])))
    await rm(backupPath(dataDir, kind, time), { force: true });
  for (const name of await namesIn(dataDir, kind))
    if (name.endsWith(UNFINISHED)) await rm(join(folderIn(dataDir), name), { force: true });
}
