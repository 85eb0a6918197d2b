import { defineEntry } from '@offcuff/rules';
import { FEATURES, rulebookOf } from '@offcuff/table';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { exported, imported, offer } from '../support/archives';
import { request, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';
import { posters } from '../tiny-feature/index';
import { candle } from '../tiny-game/rules';

const start = testServers();
const serve = () => start({}, { features: [...FEATURES, posters] });

const JACK = { outlaw: 'Jack', reward: 50, hideout: 'the old mill' };
const putUp = (gm: Guest, poster = JACK) => gm.do({ type: 'poster.putUp', ...poster });
const postersOf = async (guest: Guest) =>
  (await guest.view()).records.filter(({ type }) => type === 'poster').map(({ id, type, ...rest }) => rest);

test('a new feature’s record reaches everyone, and its secret field only the GM', async () => {
  const { gm, ana, spectator } = await (await serve()).table();
  const tab = await ana.tab();
  await putUp(gm);
  await tab.heard('update');
  expect(await postersOf(gm)).toEqual([JACK]);
  for (const other of [ana, spectator]) {
    expect(await postersOf(other)).toEqual([{ outlaw: 'Jack', reward: 50 }]);
    expect((await other.log()).at(-1).text).toBe('Wanted: Jack, for 50 coin.');
    expect(other.received.join()).not.toContain('mill');
  }
});

test('its command is undone after later play', async () => {
  const { gm } = await (await serve()).table();
  const [entry] = (await putUp(gm)).entries;
  await putUp(gm, { ...JACK, outlaw: 'Jill' });
  const { entries } = await gm.do({ type: 'entry.undo', entryId: entry.id });
  expect(entries).toMatchObject([{ id: entry.id, struck: true }]);
  expect(await postersOf(gm)).toEqual([{ ...JACK, outlaw: 'Jill' }]);
});

test('its records and entries travel in an archive, which a server without it refuses by name', async () => {
  const server = await serve();
  const { gm } = await server.table();
  await putUp(gm);
  const zip = await exported(gm);
  const copy = await imported(server.url, zip);
  expect(await postersOf(copy)).toEqual([JACK]);
  expect(await copy.log()).toEqual(await gm.log());
  expect((await offer((await start()).url, zip)).body.error.message).toContain('“poster”');
});

test('its command is in the API’s description', async () => {
  const { body } = await request((await serve()).url, 'api/openapi.json');
  expect(body.components.schemas['grim.command'].oneOf).toContainEqual(
    expect.objectContaining({ title: 'poster.putUp', required: expect.arrayContaining(Object.keys(JACK)) }),
  );
});

test('names that would clash are refused when they are defined', () => {
  const schema = z.object({ session: z.int() });
  expect(() => defineEntry({ kind: 'late', schema, text: () => '' })).toThrow('“session”');
  const characters = { ...candle.characters, sheet: z.object({ status: z.string() }) };
  expect(() => rulebookOf({ ...candle, characters })).toThrow('“status”');
  expect(() => rulebookOf(candle, [...FEATURES, posters, posters])).toThrow('poster is defined twice');
});
