import { randomUUID } from 'node:crypto';
import { HostApi } from '@offcuff/client';
import { Api, upload } from '@offcuff/client';
import { hashOf } from '@offcuff/rules';
import { SYSTEMS } from '@offcuff/rules/systems';
import { seatToken, spectatorToken } from '@offcuff/table';
import { describe, expect, test, vi } from 'vitest';
import type { Store } from '../../apps/server/src/store/store';
import { definedOpenings, systemOpenings } from '../simulation/opening';
import { exported } from '../support/archives';
import { commandExamples, type Example } from '../support/command-examples';
import { NEW_TABLE, request } from '../support/guest';
import { toneWav } from '../support/sounds';
import { testServers } from '../support/test-server';
import { formOf, plain, postTo, uploadByHand } from '../support/uploads';

/** The owner is the player whose character, message or seat a try is about. */
const ROLES = ['gm', 'owner', 'player', 'spectator', 'nobody', 'another table’s gm', 'host'] as const;
type Role = (typeof ROLES)[number];

const GM: Role[] = ['gm'];
const AUTHOR: Role[] = ['owner'];
const OWNER: Role[] = ['gm', 'owner'];
const SEATED: Role[] = ['gm', 'owner', 'player'];
const PRESENT: Role[] = [...SEATED, 'spectator'];
const HOST: Role[] = ['host'];
const ANYONE: Role[] = [...ROLES];

