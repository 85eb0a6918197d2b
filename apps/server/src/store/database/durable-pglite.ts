import fs from 'node:fs';
import { PGlite, type Extension } from '@electric-sql/pglite';
import type { DeathWatch } from './pglite-death';

/** The corner of Emscripten's file system that PGlite's types leave out. */
interface Runtime {
  NODEFS: {
    stream_ops: { fsync?: (stream: { nfd?: number; node: { mode: number } }) => number };
    tryFSOperation(operation: () => void): void;
  };
  FS: { isDir(mode: number): boolean };
}

function connectFsync({ NODEFS, FS }: Runtime): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }): number => {
    const unsupported = process.platform === 'win32' && FS.isDir(node.mode);
    if (nfd === undefined || unsupported) return 0;
    // This turns a failure into an errno, so that PostgreSQL does not acknowledge the commit.
    NODEFS.tryFSOperation(() => {
      fs.fsyncSync(nfd);
    });
    return 0;
  };
}

// An extension runs before PostgreSQL starts, so what crash recovery writes is flushed too.
const realFsync: Extension = {
  name: 'real-fsync',
  setup: (_pglite, options: { preRun: unknown[] }) =>
    Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, connectFsync] } }),
};

/** PGlite as shipped never calls fsync. This one does, once for each commit. */
export function startDurablePglite(folder: string, watch?: DeathWatch): Promise<PGlite> {
  return PGlite.create(folder, {
    extensions: { realFsync, ...(watch && { deathWatch: watch.extension }) },
    ...(watch && { onStderr: watch.onStderr }),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'fsync=on'],
      // The default, fdatasync, does nothing under Emscripten.
      ...['-c', 'wal_sync_method=fsync'],
      // A file of the log that is done with is removed, where it would be kept, with its old text, for reuse.
      ...['-c', 'wal_recycle=off'],
      // All of this is resident from the start. The system's own cache holds what does not fit.
      ...['-c', 'shared_buffers=32MB', '-c', 'wal_buffers=4MB'],
      // A tenth of the usual sample, because play waits for ANALYZE.
      ...['-c', 'default_statistics_target=10'],
      // All that Offcuff asks is found by key. Without fresh statistics the planner would rather read a
      // table's whole log and sort it than walk the index for one page.
      ...['-c', 'enable_seqscan=off', '-c', 'enable_bitmapscan=off'],
    ],
  });
}
