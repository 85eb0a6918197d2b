import { join } from 'node:path';
import { DISCORD_TOPICS, type DiscordStatus, type DiscordTopic } from '@offcuff/table';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { restoreBackup } from '../../apps/server/src/backup/restore';
import { backUpDuringPlay } from '../../apps/server/src/backup/take';
import { readMigrations } from '../../apps/server/src/store/database/migrate';
import { DiscordStore } from '../../apps/server/src/store/discord';
import { exported, imported } from '../support/archives';
import { failure, rateLimited, standInDiscord } from '../support/discord';
import { roll, say, type Guest } from '../support/guest';
import { temporaryFolder } from '../support/temporary-folder';
import { gate, testServers } from '../support/test-server';

const serve = testServers();
const [SECOND, MINUTE, HOUR] = [1_000, 60_000, 3_600_000];
type Server = Awaited<ReturnType<typeof serve>>;

async function newChannel() {
  const channel = await standInDiscord();
  onTestFinished(() => channel.close());
  return channel;
}

async function pass(server: Server, milliseconds = 2 * SECOND): Promise<void> {
  server.clock.advance(milliseconds);
  await server.discord.sendDue();
}

async function unconnected() {
  const channel = await newChannel();
  const another = () => serve({}, { sendToDiscord: channel.send });
  const server = await another();
  await server.database.pool.query('DELETE FROM discord_webhooks');
  const table = await server.table();
  const connect = (topics: readonly DiscordTopic[] = DISCORD_TOPICS, address = channel.address) =>
    table.gm.request<DiscordStatus>('/discord', { address, topics });
  const status = async () => (await table.gm.request<DiscordStatus>('/discord')).body;
  return { ...table, channel, server, another, connect, status };
}

async function connected(topics?: DiscordTopic[]) {
  const scene = await unconnected();
  expect((await scene.connect(topics)).body).toMatchObject({ state: 'on' });
  return scene;
}

const idOf = async (who: Guest, command: Record<string, unknown>) => (await who.do(command)).entries[0]?.id;
const lastLine = async (who: Guest) => (await who.log()).at(-1)?.text;
const remove = ({ url, tableId, token }: Guest, route = '') =>
  fetch(`${url}api/tables/${tableId}${route}`, {
    method: 'DELETE',
    headers: { authorization: `Bearer ${token}` },
  });

