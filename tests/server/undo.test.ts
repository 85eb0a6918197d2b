import { randomUUID } from 'node:crypto';
import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { exported, imported } from '../support/archives';
import type { Guest } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();
const plan = { traits: [{ name: 'Brawn', rating: 4 }] };

async function hero(gm: Guest) {
  const { entries } = await gm.do({ type: 'character.create', name: 'Mara', plan, anyway: true });
  const sheet = async () => (await gm.view()).records.find(({ type }) => type === 'character');
  const characterId = (await sheet())?.id;
  const coin = async (value: number) => {
    await gm.do({ type: 'chat.say', text: 'So that edits do not join' });
    return (await gm.do({ type: 'character.set', characterId, path: ['coin'], value })).entries[0];
  };
  return { joined: entries[0], characterId, sheet, coin };
}

test('a refusal names what is in the way, and another process takes it all back in one commit', async () => {
  const { gm } = await (await serve()).table();
  const { sheet, coin } = await hero(gm);
  const [first, second] = [await coin(5), await coin(7)];
  const undo = { type: 'entry.undo', entryId: first?.id };
  const { status, body } = await gm.post({ id: randomUUID(), ...undo });
  expect([status, body.error?.inTheWay]).toEqual([422, [{ seq: second?.seq, text: second?.text }]]);

  const again = gm.at(await serve());
  const { entries } = await again.do({ ...undo, also: [second?.seq] });
  expect(entries.map(({ struck }) => struck)).toEqual([true, true]);
  expect((await again.view()).records).toContainEqual({ ...(await sheet()), coin: 0 });
});

test('a replay reaches back to whatever a later undo took away', async () => {
  const { gm } = await (await serve()).table();
  const { characterId, sheet, coin } = await hero(gm);
  const first = await coin(5);
  const { entries } = await gm.do({ type: 'character.retire', characterId });
  await gm.do({ type: 'entry.undo', entryId: first?.id });
  await gm.do({ type: 'entry.undo', entryId: entries[0]?.id });
  expect(await sheet()).toMatchObject({ coin: 0, status: 'active' });
});

test('undo reaches as far as its limit, and past that says so', async () => {
  const server = await serve();
  const { gm, tableId } = await server.table();
  const { joined, coin } = await hero(gm);
  const edit = await coin(5);
  await server.database.pool.query(
    `INSERT INTO commits (table_id, seq, command_key, at, format, body)
     SELECT $1, seq, 'filler ' || seq, now(), 1, '{"type":"prompt.seen","seatId":null,"digest":"","changes":[]}'
     FROM generate_series($2::int + 1, $2::int + $3 - 1) AS seq`,
    [tableId, edit?.seq, LIMITS.undoReach],
  );
  const later = gm.at(await serve());
  const { body } = await later.post({ id: randomUUID(), type: 'entry.undo', entryId: joined?.id });
  expect(body.error).toMatchObject({ code: 'limit', message: expect.stringContaining('5,000') });
  await later.do({ type: 'entry.undo', entryId: edit?.id });
});

test('an imported table says where its past ends, and applying an old blind roll can be undone', async () => {
  const server = await serve();
  const { gm } = await server.table();
  const { characterId } = await hero(gm);
  await gm.do({ type: 'foe.create', name: 'Ogre', plan });
  const ogre = (await gm.view()).records.find((one) => 'name' in one && one.name === 'Ogre')?.id;
  await gm.do({ type: 'wicked-grin.conflict.start', heroes: [characterId], rivals: [ogre] });
  server.dice.push(4, 1, 1, 1, 1, 1, 1, 1);
  const { entries, seq } = await gm.do({
    type: 'roll.make',
    characterId,
    choice: {
      traitId: (await gm.view()).records.flatMap((one) =>
        one.id === characterId && 'traits' in one ? one.traits : [],
      )[0].id,
    },
    terms: { kind: 'conflict', characterId: ogre },
    visibility: 'blind',
  });
  const copy = await imported(server.url, await exported(gm));
  const [original, tab] = [await gm.tab(), await copy.tab()];
  expect(await original.heard('snapshot')).not.toHaveProperty('importedThrough');
  expect(await tab.heard('snapshot')).toMatchObject({ importedThrough: seq + 1 });

  const before = (await copy.view()).records;
  const applied = await copy.do({ type: 'roll.apply', entryId: entries[0]?.id });
  expect((await copy.view()).records).not.toEqual(before);
  await copy.do({ type: 'entry.undo', entryId: applied.entries.at(-1)?.id });
  expect((await copy.view()).records).toEqual(before);
  expect((await copy.log()).find(({ id }) => id === entries[0]?.id)?.consequences).toBeNull();
});
