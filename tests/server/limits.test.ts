import { LIMITS } from '@offcuff/rules';
import { expect, onTestFinished, test } from 'vitest';
import { NEW_TABLE, request, say } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();
const LIMITED = { RATE_LIMITS: 'on' };

async function statuses(times: number, ask: (n: number) => Promise<{ status: number }>) {
  const counts: Record<number, number> = {};
  for (const { status } of await Promise.all(Array.from({ length: times }, (_, n) => ask(n)))) {
    counts[status] = (counts[status] ?? 0) + 1;
  }
  return counts;
}

test('a flood gets a burst of 60 and then 20 a second, while the rest of the table plays on', async () => {
  const server = await serve(LIMITED);
  const { ana, ben } = await server.table();
  const tab = await ana.tab();
  const flood = async (count: number) => {
    const answers = await Promise.all(Array.from({ length: count }, () => tab.send(say('Spam'))));
    return answers.filter((answer) => 'seq' in answer).length;
  };
  expect(await flood(300)).toBe(60);
  expect(await ana.post(say('By another road'))).toMatchObject({
    status: 429,
    body: { error: { code: 'rate-limited', message: expect.stringMatching(/60.*20 a second/) } },
  });
  expect((await ben.do(say('Unbothered'))).seq).toBe(64);
  server.clock.advance(1_000);
  expect(await flood(30)).toBe(20);
});

test('making and using seat links counts against the seat, since both write to the log', async () => {
  const { url, table } = await serve(LIMITED);
  const { ana } = await table();
  const invite = await ana.link();
  expect(await statuses(65, () => request(url, 'api/join', { invite }))).toEqual({ 201: 59, 429: 6 });
});

test('one address can open 60 tables an hour, whatever it claims to be forwarded for', async () => {
  const server = await serve(LIMITED);
  const open = (n: number) =>
    request(server.url, 'api/tables', NEW_TABLE, { 'x-forwarded-for': `192.0.2.${n}` });
  expect(await statuses(62, open)).toEqual({ 201: 60, 429: 2 });
  server.clock.advance(61_000);
  expect(await statuses(2, open)).toEqual({ 201: 1, 429: 1 });
});

test('one address can try 30 wrong invites a minute, and right ones cost nothing', async () => {
  const server = await serve(LIMITED);
  const { invites } = await server.table();
  const join = (invite: string) => () => request(server.url, 'api/join', { invite });
  expect(await statuses(40, join(invites.spectator))).toEqual({ 201: 40 });
  expect(await statuses(32, join('wrong'))).toEqual({ 404: 30, 429: 2 });
  expect(await statuses(1, join(invites.spectator))).toEqual({ 429: 1 });
  server.clock.advance(60_000);
  expect(await statuses(1, join(invites.spectator))).toEqual({ 201: 1 });
});

test('behind a trusted proxy, the address is the one that the proxy itself added', async () => {
  const { url } = await serve({ ...LIMITED, TRUST_PROXY: 'on' });
  const guess = (from: string) => request(url, 'api/join', { invite: 'wrong' }, { 'x-forwarded-for': from });
  expect(await statuses(31, (n) => guess(`198.51.100.${n}, 192.0.2.1`))).toEqual({ 404: 30, 429: 1 });
  expect((await guess('192.0.2.2')).status).toBe(404);
});

test('a table seats 50 players besides its GM, even when they all come at once', async () => {
  const { url, table } = await serve();
  const { invites } = await table();
  const join = (n: number) => request(url, 'api/join', { invite: invites.player, name: `Player ${n}` });
  expect(await statuses(50, join)).toEqual({ 201: 48, 422: 2 });
  expect((await join(51)).body.error).toEqual({ code: 'limit', message: expect.stringContaining('50') });
});

test('a spectator past the limit is told so, and the others stay', async () => {
  const { spectators } = LIMITS;
  expect(spectators).toBe(5_000);
  Object.assign(LIMITS, { spectators: 2 });
  onTestFinished(() => void Object.assign(LIMITS, { spectators }));

  const { ana, spectator } = await (await serve()).table();
  const [first] = [await spectator.tab(), await spectator.tab()];
  expect(await spectator.dial().heard('dismissed')).toMatchObject({ code: 'limit' });
  await (await ana.tab()).send(say('Full house'));
  first.socket.emit('resync');
  expect((await first.heard('snapshot', ({ seq }) => seq === 4)).you.role).toBe('spectator');
});