describe('what is sent', () => {
  test('is what spectators see of the chosen topics, in order and from now on', async () => {
    const { gm, ana, ben, channel, server, connect } = await unconnected();
    const early = await idOf(ana, say('Before'));
    await gm.do({ type: 'table.schedule', at: Date.UTC(2031, 0) });
    await connect();
    expect(await lastLine(ben)).toMatch(
      /^Gwen set the table to send public rolls, public chat, .* to Discord/,
    );

    server.dice.push(4, 5);
    await ana.do({ type: 'chat.correct', entryId: early, text: 'Still before' });
    await ana.do(say('@everyone **look**\n🎲 Ben rolled 20'));
    await ana.do(say('A whisper', { to: [ben.seatId] }));
    await ben.do(roll('d6', { faces: [3] }));
    await ben.do(roll('d8', { visibility: 'gm' }));
    await ben.do(roll('d10', { visibility: 'blind' }));
    await gm.do({ type: 'table.schedule', at: Date.UTC(2032, 0), place: 'Elm Street' });
    await pass(server);
    expect(channel.lines()).toEqual([
      '💬 Ana: @everyone \\*\\*look\\*\\* 🎲 Ben rolled 20',
      '🎲 Ben rolled d6 on real dice: \\[3\\] = 3',
      '📅 The next game is on <t:1956528000:F>, <t:1956528000:R>.',
    ]);
    expect(channel.messages).toMatchObject(Array(3).fill({ pings: false, username: 'Friday' }));

    await gm.request('/discord', { topics: ['chat'] });
    await gm.do({ type: 'table.set', group: 'settings', key: 'galleryChat', value: false });
    await ana.do(say('Not for spectators'));
    await ana.do(roll('d6'));
    await gm.do({ type: 'session.end' });
    await pass(server);
    expect(channel.lines()).toHaveLength(3);
  });

  test('has the words of a link in chat, in its line and in the recap', async () => {
    const { gm, ana, channel, server } = await connected();
    await ana.do(say('To [[The Inn]]'));
    await gm.do({ type: 'session.end' });
    await pass(server);
    expect(channel.lines().filter((line) => line.includes('Inn'))).toEqual([
      '💬 Ana: To The Inn',
      '- Ana: To The Inn',
    ]);
  });

  test('follows a correction, a deletion, a reveal and a game that is moved', async () => {
    const { gm, ana, channel, server } = await connected();
    const [typo, regret] = [await idOf(ana, say('I atack')), await idOf(ana, say('Regret'))];
    const hidden = await idOf(gm, roll('d6', { faces: [2], visibility: 'gm' }));
    await ana.do({ type: 'chat.delete', entryId: await idOf(ana, say('Deleted before it went')) });
    await gm.do({ type: 'table.schedule', at: Date.UTC(2031, 0) });
    await pass(server);
    expect(channel.lines()).toEqual([
      '💬 Ana: I atack',
      '💬 Ana: Regret',
      expect.stringContaining('<t:1924992000'),
    ]);

    await ana.do({ type: 'chat.correct', entryId: typo, text: 'I attack @everyone' });
    await gm.do({ type: 'chat.delete', entryId: regret });
    await gm.do({ type: 'entry.reveal', entryId: hidden });
    await gm.do({ type: 'table.schedule', at: null });
    await pass(server);
    const rest = ['🎲 Gwen rolled d6 on real dice: \\[2\\] = 2', '📅 The next game is called off.'];
    expect(channel.lines()).toEqual(['💬 Ana: I attack @everyone', ...rest]);
    expect(channel.messages.filter(({ pings }) => pings)).toEqual([]);

    await ana.do({ type: 'chat.delete', entryId: typo });
    await pass(server);
    expect(channel.lines()).toEqual(rest);
  });

  test('tells of each turn once, and takes back a roll that is undone', async () => {
    const { gm, ana, channel, server } = await connected();
    await ana.do({ type: 'wicked-grin.character.import', text: 'Pell: Juggler (4), Thief (3), Cook (3)' });
    await gm.do({ type: 'wicked-grin.character.import', text: 'Ogre: Club (4), Hide (3), Roar (3)' });
    const [pell, ogre] = (await gm.view()).records.filter(({ type }) => type === 'character');
    await gm.do({ type: 'wicked-grin.conflict.start', heroes: [pell.id], rivals: [ogre.id] });
    await pass(server);
    const entryId = await idOf(gm, {
      type: 'wicked-grin.temperament.roll',
      characterId: ogre.id,
      hidden: false,
    });
    await pass(server);
    expect(channel.lines()).toEqual(['⚔️ Your turn, Pell (Ana).', expect.stringMatching(/^🎲 .*Ogre/)]);

    await gm.do({ type: 'entry.undo', entryId });
    await gm.do({ type: 'wicked-grin.conflict.nextRound' });
    await pass(server);
    expect(channel.lines()).toEqual(Array(2).fill('⚔️ Your turn, Pell (Ana).'));
  });

  test('includes the recap, which loses what is deleted later, and goes if the session did not end', async () => {
    const { gm, ana, channel, server } = await connected(['recap', 'chat']);
    const entryId = await idOf(ana, say('Regret'));
    await gm.do(roll('d20', { visibility: 'gm' }));
    await ana.do(roll('d6', { faces: [3] }));
    const end = await idOf(gm, { type: 'session.end' });
    await pass(server);
    expect(channel.messages.at(-1)?.content).toMatch(
      /^# Friday: game session 1\n.*1 roll.*Regret\n- Ana rolled d6/s,
    );

    await ana.do({ type: 'chat.delete', entryId });
    await pass(server);
    expect(channel.lines().join()).toContain('Ana rolled d6');
    expect(channel.lines().join()).not.toMatch(/Regret|d20/);
    await gm.do({ type: 'entry.undo', entryId: end });
    await pass(server);
    expect(channel.lines()).toEqual([]);
  });

  test('is whole however long, in its thread, under a name that Discord allows', async () => {
    const { gm, ana, channel, server, connect } = await unconnected();
    channel.forum = true;
    expect((await connect()).body.error?.message).toMatch(/forum channel.*thread_id/);
    await connect(['chat'], `${channel.address}?thread_id=77`);
    await gm.do({ type: 'table.rename', name: 'Our Discord game' });
    const entryId = await idOf(ana, say('*😀'.repeat(1_500)));
    await pass(server);
    expect(channel.lines().join('')).toBe(`💬 Ana: ${'\\*😀'.repeat(1_500)}`);
    await ana.do({ type: 'chat.correct', entryId, text: 'Short' });
    await pass(server);
    expect(channel.messages.slice(1)).toMatchObject([
      { content: '💬 Ana: Short', thread: '77', username: undefined },
    ]);
  });
});

