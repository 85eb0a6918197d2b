import { randomBytes } from 'node:crypto';
import { LIMITS } from '@offcuff/rules';
import { expect, onTestFinished, test } from 'vitest';
import { exported, imported } from '../support/archives';
import { testServers } from '../support/test-server';
import { formOf, plain, postTo } from '../support/uploads';

const serve = testServers();
const { archive } = LIMITS;

/** Scales a limit down, so that a small table stands for one of gigabytes. */
function lower(limits: object, lowered: object): void {
  const before = { ...limits };
  onTestFinished(() => void Object.assign(limits, before));
  Object.assign(limits, lowered);
}

async function withPage(text: string) {
  const { url, table } = await serve();
  const { gm } = await table();
  const body = formOf(await plain('red').png().toBuffer(), 'face.png');
  const { imageId } = (await postTo<{ imageId: string }>(gm, 'pictures', { body })).body;
  await gm.do({ type: 'page.create', title: 'Lore', text, pictures: [{ name: 'face.png', imageId }] });
  return { url, gm };
}

test.each([
  ['texts', archive.texts, { megabytes: 0.09 }],
  ['records', archive.records, { megabytes: 0.0001 }],
  ['zip', archive, { megabytes: 0.05 }],
  ['files', archive, { files: 5 }],
])(
  'a table whose %s no import would take is refused, and pointed to a backup',
  async (_, limits, lowered) => {
    const { gm } = await withPage(randomBytes(50_000).toString('hex'));
    lower(limits, lowered);
    await expect(exported(gm)).rejects.toThrow(/too large to export.*backup/);
  },
);

test.each([
  ['texts', archive.texts, 0.15],
  ['log', archive.log, 0.0001],
  ['zip', archive, 0.002],
])('an export whose %s proves too large on the way is not finished', async (_, limits, megabytes) => {
  const { gm } = await withPage('"'.repeat(100_000));
  lower(limits, { megabytes });
  await expect(exported(gm)).rejects.toThrow();
});

test('texts count by what they take in the zip, and a table that just fits comes back', async () => {
  const { url, gm } = await withPage('lore '.repeat(20_000));
  lower(archive.texts, { megabytes: 0.101 });
  lower(archive, { megabytes: 0.05 });
  await imported(url, await exported(gm));
});
