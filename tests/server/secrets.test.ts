import { expect, test } from 'vitest';
import { Guest, roll, say } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

/** Has a guest read the table in every way there is, and gives all that they have ever been sent. */
async function everythingSentTo(guest: Guest): Promise<string> {
  await guest.view();
  await guest.log();
  for (let page = await guest.page('limit=1'); page.before;)
    page = await guest.page(`limit=1&before=${page.before}`);
  await guest.request('/addresses');
  await (await guest.tab()).flush();
  return guest.received.join('\n');
}

test('every secret reaches those entitled to it, and is in no frame or response of anyone else', async () => {
  const server = await serve();
  const { tableId, invites, gm, ana, ben, spectator } = await server.table();
  const people = { gm, ana, ben, spectator };
  const tabs = {
    gm: await gm.tab(),
    ana: await ana.tab(),
    ben: await ben.tab(),
    spectator: await spectator.tab(),
  };

  await tabs.ana.send(say('whisper-ana-to-gm', { to: [gm.seatId] }));
  await ben.do(say('whisper-ben-to-ana', { to: [ana.seatId] }));
  await gm.do(say('whisper-gm-to-ben', { to: [ben.seatId] }));
  await ben.do(say('spoken-aloud'));
  server.dice.push(111_111, 222_222, 333_333, 444_444, 555_555);
  await tabs.ana.send(roll('d1000000', { visibility: 'gm' }));
  const blind = roll('d1000000', { visibility: 'blind' });
  await ana.do(blind);
  await tabs.ben.send(roll('d1000000', { visibility: 'blind' }));
  await gm.do(roll('d1000000', { visibility: 'gm' }));
  await ana.do(roll('d1000000'));
  server.dice.length = 0;
  await ana.do(blind);
  const [gmLink, rescueLink, anaLink] = [await gm.link(), await gm.link(ben.seatId), await ana.link()];
  server.clock.advance(10_000);
  for (const tab of Object.values(tabs)) await tab.flush();

  const everyone = Object.keys(people);
  const face = (digit: number) => new RegExp(`\\b${String(digit).repeat(6)}\\b`);
  const played: [RegExp, string[]][] = [
    [/whisper-ana-to-gm/, ['gm', 'ana']],
    [/whisper-ben-to-ana/, ['ana', 'ben']],
    [/whisper-gm-to-ben/, ['gm', 'ben']],
    [/spoken-aloud/, everyone],
    [face(1), ['gm', 'ana']],
    [face(2), ['gm']],
    [face(3), ['gm']],
    [face(4), ['gm']],
    [face(5), everyone],
  ];
  const holders = (secret: RegExp, sent: Record<string, string>) =>
    everyone.filter((name) => secret.test(sent[name] ?? ''));
  const live = Object.fromEntries(
    Object.entries(tabs).map(([name, tab]) => [name, JSON.stringify(tab.all('update'))]),
  );
  const sent: Record<string, string> = {};
  for (const [name, guest] of Object.entries(people)) sent[name] = await everythingSentTo(guest);

  for (const [secret, entitled] of played) {
    expect(holders(secret, live), `${secret} as it happened`).toEqual(entitled);
    expect(holders(secret, sent), `${secret} by any road`).toEqual(entitled);
  }

  const stored = (await server.real.commitsAfter(tableId, 0)).flatMap(({ body }) => body.changes);
  const serverOnly = stored.flatMap(({ after }) => {
    if (after?.type === 'keys') return [...after.tokens, ...after.links.map(({ hash }) => hash)];
    if (after?.type === 'invites') return after.signingKey;
    return after?.type === 'dice' ? after.secret : [];
  });
  expect(new Set(serverOnly).size).toBe(10);
  const credentials: [string, string[]][] = [
    [invites.player, ['gm']],
    [invites.spectator, ['gm']],
    [gmLink, ['gm']],
    [rescueLink, ['gm']],
    [anaLink, ['ana']],
    [gm.token, []],
    [ana.token, ['ana']],
    [ben.token, ['ben']],
    [spectator.token, ['spectator']],
    ...serverOnly.map((secret): [string, string[]] => [secret, []]),
  ];
  for (const [credential, entitled] of credentials) {
    expect(holders(new RegExp(credential.split('.').at(-1) ?? ''), sent), credential).toEqual(entitled);
  }
  expect(JSON.stringify(stored)).not.toContain(ana.token);
  // The recording is of the wire itself: socket.io's own framing is in it.
  expect(sent.spectator).toContain('2["update",');
});

test.each(['gm', 'blind'])('a revealed %s roll takes its own place in everyone’s log', async (visibility) => {
  const server = await serve();
  const { gm, ana, spectator } = await server.table();
  server.dice.push(17);
  await ana.do(roll('d20', { visibility }));
  const tab = await spectator.tab();
  const reveal = { id: 'reveal', type: 'entry.reveal', entryId: '4.0' };
  const answer = await gm.do(reveal);

  const entries = [
    { id: '4.0', kind: 'dice', total: 17 },
    { id: '5.0', kind: 'note' },
  ];
  expect((await tab.update(5)).entries).toMatchObject(entries);
  expect((await ana.log()).slice(3)).toMatchObject(entries);
  expect(await gm.do(reveal)).toEqual(answer);
});

test('a co-GM is shown no whisper that they were not party to', async () => {
  const { gm, ana, ben } = await (await serve()).table();
  await ana.do(say('between-us', { to: [gm.seatId] }));
  await gm.do({ type: 'seat.role', seatId: ben.seatId, role: 'gm' });
  expect((await ben.post({ id: 'peek', type: 'entry.reveal', entryId: '4.0' })).status).toBe(422);
  expect(await everythingSentTo(ben)).not.toContain('between-us');
});