const COMMANDS: Record<string, Role[]> = {
  'card.add': SEATED,
  'card.copy': GM,
  'card.delete': OWNER,
  'card.move': OWNER,
  'card.pin': OWNER,
  'card.set': SEATED,
  'card.tick': SEATED,
  'character.add': OWNER,
  'character.create': SEATED,
  'character.delete': OWNER,
  'character.handOver': OWNER,
  'character.hide': GM,
  'character.import': SEATED,
  'character.remove': OWNER,
  'character.retire': OWNER,
  'character.review': GM,
  'character.set': OWNER,
  'chat.correct': OWNER,
  'chat.delete': OWNER,
  'chat.say': SEATED,
  'custom.define': GM,
  'custom.fight.start': GM,
  'custom.rest': GM,
  'dice.roll': SEATED,
  'door.set': OWNER,
  'drawing.add': SEATED,
  'drawing.erase': OWNER,
  'effect.play': GM,
  'effect.stop': GM,
  'entry.reveal': GM,
  'entry.undo': OWNER,
  'foe.copy': GM,
  'foe.create': GM,
  'foe.import': GM,
  'foe.move': GM,
  'fog.fill': GM,
  'fog.paint': GM,
  'invite.replace': GM,
  'light.add': GM,
  'light.remove': GM,
  'light.set': GM,
  'map.blank': GM,
  'map.forget': GM,
  'map.remove': GM,
  'map.setGrid': GM,
  'map.setSight': GM,
  'map.undo': AUTHOR,
  'page.create': SEATED,
  'page.fromCard': SEATED,
  'page.purge': OWNER,
  'page.set': OWNER,
  'page.setAll': OWNER,
  'page.show': GM,
  'page.write': OWNER,
  'prompt.answer': OWNER,
  'prompt.cancel': OWNER,
  'prompt.seen': SEATED,
  'randomTable.delete': GM,
  'randomTable.roll': GM,
  'randomTable.rollText': SEATED,
  'randomTable.save': GM,
  'recap.write': GM,
  'roll.apply': GM,
  'roll.call': GM,
  'roll.correct': GM,
  'roll.make': OWNER,
  'safety.add': SEATED,
  'safety.pause': SEATED,
  'safety.remove': GM,
  'savedRoll.delete': SEATED,
  'savedRoll.save': SEATED,
  'scene.create': GM,
  'scene.delete': GM,
  'scene.duplicate': GM,
  'scene.move': GM,
  'scene.send': GM,
  'scene.setFolder': GM,
  'scene.setPicture': GM,
  'scene.setSound': GM,
  'scene.show': GM,
  'seat.answerRequest': GM,
  'seat.cancelLink': OWNER,
  'seat.remove': GM,
  'seat.removePassphrase': SEATED,
  'seat.rename': OWNER,
  'seat.role': GM,
  'seat.signOutOthers': SEATED,
  'session.end': GM,
  'session.start': GM,
  'sound.delete': GM,
  'sound.pause': GM,
  'sound.play': GM,
  'sound.set': GM,
  'stage.settle': SEATED,
  'stage.write': SEATED,
  'table.lock': GM,
  'table.rename': GM,
  'table.schedule': GM,
  'table.set': GM,
  'token.announce': GM,
  'token.duplicate': GM,
  'token.hide': GM,
  'token.mark': GM,
  'token.move': OWNER,
  'token.place': OWNER,
  'token.placeGroup': OWNER,
  'token.remove': OWNER,
  'token.resize': OWNER,
  'token.set': GM,
  'token.setLight': OWNER,
  'turns.end': GM,
  'turns.join': OWNER,
  'turns.jump': GM,
  'turns.move': GM,
  'turns.next': OWNER,
  'turns.remove': GM,
  'wall.add': GM,
  'wall.move': GM,
  'wall.moveCorner': GM,
  'wall.remove': GM,
  'wall.setKind': GM,
  'wall.split': GM,
  'wicked-grin.advance': OWNER,
  'wicked-grin.character.import': SEATED,
  'wicked-grin.conflict.close': GM,
  'wicked-grin.conflict.concede': OWNER,
  'wicked-grin.conflict.declare': GM,
  'wicked-grin.conflict.join': OWNER,
  'wicked-grin.conflict.leave': GM,
  'wicked-grin.conflict.nextRound': GM,
  'wicked-grin.conflict.start': GM,
  'wicked-grin.help.ask': OWNER,
  'wicked-grin.help.give': OWNER,
  'wicked-grin.help.withdraw': OWNER,
  'wicked-grin.reserve.spend': OWNER,
  'wicked-grin.rest': GM,
  'wicked-grin.restore': OWNER,
  'wicked-grin.rumour.start': GM,
  'wicked-grin.rumour.tell': GM,
  'wicked-grin.specialty.set': OWNER,
  'wicked-grin.temperament.pin': GM,
  'wicked-grin.temperament.roll': GM,
  'wicked-grin.treasure': GM,
  'wicked-grin.xp.award': OWNER,
  'quick-and-dirty.combat.start': GM,
  'quick-and-dirty.combat.withdraw': OWNER,
  'quick-and-dirty.exchange': OWNER,
  'quick-and-dirty.grow': OWNER,
  'quick-and-dirty.heal': GM,
  'quick-and-dirty.orders': OWNER,
  'grim.act': OWNER,
  'grim.fate': GM,
  'grim.fate.set': GM,
  'grim.fight.start': GM,
  'grim.harm': GM,
  'grim.item.bundle': OWNER,
  'grim.item.drop': OWNER,
  'grim.item.take': OWNER,
  'grim.list.drop': GM,
  'grim.list.save': GM,
  'grim.push': OWNER,
  'grim.rest': GM,
  'grim.rest.end': GM,
  'grim.resupply': GM,
  'grim.ritual': OWNER,
  'grim.skill.set': GM,
  'grim.stance': OWNER,
  'grim.supplies.use': OWNER,
  'grim.trait.call': GM,
  'grim.vision': GM,
  'grim.vote.drop': GM,
  'grim.vote.start': SEATED,
  'grim.work': GM,
};

const PASSPHRASE = { passphrase: 'seven green herons' };

type Scene = Awaited<ReturnType<typeof furnishedTable>>;