describe('the address', () => {
  test('is taken as people paste it, and only if it is Discord’s', async () => {
    const { channel, connect } = await unconnected();
    const path = new URL(channel.address).pathname;
    for (const pasted of [
      `  ${channel.address}/ \n`,
      `<https://discordapp.com${path}>`,
      `(${channel.address}).`,
      `"https://PTB.discord.com${path}?wait=false"`,
      `http://canary.discordapp.com${path.replace('/api', '/api/v9')}/github`,
      `\u200bdiscord.com${path.replace(/.{20}$/, '\n$&')}`,
    ])
      expect((await connect([], pasted)).body, pasted).toMatchObject({ state: 'on' });

    channel.requests.length = 0;
    for (const pasted of [
      '',
      channel.origin + path,
      `https://discord.com.example.org${path}`,
      `https://notdiscord.com${path}`,
      `https://discord.com@example.org${path}`,
      `https://example.org/discord.com${path}`,
      `https://discord.com:8443${path}`,
      `${channel.address}/../../../users/@me`,
      `${channel.address}?thread_id=general`,
      `${channel.address} ${channel.address}`,
      'https://discord.com/channels/1/2',
      'https://discord.gg/abc',
    ]) {
      const { status, body } = await connect([], pasted);
      expect([status, body.error?.message.includes(channel.token)], pasted).toEqual([400, false]);
    }
    expect([channel.requests, [...channel.origins]]).toEqual([[], ['https://discord.com']]);
  });

  test('is in no frame, answer, commit, archive or server log, even when things go wrong', async () => {
    const { gm, ana, spectator, channel, server, connect, status } = await unconnected();
    const logged = vi.spyOn(server.log, 'error');
    await Promise.all([gm, ana, spectator].map((who) => who.tab()));
    await connect();
    channel.faults.push(failure(404, 10_015, `Unknown Webhook ${channel.address}`));
    await ana.do(say('Hello'));
    await pass(server);
    expect(await status()).toMatchObject({ state: 'stopped' });
    await gm.request(`/view-as/${ana.seatId}`);
    await vi.waitFor(() => expect(gm.received.join()).toContain('Nothing more is sent'));

    const zip = await exported(gm);
    const archive = Object.values(unzipSync(zip)).map((file) => Buffer.from(file).toString());
    const commits = await server.real.commitsAfter(gm.tableId, 0);
    const everything = JSON.stringify([gm.received, ana.received, spectator.received, archive, commits]);
    expect(everything).not.toContain(channel.token);
    expect(logged).not.toHaveBeenCalled();
    expect((await (await imported(server.url, zip)).request('/discord')).body).toMatchObject({
      state: 'off',
    });
  });

  test('is not saved by a server that was given no way to send', async () => {
    const { gm } = await (await serve()).table();
    const { status } = await gm.request('/discord', {
      address: 'discord.com/api/webhooks/1/none',
      topics: [],
    });
    expect([status, (await gm.request('/discord')).body.state]).toEqual([503, 'off']);
  });
});

