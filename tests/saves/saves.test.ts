import { readFileSync, readdirSync } from 'node:fs';
import { SYSTEMS } from '@offcuff/rules/systems';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { imported, linesOf, rollFairly, tableAsSeenBy, type Json } from '../support/archives';
import { Guest } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();
const saves = readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('.zip'));

test.each(SYSTEMS.map(({ info }) => info.id))('there is a save of %s', (gameId) => {
  expect(saves).toContainEqual(expect.stringMatching(`^${gameId}-\\d`));
});

// If this fails, teach the importer the old shape. People have archives just like these.
test.each(saves)('%s opens with all that it held, and can be played on', async (name) => {
  const { url } = await serve();
  const zip = readFileSync(new URL(name, import.meta.url));
  const files = unzipSync(zip);
  const gm = await imported(url, zip);
  const { records, log, images } = await tableAsSeenBy(gm);

  const known = ({ id, type, name, title }: Json) => [id, type, type === 'prompt' ? null : (name ?? title)];
  expect(records.map(known)).toEqual(linesOf(files, 'records.jsonl').map(known));
  expect(log.map(({ id, text }) => [id, text])).toEqual(
    linesOf(files, 'log.jsonl').map(({ full }) => [full.id, full.text]),
  );
  expect(
    Object.values(images)
      .map((hash) => `images/${hash}.webp`)
      .sort(),
  ).toEqual(
    Object.keys(files)
      .filter((path) => path.startsWith('images/'))
      .sort(),
  );

  const seat = records.find((record) => record.type === 'seat' && record.role === 'player');
  await rollFairly(await Guest.join(url, await gm.link(seat?.id)), '2d6');
  await gm.do({ type: 'prompt.answer', promptId: records.find(({ type }) => type === 'prompt')?.id });
  await gm.do({ type: 'session.start' });
});
