import { randomUUID } from 'node:crypto';
import type { Admission } from '@offcuff/table';
import { describe, expect, test } from 'vitest';
import { Guest, request, roll, say } from '../support/guest';
import type { Tab } from '../support/tab';
import { testServers } from '../support/test-server';

const serve = testServers();

async function expectCutOff(guest: Guest, tab: Tab): Promise<void> {
  expect(await tab.heard('dismissed')).toMatchObject({ code: 'unauthorized' });
  expect(await tab.closed).toBe('io server disconnect');
  expect(await guest.dial().refused).toMatchObject({ code: 'unauthorized' });
  const answers = [await guest.request(''), await guest.request('/log'), await guest.post(say('Hello?'))];
  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401]);
}

const joinStatus = async (url: string, invite: string) =>
  (await request(url, 'api/join', { invite, name: 'Cy' })).status;

test('a join that refuses a namesake takes no seat, and can still be sent again safely', async () => {
  const server = await serve();
  const { gm, invites } = await server.table();
  const join = (name: string) =>
    request(server.url, 'api/join', { invite: invites.player, name, id: 'first try', refuseNamesake: true });
  const before = await gm.view();
  expect(await join(' ana ')).toMatchObject({ status: 403 });
  expect(await gm.view()).toEqual(before);

  const joined = await join('Cy');
  expect(joined.status).toBe(201);
  expect((await join('Cy')).body).toEqual(joined.body);
});

describe('the GM', () => {
  test('removing a player cuts them off before the next update, and their links die', async () => {
    const server = await serve();
    const { gm, ana, ben } = await server.table();
    const link = await ana.link();
    const [anaTab, benTab] = [await ana.tab(), await ben.tab()];
    const { seq } = await gm.do({ type: 'seat.remove', seatId: ana.seatId });

    await expectCutOff(ana, anaTab);
    expect(anaTab.all('update')).toEqual([]);
    expect((await benTab.update(seq)).drop).toContain(ana.seatId);
    expect(await joinStatus(server.url, link)).toBe(404);
  });

  test('a change of role gives that seat a new snapshot, up or down', async () => {
    const { gm, ana, ben, invites } = await (await serve()).table();
    await ben.do(roll('d6', { visibility: 'gm' }));
    const [anaTab, benTab] = [await ana.tab(), await ben.tab()];

    await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
    const promoted = await anaTab.heard('snapshot', ({ seq }) => seq === 5);
    expect(promoted.you.role).toBe('gm');
    expect(promoted.records).toContainEqual({ id: 'invites', type: 'invites', ...invites });
    expect(promoted.entries.map(({ kind }) => kind)).toContain('dice');

    await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'player' });
    const demoted = await anaTab.heard('snapshot', ({ seq }) => seq === 6);
    expect(demoted.you.role).toBe('player');
    expect(JSON.stringify(demoted)).not.toContain(invites.player);
    expect(demoted.entries.map(({ kind }) => kind)).not.toContain('dice');

    await ben.do(roll('d6', { visibility: 'gm' }));
    expect(await anaTab.update(7)).toEqual({ seq: 7, entries: [] });
    expect(benTab.all('snapshot')).toHaveLength(1);
  });

  test('a locked table turns away new players, but not spectators or a seat’s own link', async () => {
    const { url, table } = await serve();
    const { gm, ana, invites } = await table();
    await gm.do({ type: 'table.lock', locked: true });
    expect(await joinStatus(url, invites.player)).toBe(403);
    expect(await joinStatus(url, invites.spectator)).toBe(201);
    expect(await joinStatus(url, await ana.link())).toBe(201);
    await gm.do({ type: 'table.lock', locked: false });
    expect(await joinStatus(url, invites.player)).toBe(201);
  });

  test('replacing the player invite kills the old one and unseats nobody', async () => {
    const { url, table } = await serve();
    const { gm, ana, spectator, invites } = await table();
    const [gmTab, ...others] = [await gm.tab(), await ana.tab(), await spectator.tab()];
    await gm.do({ type: 'invite.replace', invite: 'player' });
    const [record] = (await gmTab.update(4)).put ?? [];

    expect(await joinStatus(url, invites.player)).toBe(404);
    expect(await joinStatus(url, record?.type === 'invites' ? record.player : '')).toBe(201);
    for (const tab of others) await tab.update(5);
  });

  test('replacing the spectator invite cuts off everyone who is watching', async () => {
    const { url, table } = await serve();
    const { gm, spectator, invites } = await table();
    const [gmTab, tab] = [await gm.tab(), await spectator.tab()];
    await gm.do({ type: 'invite.replace', invite: 'spectator' });
    const [record] = (await gmTab.update(4)).put ?? [];

    await expectCutOff(spectator, tab);
    expect(await joinStatus(url, invites.spectator)).toBe(404);
    const newcomer = await Guest.join(url, record?.type === 'invites' ? record.spectator : '');
    expect((await newcomer.view()).seq).toBe(4);
  });
});

