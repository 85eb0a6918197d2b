import { createHash, createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { roll, say, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

async function publishedHash(reader: Guest, roller = reader): Promise<string> {
  const record = (await reader.view()).records.find(({ id }) => id === `dice:${roller.seatId}`);
  if (record?.type !== 'dice') throw new Error('No hash is published');
  return record.hash;
}

/** Follows docs/api.md, and shares no code with the server. */
function recompute(secret: string, nonce: string, dice: number[]): number[] {
  const words: number[] = [];
  let block = 0;
  return dice.map((sides) => {
    for (;;) {
      if (words.length === 0) {
        const bytes = createHmac('sha256', secret).update(`${nonce}:${block++}`).digest();
        for (let offset = 0; offset < 32; offset += 4) words.push(bytes.readUInt32BE(offset));
      }
      const word = words.shift() ?? 0;
      if (word < 2 ** 32 - (2 ** 32 % sides)) return (word % sides) + 1;
    }
  });
}

test('a spectator can recompute a public roll from the hash published before it', async () => {
  const { ana, spectator } = await (await serve()).table();
  const hash = await publishedHash(spectator, ana);
  await ana.do(roll('12d20', { fair: { hash, nonce: 'mine' } }));

  const entry = (await spectator.log()).at(-1);
  const secret = entry?.proof?.secret ?? '';
  const faces = recompute(secret, 'mine', Array(12).fill(20));
  expect(createHash('sha256').update(secret).digest('hex')).toBe(hash);
  expect(entry?.proof).toEqual({ secret, nonce: 'mine', draws: faces.map((face) => [20, face]) });
  expect(entry?.total).toBe(faces.reduce((sum, face) => sum + face));
});

test('the update that publishes a secret also publishes the next hash', async () => {
  const { ana, ben } = await (await serve()).table();
  const [hash, tab] = [await publishedHash(ana), await ben.tab()];
  await ana.do(roll('d6', { fair: { hash, nonce: 'n' } }));
  const next = await publishedHash(ana);
  expect(next).not.toBe(hash);
  expect((await tab.update(4)).put).toEqual([{ id: `dice:${ana.seatId}`, type: 'dice', hash: next }]);
});

test('a refusal that drew dice is committed and replaces the secret, so nonces cannot be shopped for', async () => {
  const { ana } = await (await serve()).table();
  const hash = await publishedHash(ana);
  const command = roll('d6/(d1-1)', { fair: { hash, nonce: 'n' } });
  const refused = await ana.post(command);
  expect(refused).toMatchObject({ status: 422, body: { error: { code: 'against-the-rules' } } });
  expect(await publishedHash(ana)).not.toBe(hash);

  expect((await ana.post(command)).body).toEqual(refused.body);
  expect((await ana.view()).seq).toBe(4);
  expect(await ana.log()).toHaveLength(3);
});

test('a command that draws nothing leaves the secret alone', async () => {
  const { ana } = await (await serve()).table();
  const fair = { hash: await publishedHash(ana), nonce: 'n' };
  await ana.do(say('No dice', { fair }));
  await ana.do(roll('d6', { fair, faces: [4] }));
  expect((await ana.post(roll('2d', { fair }))).status).toBe(400);
  expect(await publishedHash(ana)).toBe(fair.hash);
});

test.each(['gm', 'blind'])('a %s roll never comes from the secret, and has no proof', async (visibility) => {
  const server = await serve();
  const { gm, ana } = await server.table();
  const hash = await publishedHash(ana);
  server.dice.push(777);
  await ana.do(roll('d1000', { visibility, fair: { hash, nonce: 'n' } }));
  const entry = (await gm.log()).at(-1);
  expect(entry?.total).toBe(777);
  expect(entry).not.toHaveProperty('proof');
  expect(await publishedHash(ana)).toBe(hash);
});

test('a stale hash, another seat’s hash or none still rolls, with no proof', async () => {
  const { ana, ben } = await (await serve()).table();
  const stale = { hash: await publishedHash(ana), nonce: 'n' };
  await ana.do(roll('d6', { fair: stale }));
  for (const fair of [stale, { hash: await publishedHash(ben), nonce: 'n' }, undefined]) {
    const [entry] = (await ana.do(roll('d6', { fair }))).entries;
    expect(entry).toHaveProperty('total');
    expect(entry).not.toHaveProperty('proof');
  }
});

test('a retry with a new nonce gets the first dice', async () => {
  const { ana } = await (await serve()).table();
  const command = roll('10d1000', { fair: { hash: await publishedHash(ana), nonce: 'first' } });
  const first = await ana.do(command);
  expect(await ana.do({ ...command, fair: { hash: await publishedHash(ana), nonce: 'second' } })).toEqual(
    first,
  );
});
