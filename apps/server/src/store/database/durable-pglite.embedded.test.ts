import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testDataDir } from '../../testing/database';
import { startDurablePglite } from './durable-pglite';

test('each commit calls fsync once, and a read never does', async () => {
  const pglite = await startDurablePglite(join(await testDataDir(), 'database'));
  const fsync = vi.spyOn(fs, 'fsyncSync');
  onTestFinished(async () => {
    fsync.mockRestore();
    await pglite.close();
  });

  for (let commit = 1; commit <= 20; commit++) {
    await pglite.query('INSERT INTO tables (id) VALUES ($1)', [`table-${commit}`]);
    await pglite.query('SELECT * FROM tables');
    expect(fsync).toHaveBeenCalledTimes(commit);
  }
});