/** Who may use each route, and for one that takes a body, a good one. */
const ROUTES: Record<string, [may: Role[], body?: (scene: Scene) => unknown]> = {
  'GET /healthz': [ANYONE],
  'GET /api/openapi.json': [ANYONE],
  'GET /api/server': [ANYONE],
  'POST /api/odds': [ANYONE, () => ({ kind: 'grim.fate', dice: 2 })],
  'POST /api/definitions/check': [
    ANYONE,
    () => ({
      system: 'custom',
      game: { kind: 'offcuff-game', version: 1, name: 'Ours', fields: [], rolls: [] },
    }),
  ],
  'POST /api/tables': [ANYONE, () => NEW_TABLE],
  'POST /api/invites/preview': [ANYONE, ({ invites }) => ({ invite: invites.player })],
  'POST /api/join': [ANYONE, ({ invites }) => ({ invite: invites.player, name: 'Cy' })],
  'POST /api/join/ask': [ANYONE, ({ invites }) => ({ invite: invites.player, id: randomUUID(), name: 'Cy' })],
  'POST /api/join/withdraw': [ANYONE, ({ invites }) => ({ invite: invites.player, id: randomUUID() })],
  'POST /api/join/passphrase': [
    ANYONE,
    async ({ invites, ana }) => {
      await ana.request('/passphrase', PASSPHRASE);
      return { invite: invites.player, seatId: ana.seatId, ...PASSPHRASE };
    },
  ],
  'POST /api/device/seats': [ANYONE, () => ({ seats: [] })],
  'POST /api/transfers': [ANYONE, ({ ana }) => ({ tokens: [ana.token] })],
  'POST /api/join/transfer': [
    ANYONE,
    async ({ ana }) => ({
      invite: (await request(ana.url, 'api/transfers', { tokens: [ana.token] })).body.code,
      id: randomUUID(),
    }),
  ],
  'GET /api/tables/{id}': [PRESENT],
  'GET /api/tables/{id}/log': [PRESENT],
  'GET /api/tables/{id}/log.csv': [PRESENT],
  'GET /api/tables/{id}/recaps/{session}': [PRESENT],
  'GET /api/tables/{id}/luck': [PRESENT],
  'GET /api/tables/{id}/images/{imageId}': [PRESENT],
  'GET /api/tables/{id}/maps/{sceneId}/pieces/{level}/{column}/{row}': [PRESENT],
  'GET /api/tables/{id}/pages': [PRESENT],
  'GET /api/tables/{id}/pages/{pageId}': [OWNER],
  'GET /api/tables/{id}/pages/{pageId}/versions': [OWNER],
  'GET /api/tables/{id}/pages/{pageId}/backlinks': [OWNER],
  'POST /api/tables/{id}/notes': [GM, () => formOf('Doom', 'Plans.md')],
  'GET /api/tables/{id}/notes.zip': [PRESENT],
  'GET /api/tables/{id}/listening': [PRESENT],
  'GET /api/tables/{id}/sounds/{soundId}': [PRESENT],
  'GET /api/tables/{id}/next-game.ics': [PRESENT],
  'GET /api/tables/{id}/addresses': [SEATED],
  'GET /api/tables/{id}/characters/{characterId}/file': [OWNER],
  'GET /api/tables/{id}/view-as/{viewer}': [GM],
  'POST /api/tables/{id}/commands': [SEATED, () => ({ id: randomUUID(), type: 'chat.say', text: 'Hi' })],
  'POST /api/tables/{id}/links': [OWNER, ({ ana }) => ({ seatId: ana.seatId })],
  'POST /api/tables/{id}/passphrase': [SEATED, () => PASSPHRASE],
  'POST /api/tables/{id}/portraits': [SEATED, picture],
  'POST /api/tables/{id}/pictures': [SEATED, picture],
  'POST /api/tables/{id}/maps': [GM, picture],
  'GET /api/tables/{id}/read': [SEATED],
  'POST /api/tables/{id}/read': [SEATED, () => ({ readThrough: 2 })],
  'GET /api/tables/{id}/discord': [GM],
  'POST /api/tables/{id}/discord': [GM, () => ({ address: 'discord.com/api/webhooks/1/none', topics: [] })],
  'DELETE /api/tables/{id}/discord': [GM],
  'GET /api/tables/{id}/export': [GM],
  'GET /api/tables/{id}/adventure': [GM],
  'POST /api/tables/{id}/copy': [GM, () => ({ name: 'Sunday' })],
  'POST /api/tables/{id}/adventures/{adventureId}': [GM, () => ({ partIds: ['folder:'] })],
  'DELETE /api/tables/{id}/adventures/{adventureId}': [GM],
  'POST /api/tables/import': [ANYONE, async ({ gm }) => formOf(await exported(gm), 'table.zip')],
  // Another table's GM would be uploading to their own table.
  'PUT /api/uploads/{uploadId}': [[...SEATED, 'another table’s gm'], () => PORTRAIT],
  'PATCH /api/uploads/{uploadId}': [AUTHOR, () => PNG],
  'POST /api/uploads/{uploadId}/finish': [AUTHOR],
  'DELETE /api/uploads/{uploadId}': [AUTHOR],
  'DELETE /api/tables/{id}': [GM],
  'GET /api/host/sharing': [HOST],
  'POST /api/host/sharing': [HOST, () => ({ tunnel: false })],
  'GET /api/host/tables': [HOST],
  'POST /api/host/tables/{id}/links': [HOST],
  'DELETE /api/host/tables/{id}': [HOST],
  'POST /api/host/limits': [HOST, () => ({ tables: null, megabytes: null })],
  'POST /api/host/backups': [HOST],
  'GET /api/host/backups/{ticket}': [ANYONE],
};

