import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { exported, imported, textOf, type Json } from '../support/archives';
import { roll, seatTable, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

async function versionOf(gm: Guest): Promise<number> {
  return JSON.parse(textOf(unzipSync(await exported(gm)), 'offcuff.json')).version;
}

test.each(['wicked-grin', 'quick-and-dirty', 'grim'])(
  'a table of %s from 0.1.0 is still exported as version 1',
  async (gameId) => {
    const { url } = await serve();
    const gm = await imported(
      url,
      readFileSync(new URL(`../saves/0.1.0/${gameId}.offcuff.zip`, import.meta.url)),
    );
    await gm.do(roll('2d6'));
    expect(await versionOf(gm)).toBe(1);
  },
);

test('whatever 0.1.0 would drop or refuse makes an archive version 2, which opens here', async () => {
  const { url } = await serve();
  const { gm } = await seatTable(url);
  const idOf = async (type: string) => (await gm.view()).records.find((one: Json) => one.type === type)?.id;
  await gm.do({ type: 'scene.create', title: 'Crypt' });
  const sceneId = await idOf('scene');
  await gm.do({ type: 'map.blank', sceneId });
  await gm.do({ type: 'card.add', sceneId, kind: 'note', title: 'Debts' });
  expect(await versionOf(gm)).toBe(1);
  const plain = await exported(gm);

  for (const command of [
    { type: 'page.create', title: 'The mill' },
    { type: 'stage.write', recordId: sceneId, key: 'gmNotes', text: 'A trap' },
    { type: 'scene.setFolder', sceneIds: [sceneId], folder: 'Act 1' },
    { type: 'card.pin', cardId: await idOf('card') },
    { type: 'map.setSight', sceneId, mode: 'party' },
    { type: 'token.mark', sceneId, label: 'Pit', x: 5, y: 5, gmNotes: 'Deep' },
    { type: 'table.set', group: 'settings', key: 'approveNewcomers', value: true },
    { type: 'randomTable.save', name: 'Mood', dice: 'd2-2', rows: [{ from: -1, to: 0, text: 'Sour' }] },
  ]) {
    const copy = await imported(url, plain);
    await copy.do(command);
    expect([command.type, await versionOf(await imported(url, await exported(copy)))]).toEqual([
      command.type,
      2,
    ]);
  }
});

test('so does a line that the spectators share with only some of the seats', async () => {
  const { gm, ana } = await seatTable((await serve()).url);
  for (const title of ['Crypt', 'Hall']) await gm.do({ type: 'scene.create', title });
  const [crypt, hall] = (await gm.view()).records.filter(({ type }) => type === 'scene');
  await gm.do({ type: 'scene.show', sceneId: crypt?.id });
  await gm.do({ type: 'scene.send', sceneId: hall?.id, seatIds: [ana.seatId] });
  await gm.do({ type: 'card.add', sceneId: crypt?.id, kind: 'handout', title: 'A letter' });
  await gm.do({ type: 'scene.send', sceneId: null, seatIds: [ana.seatId] });
  for (const { id, type } of (await gm.view()).records)
    if (type === 'card') await gm.do({ type: 'card.delete', cardId: id });
  expect(textOf(unzipSync(await exported(gm)), 'records.jsonl')).not.toContain('whereabouts');
  expect(await versionOf(gm)).toBe(2);
});
