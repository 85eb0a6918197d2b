import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { strToU8, zipSync } from 'fflate';
import { seatTable, type Guest } from '../../tests/support/guest';
import { prose } from '../campaign/tables';

const PAGE_LENGTH = 3_000;
const ROLL_FOR = 500;

export interface ImportFigures {
  /** How long the import took. All three are in milliseconds. */
  took: number;
  /** The slowest roll at another table meanwhile. */
  longestWait: number;
  /** The same over as long a time with no import, which is what the machine adds by itself. */
  longestIdleWait: number;
}

function vaultOf(pages: number): Buffer {
  const files = Array.from({ length: pages }, (_, page): [string, Uint8Array] => [
    `Vault/Folder ${page % 20}/Page ${page}.md`,
    strToU8(
      `---\naliases: [Leaf ${page}]\n---\n${prose(PAGE_LENGTH)}\n\n%%A secret%% [[Page ${page + 1}|The next]]`,
    ),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files)));
}

async function longestRollUntil(neighbour: ChildProcess, isOver: () => boolean): Promise<number> {
  let longest = 0;
  while (!isOver()) {
    neighbour.send(ROLL_FOR);
    const [times] = (await once(neighbour, 'message')) as [number[]];
    longest = Math.max(longest, ...times);
  }
  return longest;
}

async function timedImport(gm: Guest, vault: Buffer): Promise<number> {
  const start = performance.now();
  const body = new FormData();
  body.append('file', new Blob([new Uint8Array(vault)]), 'Vault.zip');
  const headers = { authorization: `Bearer ${gm.token}` };
  const answer = await fetch(new URL(`api/tables/${gm.tableId}/notes`, gm.url), {
    method: 'POST',
    headers,
    body,
  });
  if (!answer.ok) throw new Error(await answer.text());
  return performance.now() - start;
}

/** Imports a vault into a new table on the server at `url`, while another table rolls. */
export async function importMeanwhile(url: string, pages = 1_000): Promise<ImportFigures> {
  const [{ gm }, vault] = [await seatTable(url), vaultOf(pages)];
  const neighbour = fork(new URL('../sight/neighbour.ts', import.meta.url), [url]);
  try {
    await once(neighbour, 'message');
    let isImported = false;
    const [took, longestWait] = await Promise.all([
      timedImport(gm, vault).finally(() => (isImported = true)),
      longestRollUntil(neighbour, () => isImported),
    ]);
    const end = performance.now() + took;
    return {
      took,
      longestWait,
      longestIdleWait: await longestRollUntil(neighbour, () => performance.now() > end),
    };
  } finally {
    neighbour.kill();
  }
}
