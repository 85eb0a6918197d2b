// Run by the build, and never by the server.
import { createWriteStream, existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { PGlite } from '@electric-sql/pglite';
import { ZipFile } from 'yazl';
import { emptyClusterFile } from './create-cluster';

/** The corner of Emscripten's file system that PGlite's types leave out. */
interface Files {
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  stat(path: string): { mode: number };
  isDir(mode: number): boolean;
}

/** Zips the files of a PostgreSQL that has just been set up and shut down, unless this PGlite's are zipped already. */
export async function packEmptyCluster(): Promise<void> {
  const file = emptyClusterFile();
  if (existsSync(file)) return;
  const pglite = await PGlite.create({ initDbStartParams: ['-c', 'shared_buffers=32MB'] });
  const { FS } = pglite.Module as unknown as { FS: Files };
  await pglite.close();

  const zip = new ZipFile();
  function add(folder: string): void {
    for (const name of FS.readdir(`${PGlite.paths.PGDATA}/${folder}`).filter((one) => !one.startsWith('.'))) {
      const [path, inMemory] = [`${folder}${name}`, `${PGlite.paths.PGDATA}/${folder}${name}`];
      if (FS.isDir(FS.stat(inMemory).mode)) {
        zip.addEmptyDirectory(path);
        add(`${path}/`);
      } else {
        zip.addReadStreamLazy(path, (give) => give(null, Readable.from([FS.readFile(inMemory)])));
      }
    }
  }
  add('');
  zip.end();
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(zip.outputStream, createWriteStream(draft));
  renameSync(draft, file);
}
