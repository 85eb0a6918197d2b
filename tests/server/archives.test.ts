import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { exported, imported, offer, rollFairly, tableAsSeenBy, textOf } from '../support/archives';
import { Guest, NEW_TABLE, request, roll, say } from '../support/guest';
import { GAME_IDS, playedTable } from '../support/played-table';
import { gate, testServers } from '../support/test-server';
import { call, refusal } from '../support/uploads';

const serve = testServers();

describe.each(GAME_IDS)('a played table of %s', (gameId) => {
  test('comes back with equal records, log and images, and is played on', async () => {
    const server = await serve();
    const { gm, ana } = await playedTable(server, gameId);
    const before = await tableAsSeenBy(gm);
    const copy = await imported(server.url, await exported(gm));
    expect(await tableAsSeenBy(copy)).toEqual(before);
    expect(Object.entries(before.images).filter(([id, hash]) => id === hash)).toHaveLength(5);

    const { seq } = await copy.view();
    const back = await Guest.join(server.url, await copy.link(ana.seatId));
    const [was, is] = [await tableAsSeenBy(ana), await tableAsSeenBy(back)];
    expect(is.records).toEqual(was.records.filter(({ type }) => type !== 'saved-rolls'));
    expect(is.log.filter((entry) => entry.seq < seq)).toEqual(
      was.log.filter(({ message }) => message !== 'Between the two of us'),
    );

    expect((await rollFairly(back, '2d6')).entries[0]?.proof).toBeDefined();
    await copy.do({
      type: 'prompt.answer',
      promptId: before.records.find(({ type }) => type === 'prompt')?.id,
    });
    expect(await tableAsSeenBy(gm)).toEqual(before);
  });
});

test('an export holds no credential, unpublished secret, deleted text or whisper between others', async () => {
  const server = await serve();
  const { gm, ana, ben } = await playedTable(server, 'wicked-grin');
  const files = unzipSync(await exported(gm));
  const everything = Object.keys(files)
    .map((path) => textOf(files, path))
    .join();

  const stored = (await server.real.commitsAfter(gm.tableId, 0)).flatMap(({ body }) =>
    body.changes.flatMap(({ after }) => after ?? []),
  );
  const published = JSON.stringify((await gm.log()).map(({ proof }) => proof));
  const secrets = stored.flatMap((record) => {
    if (record.type === 'keys') return [...record.tokens, ...record.links.map(({ hash }) => hash)];
    if (record.type === 'invites') return [record.player, record.spectator, record.signingKey];
    return record.type === 'dice' && !published.includes(record.secret) ? record.secret : [];
  });
  expect(secrets.length).toBeGreaterThan(15);
  const words = ['Between the two of us', 'Better left unsaid', 'Ana’s own formula', '"memo"'];
  expect(
    [...secrets, gm.token, ana.token, ben.token, ...words].filter((one) => everything.includes(one)),
  ).toEqual([]);
  expect(everything).toContain('For the GM’s ears');
});

test('only a GM can export, and the file is named after the table', async () => {
  const { gm, ana, spectator } = await (await serve()).table();
  expect(await ana.request('/export')).toMatchObject(refusal(403, 'Only the GM'));
  expect((await spectator.request('/export')).status).toBe(403);
  const { headers } = await call(gm, 'export');
  expect(headers.get('content-type')).toBe('application/zip');
  expect(headers.get('content-disposition')).toContain('Friday.offcuff.zip');
});

test('old tokens and invites do not open the copy, and its new invites do', async () => {
  const { url, table } = await serve();
  const { gm, ana, invites, tableId } = await table();
  const { status, body } = await offer(url, await exported(gm));
  expect(status).toBe(201);
  const moved = (code: string) => code.replace(tableId, body.tableId);
  for (const { seatId, token } of [gm, ana])
    expect((await new Guest(url, { ...body, seatId, token: moved(token) }).request('')).status).toBe(401);
  expect((await request(url, 'api/join', { invite: moved(invites.player), name: 'Cy' })).status).toBe(404);
  await (await Guest.join(url, body.invites.player, 'Cy')).do(say('Hello'));
  await (await Guest.join(url, body.invites.spectator)).view();
});

test('a co-GM’s export opens in their own seat, from which the first GM can be let back in', async () => {
  const { url, table } = await serve();
  const { gm, ana, ben } = await table();
  await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
  await gm.do(say('Not for Ana', { to: [ben.seatId] }));
  const copy = await imported(url, await exported(ana));
  expect(copy.seatId).toBe(ana.seatId);
  expect(await (await Guest.join(url, await copy.link(gm.seatId))).chat()).toEqual([]);
});

