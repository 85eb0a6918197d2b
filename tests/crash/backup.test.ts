import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, inject, onTestFinished, test, vi } from 'vitest';
import { rollFairly, tableAsSeenBy } from '../support/archives';
import { Guest, say, seatTable } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';
import { createDatabase } from '../support/postgres';
import { formOf, plain, postTo } from '../support/uploads';

const postgresUrl = inject('postgresUrl');
let home: OffcuffProcess;
let table: Awaited<ReturnType<typeof seatTable>>;
let seen: unknown;
let link: string;
let file: string;

const failure = (words: string) => ({ code: 1, stderr: expect.stringContaining(words) });
const backups = () => readdir(join(home.dataDir, 'backups'));

beforeAll(async () => {
  home = await OffcuffProcess.start();
  table = await seatTable(home.url);
  await postTo(table.gm, 'maps', { body: formOf(await plain('red').png().toBuffer(), 'Crypt.png') });
  await table.ana.do(say('Psst', { to: [table.ben.seatId] }));
  link = await table.ana.link();
  seen = await everyonesView(home);
  file = join(home.dataDir, 'by hand.gz');
  expect(await home.run(['backup', file])).toMatchObject({ code: 0, stdout: expect.stringContaining(file) });
  await table.ana.do(say('After the backup'));
});
afterAll(() => home.dispose());

function everyonesView(server: OffcuffProcess) {
  return Promise.all([table.gm, table.ana, table.spectator].map((guest) => tableAsSeenBy(guest.at(server))));
}

async function expectRestored(server: OffcuffProcess): Promise<void> {
  await server.restart();
  expect(await everyonesView(server)).toEqual(seen);
  expect((await rollFairly(await Guest.join(server.url, link), 'd6')).entries[0]?.proof).toBeDefined();
  await Guest.join(server.url, table.invites.player, 'Cy');
}

test('backup and restore say what is wrong, and overwrite nothing', async () => {
  expect(await home.run(['backup', file])).toMatchObject(failure('already exists'));
  expect(await home.run(['backup', join(file, 'inside')])).toMatchObject(failure('Cannot write'));
  expect(await home.run(['backup'], { DATA_DIR: join(home.dataDir, 'none') })).toMatchObject(
    failure('no database'),
  );
  expect(await home.run(['restore'])).toMatchObject(failure('Say which'));
  expect(await home.run(['restore', `${file}.missing`])).toMatchObject(failure('Cannot read'));
  expect(await home.run(['restore', file, '--replace'])).toMatchObject(failure('Stop it'));
});

test.skipIf(!postgresUrl)(
  'a host moves to PostgreSQL with every token and link working, and can back up there',
  async () => {
    const away = await OffcuffProcess.prepare({ DATABASE_URL: await createDatabase(postgresUrl ?? '') });
    onTestFinished(() => away.dispose());
    expect(await away.run(['restore', file])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 table'),
    });
    const again = join(away.dataDir, 'again.gz');
    expect(await away.run(['backup', again])).toMatchObject({ code: 0 });
    expect(await away.run(['restore', again, '--replace'])).toMatchObject({ code: 0 });
    await expectRestored(away);
  },
);

test('a stopped host backs up, is replaced only when told to be, and backs itself up when it starts', async () => {
  await home.kill();
  expect(await home.run(['backup'])).toMatchObject({ code: 0 });
  expect(await home.run(['restore', file])).toMatchObject(failure('already holds 1 table'));
  expect(await home.run(['restore', file, '--replace'])).toMatchObject({ code: 0 });
  await expectRestored(home);
  const kinds = ['before-restore', 'daily', 'manual'].map((kind) => expect.stringMatching(`^${kind}-.*gz$`));
  await vi.waitFor(async () => expect((await backups()).sort()).toEqual(kinds), { timeout: 60_000 });
});
