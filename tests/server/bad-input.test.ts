import { expect, test } from 'vitest';
import { Guest, NEW_TABLE, request, roll, say } from '../support/guest';
import { Tab } from '../support/tab';
import { testServers } from '../support/test-server';

const serve = testServers();
const refusal = (code: string, message: RegExp = /\w+ \w+/) => ({
  error: { code, message: expect.stringMatching(message) },
});
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);

const BAD_COMMANDS: [command: unknown, status: number, code: string, message?: RegExp][] = [
  [null, 400, 'invalid'],
  ['chat.say', 400, 'invalid'],
  [[], 400, 'invalid'],
  [{ type: 'chat.say', text: 'No id' }, 400, 'invalid', /needs an id/],
  [say('Long id', { id: 'x'.repeat(65) }), 400, 'invalid', /64/],
  [{ id: 'x' }, 400, 'invalid', /needs a type/],
  [{ id: 'x', type: 'constructor' }, 400, 'invalid', /no command called/],
  [say('x', { text: 7 }), 400, 'invalid', /text/],
  [say('x', { extra: { 'a\0': 1 } }), 400, 'invalid', /cannot be saved/],
  [say(' \n '), 400, 'invalid', /Type a message/],
  [say('x'.repeat(4_001)), 400, 'invalid', /4,000/],
  [say('a\0b'), 400, 'invalid', /cannot be saved/],
  [say('half \ud83e'), 400, 'invalid', /cannot be saved/],
  [say('x', { id: '\udc00' }), 400, 'invalid', /cannot be saved/],
  [say('x', { extra: nested(100) }), 400, 'invalid', /nested/],
  [say('x', { extra: 'x'.repeat(1_000_000) }), 413, 'limit', /1,000,000 bytes/],
  [say('x', { to: [] }), 400, 'invalid', /whisper/],
  [say('x', { to: ['all'] }), 404, 'not-found'],
  [roll('2d'), 400, 'invalid'],
  [roll('d6', { visibility: 'secret' }), 400, 'invalid', /visibility/],
  [roll('d6', { fair: { hash: 1 } }), 400, 'invalid', /fair/],
  [roll('d6', { faces: [7] }), 422, 'against-the-rules', /7/],
  [roll('1001d6'), 422, 'limit', /1,000 dice/],
  [roll(`${'1+'.repeat(250)}1`), 422, 'limit', /500/],
  [{ id: 'x', type: 'table.lock', locked: true }, 403, 'forbidden', /GM/],
  [{ id: 'x', type: 'invite.replace', invite: 'player' }, 403, 'forbidden', /GM/],
  [{ id: 'x', type: 'entry.reveal', entryId: '1.0' }, 403, 'forbidden', /GM/],
];

test('a bad command is refused in words by either road, changes nothing and disturbs nobody', async () => {
  const { gm, ana, ben } = await (await serve()).table();
  const [view, anaTab, benTab] = [await gm.view(), await ana.tab(), await ben.tab()];
  for (const [command, status, code, message] of BAD_COMMANDS) {
    const which = JSON.stringify(command).slice(0, 140);
    const answer = await ana.post(command);
    expect([answer.status, answer.body], which).toEqual([status, refusal(code, message)]);
    expect(await anaTab.send(command), which).toEqual(refusal(code, message));
  }
  expect(await gm.view()).toEqual(view);
  expect(await anaTab.send(say('Still connected'))).toEqual({ seq: 4 });
  await benTab.update(4);
  expect(benTab.all('update')).toHaveLength(1);
});

test('a socket survives messages that are not commands at all', async () => {
  const { ana } = await (await serve()).table();
  const tab = await ana.tab();
  tab.socket.emit('command').emit('command', 1, 2, 3).emit('error', 'boo').emit('nonsense', {});
  expect(await tab.socket.emitWithAck('command')).toEqual(refusal('invalid'));
  expect(await tab.send(say('x', { extra: Buffer.alloc(8) }))).toEqual(refusal('invalid', /binary/));
  expect(await tab.send(say('Still connected'))).toEqual({ seq: 4 });
});

test('a spectator can send no command', async () => {
  const { spectator } = await (await serve()).table();
  expect(await spectator.post(say('Boo'))).toMatchObject({
    status: 403,
    body: refusal('forbidden', /Spectators/),
  });
  expect(await (await spectator.tab()).send(roll('d6'))).toEqual(refusal('forbidden', /Spectators/));
  expect((await spectator.view()).seq).toBe(3);
});