/** A 403 here would tell a hidden character from a missing one. */
const OTHER_REFUSALS: Record<string, number> = {
  'GET /api/tables/{id}/characters/{characterId}/file as player': 404,
  // A page that is kept from someone is not there for them.
  ...Object.fromEntries(
    ['', '/versions', '/backlinks'].flatMap((end) =>
      ['player', 'spectator'].map((role) => [`GET /api/tables/{id}/pages/{pageId}${end} as ${role}`, 404]),
    ),
  ),
  ...Object.fromEntries(['write', 'set', 'setAll', 'purge'].map((verb) => [`page.${verb} as player`, 404])),
  // Nor does a door say why it will not move.
  'door.set as player': 422,
  // Each token has upload ids of its own.
  ...Object.fromEntries(
    [
      'PATCH /api/uploads/{uploadId}',
      'POST /api/uploads/{uploadId}/finish',
      'DELETE /api/uploads/{uploadId}',
    ].flatMap((route) =>
      ROLES.filter((role) => role !== 'nobody').map((role) => [`${route} as ${role}`, 404]),
    ),
  ),
};

const start = testServers();
type Server = Awaited<ReturnType<typeof start>>;
const PNG = await plain('teal').png().toBuffer();
const PORTRAIT = { kind: 'portrait', bytes: PNG.length };
const OPENINGS = systemOpenings();
/** A coded game tries all its commands. The defined games each try these, and share out the rest. */
const IN_EVERY_DEFINED_GAME = ['character.create', 'custom.define', 'roll.make'];
const TRIALS = [
  ...OPENINGS.filter(({ table }) => !table.game.system.readDefinition).map((opening) => ({
    name: opening.table.game.system.info.name,
    opening,
    types: [...opening.table.game.commands.keys()],
  })),
  ...definedOpenings().map((opening, place, { length }) => ({
    name: opening.table.all('definition')[0]?.game.name,
    opening,
    types: [...opening.table.game.commands.keys()].filter(
      (type, index) => index % length === place || IN_EVERY_DEFINED_GAME.includes(type),
    ),
  })),
];

function picture(): FormData {
  return formOf(PNG, 'teal.png');
}

async function send(url: URL, method: string, token: string | undefined, body?: unknown) {
  const json = body !== undefined && !(body instanceof FormData || body instanceof Buffer);
  const response = await fetch(url, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(json && { 'content-type': 'application/json' }),
      ...(body instanceof Buffer && { 'content-type': 'application/octet-stream' }),
    },
    body: json ? JSON.stringify(body) : body,
  });
  return { status: response.status, text: await response.text() };
}

