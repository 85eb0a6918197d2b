import { expect, test } from 'vitest';
import { request, roll, say } from '../support/guest';
import { testServers } from '../support/test-server';
import { call } from '../support/uploads';

const start = testServers();

const set = (key: string, value: boolean) => ({ type: 'table.set', group: 'settings', key, value });

test.each([
  ['galleryChat', 'marmalade'],
  ['gallerySheets', 'Brawn'],
  ['galleryStage', 'Crypt'],
])('with %s off, spectators get none of it, old or new, and players lose nothing', async (key, secret) => {
  const { gm, ana, spectator } = await (await start()).table();
  await ana.do({
    type: 'wicked-grin.character.import',
    text: 'Mara: Brawn (4), Wits (3), Charm (2), Cook (1)',
  });
  await ana.do(say('marmalade'));
  await gm.do({ type: 'scene.create', title: 'Crypt' });
  const sceneId = (await gm.view()).records.find(({ type }) => type === 'scene').id;
  await gm.do({ type: 'scene.show', sceneId });
  const knows = async (guest) => JSON.stringify([await guest.view(), await guest.log()]).includes(secret);
  const tab = await spectator.tab();
  expect(await knows(spectator)).toBe(true);

  await gm.do(set(key, false));
  spectator.received.length = 0;
  await ana.do(say('more marmalade'));
  await gm.do({ type: 'card.add', sceneId, kind: 'note', title: 'Crypt door' });
  await tab.update((await ana.do(roll('1d6'))).seq);
  expect([await knows(spectator), await knows(ana)]).toEqual([false, true]);
  expect(spectator.received.join()).not.toContain(secret);
  expect(JSON.stringify((await gm.request('/view-as/spectator')).body)).not.toContain(secret);

  await gm.do(set(key, true));
  await expect.poll(() => spectator.received.join()).toContain(secret);
});

test('closing the gallery cuts spectators off and says why, and opening it lets the same token back', async () => {
  const server = await start();
  const { gm, spectator, invites } = await server.table();
  const tab = await spectator.tab();
  await gm.do(set('gallery', false));
  const closed = { code: 'forbidden', message: expect.stringContaining('closed this table to spectators') };
  expect(await tab.heard('dismissed')).toEqual(closed);
  expect((await spectator.request('/log')).body.error).toEqual(closed);
  expect((await request(server.url, 'api/join', { invite: invites.spectator })).body.error).toEqual(closed);
  await gm.do(set('gallery', true));
  expect((await spectator.request('/log')).status).toBe(200);
});

test('nothing that is sent or stored says who paused, or who added a line', async () => {
  const server = await start();
  const { gm, ana, tableId } = await server.table();
  const tab = await gm.tab();
  const commands = [
    { id: 'a', type: 'safety.pause' },
    { id: 'b', type: 'safety.add', kind: 'line', text: 'Spiders' },
  ];
  for (const command of [...commands, ...commands]) await ana.do(command);
  const commits = await server.real.commitsAfter(tableId, 3);
  const stored = JSON.stringify([
    await server.real.withEntries(tableId, commits),
    await tab.update(4),
    await tab.update(5),
  ]);
  expect([commits.length, stored.includes('Spiders')]).toEqual([2, true]);
  expect(stored).not.toMatch(new RegExp(`${ana.seatId}|Ana|"color"`));
  // The key would name the seat to anyone who could try each one in turn.
  expect((await gm.do(commands[0])).seq).toBe(4);
});

test('the next game is a calendar file that keeps typed text as text, and spectators are not told where', async () => {
  const server = await start();
  const { gm, ana, spectator } = await server.table();
  expect((await ana.request('/next-game.ics')).status).toBe(404);
  const calendar = async (guest) =>
    (await (await call(guest, 'next-game.ics')).text()).replaceAll('\r\n ', '').split('\r\n');
  await gm.do({
    type: 'table.schedule',
    at: Date.UTC(2150, 0, 2, 19, 30),
    place: 'Elm St, 2; up\r\nEND:VEVENT',
  });
  const first = await calendar(ana);
  expect(first).toEqual(
    expect.arrayContaining(['DTSTART:21500102T193000Z', 'DTEND:21500102T223000Z', 'SUMMARY:Friday']),
  );
  expect(first.filter((line) => /LOCATION|END:VEVENT/.test(line))).toEqual([
    'LOCATION:Elm St\\, 2\\; up\\nEND:VEVENT',
    'END:VEVENT',
  ]);
  expect(
    JSON.stringify([await calendar(spectator), await spectator.view(), await spectator.log()]),
  ).not.toContain('Elm');

  await gm.do({ type: 'table.schedule', at: Date.UTC(2150, 0, 9) });
  expect(await calendar(ana)).toContain(first.find((line) => line.startsWith('UID')));
  expect((await gm.post({ id: 'x', type: 'table.schedule', at: 5 })).status).toBe(400);
});