test('only a token of this table opens it', async () => {
  const { url, table } = await serve();
  const [{ tableId, gm, ana, invites }, other] = [await table(), await table()];
  const secretOf = ({ token }: Guest) => token.split('.').at(-1);
  const forged = [
    'nonsense',
    invites.player,
    `${tableId}.${gm.seatId}.${secretOf(ana)}`,
    `${tableId}.watch.${secretOf(other.spectator)}`,
    `nowhere.${gm.seatId}.${secretOf(gm)}`,
  ];
  for (const token of ['', ...forged, other.gm.token, other.spectator.token]) {
    const guest = new Guest(url, { tableId, seatId: null, token });
    const answers = await Promise.all([
      ...['', '/log', '/addresses'].map((route) => guest.request(route)),
      guest.post(say('Let me in')),
      guest.request('/links', { seatId: gm.seatId }),
    ]);
    expect(answers, token).toMatchObject(Array(5).fill({ status: 401, body: refusal('unauthorized') }));
  }
  for (const token of [undefined, 7, {}, ...forged]) {
    expect(await new Tab(url, token).refused).toMatchObject({ code: 'unauthorized' });
  }
  expect([(await gm.view()).seq, (await other.gm.view()).seq]).toEqual([3, 3]);
});

test('a bad request to open or join a table is refused in words', async () => {
  const { url, table } = await serve();
  const { tableId, gm, invites } = await table();
  const requests: [string, unknown, number, object][] = [
    ['api/tables', {}, 400, refusal('invalid')],
    ['api/tables', { ...NEW_TABLE, system: 'chess' }, 400, refusal('invalid', /wicked-grin/)],
    ['api/tables', { ...NEW_TABLE, name: 'x'.repeat(201) }, 400, refusal('invalid', /200/)],
    ['api/tables', { ...NEW_TABLE, gmName: 'a\0' }, 400, refusal('invalid', /cannot be saved/)],
    ['api/join', { name: 'Cy' }, 400, refusal('invalid', /invite/)],
    ['api/join', { invite: invites.player }, 400, refusal('invalid', /name/)],
    ['api/join', { invite: invites.player, name: '\u200b ' }, 400, refusal('invalid', /empty/)],
    ['api/join', { invite: invites.player, name: '\ud83e' }, 400, refusal('invalid', /cannot be saved/)],
    ['api/join', { invite: `${tableId}.wrong`, name: 'Cy' }, 404, refusal('not-found', /Ask the GM/)],
    ['api/join', { invite: 'nowhere.wrong', name: 'Cy' }, 404, refusal('not-found', /Ask the GM/)],
    ['api/invites/preview', { invite: '' }, 404, refusal('not-found', /Ask the GM/)],
    ['api/nothing', undefined, 404, refusal('not-found')],
    ['api/tables/%zz', undefined, 400, refusal('invalid')],
  ];
  for (const [route, body, status, expected] of requests) {
    const answer = await request(url, route, body);
    expect([answer.status, answer.body], `${route} ${JSON.stringify(body)}`).toEqual([status, expected]);
  }
  expect((await gm.view()).seq).toBe(3);
});

test('a request that cannot be read at all still gets a refusal in the usual shape', async () => {
  const { url } = await serve();
  const json = { 'content-type': 'application/json' };
  for (const [status, headers, body] of [
    [400, json, '{"name":'],
    [400, json, ''],
    [415, { 'content-type': 'application/xml' }, '<table/>'],
    [431, { ...json, cookie: 'x'.repeat(20_000) }, '{}'],
  ] as const) {
    const response = await fetch(`${url}api/tables`, { method: 'POST', headers, body });
    expect([response.status, await response.json()]).toEqual([status, refusal('invalid')]);
  }
});

test('a bad page size or cursor is refused', async () => {
  const { ana } = await (await serve()).table();
  for (const query of [
    'limit=0',
    'limit=201',
    'limit=ten',
    'limit=1.5',
    'before=x',
    'before=99999999999.0',
    'before=%00',
  ]) {
    expect(await ana.request(`/log?${query}`), query).toMatchObject({
      status: 400,
      body: refusal('invalid'),
    });
  }
});

test('text comes back exactly as it was typed, after a restart too', async () => {
  const server = await serve();
  const { invites, ben } = await server.table();
  const name = '🧙‍♀️ Zoë <b>';
  const messages = [
    '🧙'.repeat(4_000),
    `'); DROP TABLE entries; -- \\u0000 "\\" {a,b} $1 \u2028 \u0001 שלום`,
  ];
  const [witch, tab] = [await Guest.join(server.url, invites.player, name), await ben.tab()];
  for (const message of messages) {
    const { seq } = await witch.do(say(message));
    expect((await tab.update(seq)).entries).toMatchObject([{ message, author: { name } }]);
  }
  await server.close();
  const later = ben.at(await serve());
  expect(await later.chat()).toEqual(messages);
  expect((await later.view()).records).toContainEqual(expect.objectContaining({ type: 'seat', name }));
});