/** A try that must be turned away for who made it, with nothing written. */
async function expectRefused(
  server: Server,
  tableId: string,
  role: Role,
  what: string,
  attempt: () => ReturnType<typeof send>,
) {
  const before = await server.real.heads([tableId]);
  const saveAsset = (server.faults.saveAsset = vi.fn(server.real.saveAsset));
  const { status, text } = await attempt();
  const wanted =
    OTHER_REFUSALS[`${what} as ${role}`] ??
    (PRESENT.includes(role) && !what.includes('/api/host/') ? 403 : 401);
  expect.soft(status, `${what} as ${role}: ${text.slice(0, 200)}`).toBe(wanted);
  expect.soft(await server.real.heads([tableId]), `the table after ${what} as ${role}`).toEqual(before);
  expect.soft(saveAsset, `images after ${what} as ${role}`).not.toHaveBeenCalled();
}

/** Stores an example's table under a new id, and returns a token for each role there. */
async function install(store: Store, { table, move: [who, type, fields] }: Example) {
  const tableId = randomUUID().replaceAll('-', '');
  const tokenOf = (seatId: string) => seatToken(tableId, seatId, 'key');
  const records = [...table.state.records.values()].map((record) =>
    record.type === 'keys' ? { ...record, tokens: [hashOf(tokenOf(record.seatId))] } : record,
  );
  // The snapshot stands for all the commits before the one that the command names. A recap reads the whole log.
  const named = type === 'recap.write' ? 1 : Number.parseInt(String(fields?.entryId ?? table.state.seq));
  const entries = [...table.entries.values()].filter(({ seq }) => seq >= named);
  await store.createTable(tableId);
  const texts = [...table.texts].map(([id, text]) => ({ id, text }));
  await store.saveTexts(tableId, texts, Date.now());
  for (const commit of table.commits.slice(named - 1))
    await store.append([{ tableId, commit, entries: entries.filter(({ seq }) => seq === commit.seq) }]);
  await store.saveSnapshot(tableId, {
    seq: table.state.seq,
    records: records.map((record, place) => ({ seq: table.state.seq, place, record })),
    removed: [],
  });

  const [owner, player] = who === 'Ben' ? ['Ben', 'Ana'] : ['Ana', 'Ben'];
  const tokens: Partial<Record<Role, string>> = {
    gm: tokenOf(table.seat('GM').id),
    owner: tokenOf(table.seat(owner).id),
    player: tokenOf(table.seat(player).id),
    spectator: table.all('invites').map((invites) => spectatorToken(tableId, invites))[0],
  };
  return { tableId, tokens };
}

/** A table at which every route has something to answer with. */
async function furnishedTable(server: Server) {
  const table = await server.table();
  const { gm, ana } = table;
  await gm.do({ type: 'table.schedule', at: Date.UTC(2031, 0) });
  await ana.do({ type: 'wicked-grin.character.import', text: 'Pell: Juggler (4), Thief (3), Cook (3)' });
  const characterId = (await ana.view()).records.find(({ type }) => type === 'character')?.id;
  const { imageId } = (await postTo<{ imageId: string }>(ana, 'portraits', { body: picture() })).body;
  await ana.do({ type: 'character.set', characterId, path: ['portrait'], value: imageId });
  const upload = uploadByHand(server.url, ana.token);
  await upload.begin(PORTRAIT);
  await upload.piece(0, PNG);
  const [bell, sending] = [toneWav(0.1), uploadByHand(server.url, gm.token)];
  await sending.begin({ kind: 'sound', bytes: bell.length });
  await sending.piece(0, bell);
  const { soundId } = (await sending.finish()).body.answer;
  await gm.do({ type: 'effect.play', soundId });
  const { sceneId } = (await postTo<{ sceneId: string }>(gm, 'maps', { body: picture() })).body;
  await gm.do({ type: 'scene.show', sceneId });
  await ana.do({ type: 'page.create', title: 'Diary' });
  const params: Record<string, unknown> = {
    pageId: (await ana.view()).records.find(({ type }) => type === 'page')?.id,
    sceneId,
    level: 0,
    column: 0,
    row: 0,
    soundId,
    uploadId: upload.id,
    id: table.tableId,
    session: 1,
    viewer: ana.seatId,
    characterId,
    imageId,
    ticket: (await new HostApi(server.url, await server.hostKey()).backupUrl()).value?.href.split('/').at(-1),
  };
  return { ...table, params };
}

