import { readFileSync, readdirSync } from 'node:fs';
import { Api, upload } from '@offcuff/client';
import { SYSTEMS } from '@offcuff/rules/systems';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PRESETS } from '../../packages/rules/src/systems/custom/presets';
import {
  exported,
  imported,
  linesOf,
  rollFairly,
  tableAsSeenBy,
  textOf,
  type Files,
} from '../support/archives';
import { Guest, NEW_TABLE, request } from '../support/guest';
import { call } from '../support/uploads';
import { testServers } from '../support/test-server';

const serve = testServers();
const files = readdirSync(new URL('.', import.meta.url), { recursive: true, encoding: 'utf8' });
const saves = files.filter((name) => name.endsWith('.zip') && !name.endsWith('.adventure.zip'));

const gameIds = SYSTEMS.flatMap(({ info, readDefinition }) =>
  readDefinition ? PRESETS.map(({ id }) => `${info.id}-${id}`) : info.id,
);

const read = (name: string) => readFileSync(new URL(name, import.meta.url));

function pagesAndSounds(parts: Files) {
  return {
    texts: new Set(linesOf(parts, 'texts.jsonl').map(({ text }) => text)),
    sounds: Object.fromEntries(Object.entries(parts).filter(([path]) => path.startsWith('sounds/'))),
  };
}

test.each(gameIds)('there is a save of %s', (gameId) => {
  expect(saves).toContainEqual(expect.stringMatching(`^${gameId}-\\d`));
});

// If this fails, teach the importer the old shape. People have archives just like these.
test.each(saves)('%s opens with all that it held, and can be played on', async (name) => {
  const { url } = await serve();
  const zip = read(name);
  const parts = unzipSync(zip);
  const gm = await imported(url, zip);
  const { records, log, images } = await tableAsSeenBy(gm);

  const again = unzipSync(await exported(gm));
  for (const part of ['records.jsonl', 'log.jsonl'])
    expect(linesOf(again, part)).toMatchObject(linesOf(parts, part));
  expect(pagesAndSounds(again)).toEqual(pagesAndSounds(parts));
  expect(log).toMatchObject(linesOf(parts, 'log.jsonl').map(({ full }) => full));
  expect(records.map(({ id }) => id)).toEqual(linesOf(parts, 'records.jsonl').map(({ id }) => id));
  expect(
    Object.values(images)
      .map((hash) => `images/${hash}.webp`)
      .sort(),
  ).toEqual(
    Object.keys(parts)
      .filter((path) => path.startsWith('images/'))
      .sort(),
  );

  const seat = records.find((record) => record.type === 'seat' && record.role === 'player');
  await rollFairly(await Guest.join(url, await gm.link(seat?.id)), '2d6');
  await gm.do({ type: 'prompt.answer', promptId: records.find(({ type }) => type === 'prompt')?.id });
  await gm.do({ type: 'session.start' });
});

/** A new table for a file. A game that a GM defined has its definition's file beside that one. */
async function tableFor(url: string, name: string, system: string): Promise<Guest> {
  const definition = name.replace(/\w+\.\w+$/, 'game.json');
  const game = files.includes(definition) ? JSON.parse(String(read(definition))) : undefined;
  const gm = new Guest(url, (await request(url, 'api/tables', { ...NEW_TABLE, system, game })).body);
  if (game) expect((await gm.view()).records).toContainEqual(expect.objectContaining({ game }));
  return gm;
}

test.each(files.filter((name) => name.endsWith('.adventure.zip')))(
  '%s is brought into a table, and opens whole as a new one',
  async (name) => {
    const { url } = await serve();
    const parts = unzipSync(read(name));
    const gm = await tableFor(url, name, JSON.parse(textOf(parts, 'offcuff.json')).system);
    const { value } = await upload(
      new Api(url),
      { kind: 'adventure', token: gm.token },
      new Blob([read(name)]),
    );
    expect(value?.leftOut).toBe('To get its 1 pinned card too, import the file as a new table.');
    await gm.request(`/adventures/${value?.adventureId}`, { partIds: value?.parts.map(({ id }) => id) });

    const again = unzipSync(await exported(gm));
    const types = (all: Files) =>
      linesOf(all, 'records.jsonl')
        .map(({ type }) => type)
        .sort();
    expect([...types(again), 'card'].sort()).toEqual(types(parts));
    expect(types(unzipSync(await exported(await imported(url, read(name)))))).toEqual(types(parts));
    expect(pagesAndSounds(again)).toEqual(pagesAndSounds(parts));
  },
);

test.each(files.filter((name) => name.endsWith('.character.json')))('%s comes in whole', async (name) => {
  const { url } = await serve();
  const file = JSON.parse(String(read(name)));
  const gm = await tableFor(url, name, file.system);
  await gm.do({ type: 'character.import', file });
  const { id } = (await gm.view()).records.find(({ type }) => type === 'character');
  // A portrait is uploaded apart from the command, items get new ids, and a table keeps its own form of a skill.
  const withoutIds = (value: unknown) =>
    JSON.parse(
      JSON.stringify(value, (key, inner) =>
        ['id', 'portrait', 'luggage'].includes(key) ? undefined : inner,
      ),
    );
  expect(await (await call(gm, `characters/${id}/file`)).json()).toMatchObject(withoutIds(file));
});
