import { mkdir, readdir, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderInUseError } from '../../errors';
import { scratchFolder } from '../../testing/database';
import { lockFolder } from './folder-lock';

test('of several that start together, no two get the folder, and it is free after release', async () => {
  const folder = await scratchFolder();
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
  const winners = outcomes.filter((outcome) => outcome.status === 'fulfilled');
  expect(winners).toHaveLength(1);

  await winners[0]?.value.release();
  expect(await readdir(join(folder, 'lock'))).toEqual([]);
});

test('an owner whose socket is out of sight, as in another container, is known by its heartbeat', async () => {
  const folder = await scratchFolder();
  const lock = await lockFolder(folder);
  onTestFinished(() => lock.release());
  const [claim = ''] = await readdir(join(folder, 'lock'));
  await writeFile(join(folder, 'lock', claim), join(folder, 'no-such-socket'));

  await expect(lockFolder(folder)).rejects.toThrow(FolderInUseError);
});

test.each([
  ['a moment ago', 0],
  ['before the clock was put back', 3_600_000],
])('a claim whose socket is gone and whose heart last beat %s is cleared', async (_when, ahead) => {
  const folder = await scratchFolder();
  const claim = join(folder, 'lock/left-behind');
  await mkdir(join(folder, 'lock'));
  await writeFile(claim, join(folder, 'no-such-socket'));
  await utimes(claim, new Date(), new Date(Date.now() + ahead));

  const lock = await lockFolder(folder);
  onTestFinished(() => lock.release());
  expect(await readdir(join(folder, 'lock'))).not.toContain('left-behind');
});