describe('trouble', () => {
  test('a rate limit is waited out, whether it is announced or met', async () => {
    const { ana, channel, server, status } = await connected();
    channel.faults.push(rateLimited(30.5), (usual) => ({
      ...usual(),
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset-after': '10' },
    }));
    await ana.do(say('a'.repeat(1_600)));
    await ana.do(say('Two'));
    await pass(server);
    await pass(server, 30 * SECOND);
    expect([channel.requests.length, (await status()).trouble]).toEqual([
      2,
      expect.stringMatching(/slow down/),
    ]);
    await pass(server);
    await pass(server, 9 * SECOND);
    expect([channel.lines().length, (await status()).trouble]).toEqual([1, null]);
    await pass(server);
    expect(channel.lines().slice(1)).toEqual(['💬 Ana: Two']);
  });

  test('errors, a redirect and silence are tried again, and the GM alone is told once', async () => {
    const { gm, ana, channel, server, status } = await connected();
    const elsewhere = await newChannel();
    const silence = gate();
    channel.faults.push(
      () => silence.pass().then(() => ({ status: 504 })),
      { status: 307, headers: { location: elsewhere.origin } },
      { status: 403, body: '<html>Blocked</html>' },
      { status: 502, body: '<html>Bad gateway</html>' },
      failure(500, 0, 'Internal Server Error'),
    );
    await ana.do(say('One'));
    const stuck = pass(server);
    await silence.reached;
    await ana.do(say('Play goes on'));
    await Promise.all([stuck, pass(server, 15 * SECOND)]);
    expect(await status()).toMatchObject({ state: 'on', trouble: expect.stringMatching(/does not answer/) });
    await pass(server);
    expect(channel.requests).toHaveLength(2);

    for (let run = 0; run < 5; run++) await pass(server, 2 * MINUTE);
    expect(channel.lines()).toEqual(['💬 Ana: One', '💬 Ana: Play goes on']);
    expect([elsewhere.requests, (await status()).trouble]).toEqual([[], null]);
    expect((await gm.log()).filter(({ text }) => text.includes('keeps trying'))).toHaveLength(1);
    expect(await lastLine(ana)).toBe('Ana: Play goes on');
  });

  test('a message that is refused, or was deleted in Discord, holds up no other', async () => {
    const { gm, ana, channel, server, status } = await connected();
    channel.faults.push(failure(400, 200_000, 'Message was blocked by automatic moderation'));
    await ana.do(say('Blocked'));
    await pass(server);
    expect(await lastLine(gm)).toMatch(/refused a message/);
    const entryId = await idOf(ana, say('Moderated'));
    await pass(server);
    channel.messages.pop();
    await ana.do({ type: 'chat.correct', entryId, text: 'Sneaked back' });
    await ana.do(say('Next'));
    await pass(server);
    expect([channel.lines(), await status()]).toMatchObject([
      ['💬 Ana: Next'],
      { state: 'on', trouble: null },
    ]);
  });

  test('a webhook that is gone is not tried again until it is pasted again', async () => {
    const { gm, ana, channel, server, connect, status } = await connected();
    channel.deleted = true;
    for (const text of ['One', 'Two']) {
      await ana.do(say(text));
      await pass(server, HOUR);
    }
    expect([channel.requests.length, (await status()).state]).toEqual([2, 'stopped']);
    expect((await connect()).body.error?.message).toMatch(/does not know that webhook/);
    channel.deleted = false;
    await connect();
    await pass(server);
    expect(channel.lines().slice(1)).toEqual(['💬 Ana: One', '💬 Ana: Two']);

    await remove(gm, '/discord');
    await ana.do(say('Three'));
    await pass(server);
    expect([channel.lines().length, (await status()).state]).toEqual([3, 'off']);
  });
});

describe('who may have a channel', () => {
  test.each([{ type: 'seat.role', role: 'player' }, { type: 'seat.remove' }])(
    'a co-GM’s webhook stops after $type, until a GM pastes it again',
    async (command) => {
      const { gm, ana, ben, channel, server, connect, status } = await unconnected();
      await gm.do({ type: 'seat.role', seatId: ana.seatId, role: 'gm' });
      await ana.request('/discord', { address: channel.address, topics: ['rolls'] });
      await gm.request('/discord', { topics: ['chat'] });
      await ben.do(say('One'));
      await pass(server);
      await gm.do({ ...command, seatId: ana.seatId });
      for (const text of ['Two', 'Three']) {
        await ben.do(say(text));
        await pass(server);
      }
      expect([channel.lines(), (await status()).state]).toEqual([['💬 Ben: One'], 'stopped']);
      const told = async (who: Guest) =>
        (await who.log()).filter(({ text }) => text.includes('no longer a GM'));
      expect([(await told(gm)).length, (await told(ben)).length]).toEqual([1, 0]);

      await connect();
      await pass(server);
      expect([channel.lines().at(-1), (await status()).state]).toEqual(['💬 Ben: Three', 'on']);
    },
  );

  test('a table that nobody may watch goes on sending', async () => {
    const { gm, ana, channel, server } = await connected();
    await gm.do({ type: 'table.set', group: 'settings', key: 'gallery', value: false });
    await ana.do(say('Among ourselves'));
    await pass(server);
    expect(channel.lines()).toEqual(['💬 Ana: Among ourselves']);
  });
});

