import { expect, test } from 'vitest';
import { Guest, roll, say } from '../support/guest';
import { testServers } from '../support/test-server';

const serve = testServers();

test('two servers take commands for one table at once, and its log has each exactly once', async () => {
  const [left, right] = [await serve(), await serve()];
  const { gm, ana, ben, spectator } = await left.table();
  const watchers = [await spectator.tab(), await spectator.at(right).tab()];
  const [anaTab, benTab] = [await ana.tab(), await ben.at(right).tab()];
  const lines = (who: string) => Array.from({ length: 30 }, (_, n) => `${who} ${n}`);

  const [, , twice] = await Promise.all([
    Promise.all(lines('ana').map((line) => anaTab.send(say(line)))),
    Promise.all(lines('ben').map((line) => benTab.send(say(line)))),
    Promise.all(
      lines('gm').map((line) => {
        const command = roll(`5d1000 # ${line}`);
        return Promise.all([gm.do(command), gm.at(right).do(command)]);
      }),
    ),
  ]);
  for (const [fromLeft, fromRight] of twice) expect(fromLeft).toEqual(fromRight);

  const log = await spectator.log();
  const chat = await spectator.chat();
  expect(await spectator.at(right).log()).toEqual(log);
  expect(log.map(({ seq }) => seq)).toEqual(Array.from({ length: 93 }, (_, n) => n + 1));
  for (const who of ['ana', 'ben'])
    expect(chat.filter((line) => String(line).startsWith(who))).toEqual(lines(who));
  for (const tab of watchers) {
    await tab.update(93);
    expect(tab.all('update').flatMap(({ entries }) => entries)).toEqual(log.slice(3));
  }
});

test('a server finds another’s commits by itself, and projects them for its own sockets', async () => {
  const [left, right] = [await serve(), await serve()];
  const { gm, ana, spectator } = await left.table();
  const [gmTab, spectatorTab] = [await gm.at(right).tab(), await spectator.at(right).tab()];
  await ana.do(roll('d6', { visibility: 'gm' }));
  right.clock.advance(1_000);
  expect((await gmTab.update(4)).entries).toMatchObject([{ kind: 'dice' }]);
  expect((await spectatorTab.update(4)).entries).toEqual([]);

  await gm.do({ type: 'entry.reveal', entryId: '4.0' });
  await gm.at(right).view();
  expect((await spectatorTab.update(5)).entries).toMatchObject([{ id: '4.0' }, { id: '5.0' }]);
});

test('a server catches up before it refuses anything', async () => {
  const [left, right] = [await serve(), await serve()];
  const { gm, ana, invites } = await left.table();
  await ana.at(right).view();
  const cy = await Guest.join(left.url, invites.player, 'Cy');
  expect((await cy.at(right).post(say('New here'))).status).toBe(200);
  await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
  expect((await ana.at(right).post({ id: 'lock', type: 'table.lock', locked: true })).status).toBe(200);
});

test('a player removed through one server can neither act nor read through the other', async () => {
  const [left, right] = [await serve(), await serve()];
  const { gm, ana, ben } = await left.table();
  const tab = await ana.at(right).tab();
  await gm.do({ type: 'seat.remove', seatId: ana.seatId });
  await gm.do(say('After Ana'));
  expect((await ana.at(right).post(say('Sneaking'))).status).toBe(401);
  await tab.closed;
  expect(tab.all('update')).toEqual([]);

  await gm.do({ type: 'seat.remove', seatId: ben.seatId });
  expect((await ben.at(right).request('/log')).status).toBe(401);
});