describe('commands', () => {
  test('every command of every game is listed, and no other', () => {
    const games = OPENINGS.map(({ table }) => table.game);
    expect(new Set(games.map(({ system }) => system))).toEqual(new Set(SYSTEMS));
    const types = new Set(games.flatMap(({ commands }) => [...commands.keys()]));
    expect(Object.keys(COMMANDS).sort()).toEqual([...types].sort());
  });

  test.for(TRIALS)(
    'each command of $name is open to those listed, and refused to the rest',
    { timeout: 180_000 },
    async ({ opening, types }) => {
      const server = await start();
      const stranger = (await server.table()).gm.token;
      const hostKey = await server.hostKey();
      const examples = commandExamples(opening, (type) => COMMANDS[type] === GM, types);

      for (const type of types) {
        const [example, may = []] = [examples.get(type), COMMANDS[type]];
        expect.soft(example, `an example of ${type}`).toBeDefined();
        if (!example) continue;
        let place: Awaited<ReturnType<typeof install>> | undefined;
        for (const role of [...ROLES.filter((one) => !may.includes(one)), ...may]) {
          const { tableId, tokens } = (place ??= await install(server.real, example));
          const url = new URL(`api/tables/${tableId}/commands`, server.url);
          const token = { ...tokens, 'another table’s gm': stranger, host: hostKey }[role];
          const attempt = () => send(url, 'POST', token, { ...example.move[2], id: randomUUID(), type });
          if (!may.includes(role)) {
            await expectRefused(server, tableId, role, type, attempt);
            continue;
          }
          const { status, text } = await attempt();
          expect.soft(status, `${type} as ${role}: ${text.slice(0, 200)}`).toBe(200);
          place = undefined;
        }
      }
    },
  );
});

describe('routes', () => {
  test('every route that the server describes is listed, and no other', async () => {
    const { text } = await send(new URL('api/openapi.json', (await start()).url), 'GET', undefined);
    const { paths } = JSON.parse(text) as { paths: Record<string, object> };
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    expect(Object.keys(ROUTES).sort()).toEqual(routes.sort());
  });

  test('each route is open to those listed, and refused to the rest', { timeout: 180_000 }, async () => {
    const server = await start({}, { sendToDiscord: () => Promise.resolve(Response.json({ id: '1' })) });
    const stranger = (await server.table()).gm.token;
    for (const [route, [may, body]] of Object.entries(ROUTES)) {
      const scene = await furnishedTable(server);
      const { gm, ana, ben, spectator, params, tableId } = scene;
      if (route.includes('{adventureId}')) {
        await gm.do({ type: 'page.create', title: 'Hook' });
        const file = new File([new Uint8Array(await exported(gm))], 'table.zip');
        const { value } = await upload(new Api(server.url), { kind: 'adventure', token: gm.token }, file);
        params.adventureId = value?.adventureId;
      }
      const tokens = [
        gm.token,
        ana.token,
        ben.token,
        spectator.token,
        undefined,
        stranger,
        await server.hostKey(),
      ];
      const [method = '', path = ''] = route.split(' ');
      const url = new URL(
        path.replace(/\{(\w+)\}/g, (_all, name: string) => String(params[name])),
        server.url,
      );
      if (method === 'PATCH') url.search = 'start=0';
      // The refused go first, while there is still something for them to spoil.
      for (const role of [...ROLES.filter((one) => !may.includes(one)), ...may]) {
        const attempt = async () => send(url, method, tokens[ROLES.indexOf(role)], await body?.(scene));
        if (may.includes(role)) {
          const { status, text } = await attempt();
          expect.soft(status, `${route} as ${role}: ${text.slice(0, 200)}`).toBeLessThan(300);
        } else await expectRefused(server, tableId, role, route, attempt);
      }
    }
  });
});