test('what happened before an import cannot be undone or corrected, and what happens after can', async () => {
  const server = await serve();
  const { gm } = await playedTable(server, 'quick-and-dirty');
  const characterId = (await gm.view()).records.find(({ type }) => type === 'character')?.id;
  const rename = (value: string) => ({ type: 'character.set', characterId, path: ['name'], value });
  await gm.do(rename('Before'));
  const copy = await imported(server.url, await exported(gm));
  const log = await copy.log();

  const [edit] = (await copy.do(rename('After'))).entries;
  await copy.do({ type: 'entry.undo', entryId: edit?.id });
  expect((await copy.view()).records).toContainEqual(
    expect.objectContaining({ id: characterId, name: 'Before' }),
  );
  const rolls = log.filter(({ kind, struck, superseded }) => kind === 'roll' && !struck && !superseded);
  for (const [type, entry] of [
    ['entry.undo', log.at(-1)],
    ['entry.undo', rolls.find(({ proof }) => proof)],
    ['roll.correct', rolls.at(-1)],
  ] as const) {
    const answer = await copy.post({ id: `${type} ${entry?.id}`, type, entryId: entry?.id });
    expect(answer).toMatchObject(refusal(422, 'before this table was imported'));
  }
  await copy.do({
    type: 'chat.delete',
    entryId: log.findLast(({ kind, deletedBy }) => kind === 'chat' && !deletedBy)?.id,
  });
  await copy.do({ type: 'entry.reveal', entryId: log.findLast(({ privacy }) => privacy === 'blind')?.id });
});

test('a long log is read in pages, up to the commit that was newest when the export began', async () => {
  const { url, table, faults, real } = await serve();
  const { gm, ana } = await table();
  for (let count = 0; count < 520; count++) await ana.do(say(`Line ${count}`));
  const before = await gm.log();
  const reading = gate();
  faults.wholeEntries = async (...query) => (await reading.pass(), real.wholeEntries(...query));
  const zip = exported(gm);
  await reading.reached;
  await ana.do(roll('d6'));
  reading.open();
  expect(await (await imported(url, await zip)).log()).toEqual(before);
});

test('an export is broken off, not cut short, if the table is deleted under it', async () => {
  const { table, faults, real } = await serve({ LOG_LEVEL: 'silent' });
  const { gm } = await table();
  faults.wholeEntries = async (...query) => (await real.markDeleted(gm.tableId), real.wholeEntries(...query));
  await expect(exported(gm)).rejects.toThrow();
});

test('importing needs the host key, and counts as opening a table', async () => {
  const zip = await exported((await (await serve()).table()).gm);
  const { url } = await serve({ HOST_KEY: 'sésame', RATE_LIMITS: 'on' });
  expect(await offer(url, zip)).toMatchObject(refusal(403, 'host key'));
  expect(await offer(url, zip, 'wrong')).toMatchObject(refusal(403, 'host key'));
  expect((await offer(url, zip, 'sésame')).status).toBe(201);
  for (let count = 1; count < 60; count++)
    await request(url, 'api/tables', { ...NEW_TABLE, hostKey: 'sésame' });
  expect(await offer(url, zip, 'sésame')).toMatchObject(refusal(429, '60 tables an hour'));
});

test('a table being imported cannot be reached, and one whose import died is swept away', async () => {
  const { url, table, faults, real, database, archives } = await serve({ LOG_LEVEL: 'silent' });
  const zip = await exported((await table()).gm);
  const unready = () =>
    database.prisma.table.findMany({ where: { ready: false, importingAt: { not: null } } });
  // As if the process had died just before the flip, with no chance to clear up.
  faults.finishImport = faults.markDeleted = () => Promise.reject(new Error('Dead'));
  expect((await offer(url, zip)).status).toBe(500);
  const [{ id } = expect.unreachable()] = await unready();
  expect((await real.heads([id])).size).toBe(0);
  await expect(real.commitsAfter(id, 0)).rejects.toThrow();

  if (real.shared) {
    await archives.sweep();
    expect(await unready(), 'another process may still be at work on it').toHaveLength(1);
    await database.prisma.table.update({ where: { id }, data: { importingAt: new Date(0) } });
  }
  await archives.sweep();
  expect(await unready()).toEqual([]);
  expect(await database.prisma.entry.count({ where: { tableId: id } })).toBe(0);
});