describe('seat links', () => {
  test('your own link opens your seat on more devices, with its whispers, and is logged for all', async () => {
    const { url, table } = await serve();
    const { gm, ana, spectator } = await table();
    await gm.do(say('For Ana', { to: [ana.seatId] }));
    const link = await ana.link();
    for (const device of [await Guest.join(url, link), await Guest.join(url, link), ana]) {
      expect([device.seatId, await device.chat()]).toEqual([ana.seatId, ['For Ana']]);
    }
    expect((await spectator.log()).map(({ text }) => text)).toContain('Ana made a link to their own seat.');
  });

  test('the GM’s link to a player’s seat works once, and signs out the lost device', async () => {
    const { url, table } = await serve();
    const { gm, ana } = await table();
    const [ownLink, lostTab] = [await ana.link(), await ana.tab()];
    const link = await gm.link(ana.seatId);
    const found = await Guest.join(url, link);

    expect(found.seatId).toBe(ana.seatId);
    await expectCutOff(ana, lostTab);
    expect([await joinStatus(url, link), await joinStatus(url, ownLink)]).toEqual([404, 404]);
    expect((await found.log()).map(({ text }) => text)).toContain('Gwen made a link to Ana’s seat.');
  });

  test('of two people who use a one-time link together, one gets in', async () => {
    const { url, table } = await serve();
    const { gm, ana } = await table();
    const link = await gm.link(ana.seatId);
    expect((await Promise.all([joinStatus(url, link), joinStatus(url, link)])).sort()).toEqual([201, 404]);
  });

  test('a removed co-GM’s link no longer opens a player’s seat', async () => {
    const { url, table } = await serve();
    const { gm, ana, ben } = await table();
    await gm.do({ type: 'seat.role', seatId: ben.seatId, role: 'gm' });
    const link = await ben.link(ana.seatId);
    await gm.do({ type: 'seat.remove', seatId: ben.seatId });
    await gm.do({ type: 'table.lock', locked: true });
    expect(await joinStatus(url, link)).toBe(404);
    await ana.do(say('Still here.'));
  });

  test('players and spectators cannot make a link to another seat, nor a co-GM to the founder’s', async () => {
    const { gm, ana, ben, spectator } = await (await serve()).table();
    await gm.do({ type: 'seat.role', seatId: ben.seatId, role: 'gm' });
    for (const [asker, owner] of [
      [ana, ben],
      [spectator, ana],
      [ben, gm],
    ] as const) {
      expect((await asker.request('/links', { seatId: owner.seatId })).status).toBe(403);
    }
  });

  test('signing out the others keeps only the device that asked', async () => {
    const { url, table } = await serve();
    const { ana } = await table();
    const link = await ana.link();
    const phone = await Guest.join(url, link);
    const [laptopTab, phoneTab] = [await ana.tab(), await phone.tab()];
    const { seq } = await ana.do({ type: 'seat.signOutOthers' });

    await expectCutOff(phone, phoneTab);
    await laptopTab.update(seq);
    expect(await joinStatus(url, link)).toBe(404);
  });
});

describe('a join that is sent again with its id', () => {
  const MINUTE = 60_000;
  const join = (url: string, invite: string, id: unknown) =>
    request<Admission>(url, 'api/join', { invite, name: 'Cara', id });

  test('gets the same seat and token for ten minutes, through a restart, a lock and a new invite', async () => {
    const first = await serve();
    const { gm, invites } = await first.table();
    const id = randomUUID();
    const { body } = await join(first.url, invites.player, id);
    await gm.do({ type: 'table.lock', locked: true });
    const { seq } = await gm.do({ type: 'invite.replace', invite: 'player' });
    await first.close();

    const { url, clock, real } = await serve();
    clock.advance(9 * MINUTE);
    expect(await join(url, invites.player, id)).toMatchObject({ status: 201, body });
    expect((await new Guest(url, body).view()).seq).toBe(seq);
    const stored = JSON.stringify(await real.commitsAfter(gm.tableId, 0));
    for (const secret of [id, body.token.split('.')[2]]) expect(stored).not.toContain(secret);
    clock.advance(2 * MINUTE);
    expect((await join(url, invites.player, id)).status).toBe(404);
  });

  test('makes one seat when both arrive together, and another id makes another', async () => {
    const { url, table } = await serve();
    const { gm, invites } = await table();
    const id = randomUUID();
    const answers = await Promise.all([1, 2, 3].map(() => join(url, invites.player, id)));
    expect(new Set(answers.map(({ body }) => body.token)).size).toBe(1);
    await join(url, invites.player, randomUUID());
    const names = (await gm.view()).records.flatMap((seen) => (seen.type === 'seat' ? seen.name : []));
    expect(names).toEqual(['Gwen', 'Ana', 'Ben', 'Cara', 'Cara 2']);
    for (const bad of ['', 7, 'x'.repeat(201)])
      expect((await join(url, invites.player, bad)).body.error?.message).toContain('1 to 200 characters');
  });

  test('can still use a one-time link, which nobody else can, until its device is signed out', async () => {
    const { url, table } = await serve();
    const { gm, ana } = await table();
    const [invite, id] = [await gm.link(ana.seatId), randomUUID()];
    const { body } = await join(url, invite, id);
    const preview = await request(url, 'api/invites/preview', { invite, id });
    expect(preview.body).toMatchObject({ to: 'return', seatName: 'Ana' });
    expect((await join(url, invite, id)).body).toEqual(body);
    expect((await join(url, invite, randomUUID())).status).toBe(404);
    await new Guest(url, body).do(say('Back.'));

    await Guest.join(url, await gm.link(ana.seatId));
    expect((await join(url, invite, id)).body.error?.message).toContain('signed out');
  });
});
