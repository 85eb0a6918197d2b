import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fairDice } from '@offcuff/rules';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { altered, exported, imported, rollFairly, type Contents, type Json } from '../support/archives';
import { roll, seatTable } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';

let offcuff: OffcuffProcess;
let honest: Buffer;
let twiceExported: Buffer;

beforeAll(async () => {
  offcuff = await OffcuffProcess.start();
  const { gm, ana, ben } = await seatTable(offcuff.url);
  for (const guest of [ben, ana, ana]) await rollFairly(guest, 'd1000');
  await ana.do(roll('d6'));
  await ana.do(roll('d6', { visibility: 'blind' }));
  await gm.do({ type: 'seat.remove', seatId: ben.seatId });
  honest = await exported(gm);
  const copy = await imported(offcuff.url, honest);
  await rollFairly(copy, '2d6');
  twiceExported = await exported(copy);
  await offcuff.kill();
});
afterAll(() => offcuff.dispose());

async function verify(zip: Uint8Array) {
  const file = join(offcuff.dataDir, 'table.zip');
  await writeFile(file, zip);
  // Opening the database would fail on this.
  return offcuff.run(['verify', file], { DATABASE_URL: 'none' });
}

function showing(entry: Json, face: number): void {
  entry.working[0].faces = [face];
  entry.total = face;
}

test('an honest export passes, and says what could not be checked', async () => {
  const { code, stdout } = await verify(honest);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /3 {2}consistent\n +1 {2}not checkable: hidden\n +1 {2}not checkable: rolled with no proof/,
  );
});

test('so does the export of a table that was itself imported', async () => {
  expect(await verify(twiceExported)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('4  consistent'),
  });
});

test.each<[string, (last: Json, before: Json, contents: Contents) => unknown, string]>([
  ['a changed face', (last) => showing(last, (last.total % 1000) + 1), 'not the ones drawn'],
  ['a changed total', (last) => last.total++, 'its total'],
  [
    'a changed draw',
    (last) => {
      showing(last, (last.total % 1000) + 1);
      last.proof.draws = [[1000, last.total]];
    },
    'its draws do not follow',
  ],
  [
    'a secret made up to fit',
    (last) => {
      showing(last, fairDice('made up', 'n').roll(1000));
      last.proof = { secret: 'made up', nonce: 'n', draws: [[1000, last.total]] };
    },
    'its secret',
  ],
  [
    'a secret used twice',
    (last, before) => {
      showing(last, before.total);
      last.proof = before.proof;
    },
    'its secret',
  ],
  ['a proof taken off', (last) => delete last.proof, 'it has no proof'],
  ['no hashes', (_last, _before, contents) => (contents.seals = []), 'its secret'],
])('an export with %s fails', async (_what, tamper, words) => {
  const zip = altered(honest, (contents) => {
    const rolls = contents.log.map(({ full }) => full).filter(({ proof }) => proof);
    tamper(rolls.at(-1), rolls.at(-2), contents);
  });
  const { code, stdout } = await verify(zip);
  expect(stdout).toMatch(new RegExp(`FAILED entry 6\\.0: .*${words}`));
  expect(code).toBe(1);
});

test('a file that cannot be read has an exit code of its own', async () => {
  expect(await verify(honest.subarray(0, 200))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('damaged'),
  });
  expect(await offcuff.run(['verify', 'no such file'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no file'),
  });
  expect((await offcuff.run(['verify'])).code).toBe(2);
});