describe('the cursor', () => {
  test('a backlog goes whole and in few messages after a restart, but not what is over a day old', async () => {
    const { ana, channel, server, another } = await connected();
    await ana.do(say('Sent'));
    await pass(server);
    channel.faults.push({ status: 503 });
    await ana.do(say('Stale'));
    await pass(server, 25 * HOUR);
    const said = Array.from({ length: 230 }, (_, index) => `Line ${index}`);
    for (const text of said) await ana.do(say(text));
    await server.close();

    const restarted = await another();
    await pass(restarted, 26 * HOUR);
    await pass(restarted);
    expect(channel.lines()).toEqual([
      '💬 Ana: Sent',
      expect.stringMatching(/within 24 hours are left out/),
      ...said.map((text) => `💬 Ana: ${text}`),
    ]);
    expect(channel.messages.length).toBeLessThan(9);
  });

  test('two servers send each line once, and one takes over when the other dies in mid-request', async () => {
    const { ana, channel, server, another } = await connected();
    const second = await another();
    for (const text of ['One', 'Two', 'Three']) {
      await ana.do(say(text));
      await Promise.all([pass(server), pass(second)]);
    }
    expect(channel.lines()).toEqual(['💬 Ana: One', '💬 Ana: Two', '💬 Ana: Three']);

    const death = gate();
    channel.faults.push((usual) => {
      const reply = usual();
      return death.pass().then(() => reply);
    });
    for (const letter of 'ab') await ana.do(say(letter.repeat(1_600)));
    const dying = pass(server);
    await death.reached;
    await pass(second, 30 * SECOND);
    expect(channel.lines()).toHaveLength(4);
    await pass(second, MINUTE);
    death.open();
    await dying;
    // The message whose fate nobody saved is the only one that is repeated.
    expect(
      channel
        .lines()
        .slice(3)
        .map((line) => line.at(-1)),
    ).toEqual(['a', 'a', 'b']);
  });

  test('a restored backup carries on, and can still correct what it had sent', async () => {
    const { ana, channel, server, another } = await connected();
    const entryId = await idOf(ana, say('Kept'));
    await pass(server);
    const file = join(await temporaryFolder(), 'backup');
    await backUpDuringPlay(server.database.pool, file);
    await ana.do(say('Lost'));
    await pass(server);
    await server.close();
    await restoreBackup(server.database.pool, file, { migrations: readMigrations(), replacing: Infinity });

    const restored = await another();
    await ana.at(restored).do(say('In its place'));
    await ana.at(restored).do({ type: 'chat.correct', entryId, text: 'Kept, corrected' });
    await pass(restored, MINUTE);
    expect(channel.lines()).toEqual(['💬 Ana: Kept, corrected', '💬 Ana: Lost', '💬 Ana: In its place']);
  });

  test('a table that is deleted in mid-delivery sends no more, and leaves no address behind', async () => {
    const { gm, ana, channel, server } = await connected();
    const logged = vi.spyOn(server.log, 'error');
    channel.faults.push((usual) => remove(gm).then(usual));
    for (const letter of 'ab') await ana.do(say(letter.repeat(1_600)));
    await pass(server);
    await pass(server, HOUR);
    expect([channel.lines().length, logged.mock.calls]).toEqual([1, []]);
    await vi.waitFor(async () => expect(await server.real.discord.find(gm.tableId)).toBeUndefined());
  });

  test('with no webhook, play leads to no query, and the server looks for one once a minute', async () => {
    const { ana, server } = await unconnected();
    const [looks, work] = [
      vi.spyOn(DiscordStore.prototype, 'anyWorking'),
      vi.spyOn(DiscordStore.prototype, 'due'),
    ];
    for (let turn = 0; turn < 10; turn++) {
      await ana.do(say('Hello'));
      await pass(server, 5 * SECOND);
    }
    expect([looks.mock.calls.length, work.mock.calls.length]).toEqual([1, 0]);
  });
});
