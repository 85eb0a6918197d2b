/*
 * Freezes this version in a folder of its own: a backup, each kind of file, the API's description, and a recording of
 * what the server then answers. Run `pnpm --filter @offcuff/tests saves` before a release. It refuses to replace a
 * folder that is there, unless `--replace` says that this version has not been released yet.
 */
import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { hashOf, type Awaited, type Game } from '@offcuff/rules';
import { seatToken } from '@offcuff/table';
import { backUpAtOnce } from '../../apps/server/src/backup/take';
import { version } from '../../apps/server/src/package-root';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { defaultPlatform } from '../../packages/client/src/platform';
import { TableClient } from '../../packages/client/src/table-client';
import { playFairly } from '../../packages/table/src/testing/fair-play';
import type { RandomGame } from '../../packages/table/src/testing/random-play';
import { systemOpenings, type Opening } from '../simulation/opening';
import { exported, imagesIn, type Json } from '../support/archives';
import { commandExamples, type Example } from '../support/command-examples';
import { Guest, NEW_TABLE } from '../support/guest';
import { playedTable, type GameId } from '../support/played-table';
import { call, plain } from '../support/uploads';
import { PASSPHRASE, furnish } from './furnish';
import { savePresets } from './presets';
import {
  ask,
  listen,
  repeatableServer,
  unpacked,
  type Exchange,
  type HttpRequest,
  type SocketExchange,
} from './recording';

type Send = (...sent: SocketExchange['sent'][number]) => void;

/** Undoing goes on past this many entries only until a roll has been corrected. */
const UNDOS = 15;
const STEPS = { least: 60, most: 300, atAWatchedTable: 10 };
const PROTOCOLS = [1, 2] as const;

const folder = new URL(`${version}/`, import.meta.url);
if (process.argv.includes('--replace')) await rm(folder, { recursive: true, force: true });
await mkdir(folder);
const dataDir = await mkdtemp(join(tmpdir(), 'offcuff-saves-'));
const database = await openDatabase({ dataDir });
const server = await repeatableServer(database);
const recording: Exchange[] = [];

const save = (name: string, contents: Uint8Array | string) => writeFile(new URL(name, folder), contents);
const pack = (name: string, value: unknown) => save(name, gzipSync(JSON.stringify(value)));

/** A request that is refused is not kept, unless that is what it is for. */
async function http(name: string, request: HttpRequest, refusable = false): Promise<Json> {
  server.begin(recording.length);
  const response = await ask(server.url, folder, request);
  if (response.status < 300 || name.includes('refused')) recording.push({ name, request, response });
  else if (!refusable) throw new Error(`${name}: ${JSON.stringify(response.body)}`);
  return response.status < 300 ? response.body : undefined;
}

/** Connects each token, and keeps what passes while `act` runs this version's own client on the first. */
async function socket(
  { name, tokens, protocol }: Pick<SocketExchange, 'name' | 'tokens' | 'protocol'>,
  act: (client: TableClient, send: Send) => Promise<unknown>,
) {
  server.begin(recording.length);
  const exchange: SocketExchange = { name, tokens, protocol, sent: [], acknowledgements: [], received: [] };
  const connections = [];
  const send: Send = (...sent) => {
    exchange.sent.push(sent);
    if (sent[0] === 'wait') server.clock.advance(sent[1]);
    else connections[0].socket.emit(...sent);
  };
  let listener: Json;
  const client = new TableClient({
    seatKey: name,
    platform: defaultPlatform(),
    fetchPage: () => Promise.reject(new Error('No older page is wanted')),
    openTransport(given) {
      listener = given;
      return {
        close: () => undefined,
        resync: () => send('resync'),
        open: (ids) => send('open', ids),
        signal: (signal) => send('signal', signal),
        command(command, acknowledge) {
          exchange.sent.push(['command', command]);
          connections[0].socket.emit('command', command, (answer) => {
            exchange.acknowledgements.push(answer);
            acknowledge(answer);
          });
        },
      };
    },
  });
  const tellClient = (event: string, message: Json) => listener[event](unpacked(event, message));
  for (const token of tokens)
    connections.push(await listen(server.url, token, protocol, token === tokens[0] ? tellClient : undefined));
  await act(client, send);
  await new Promise((resolve) => setTimeout(resolve, tokens.length > 1 ? 500 : 20));
  recording.push(structuredClone({ ...exchange, received: connections.map(({ received }) => received) }));
  for (const { socket } of connections) socket.disconnect();
}

/** How far random play must go to reach a fight that is under way, with prompts open. It may never. */
function stepsToAFight(game: RandomGame<Game>): number {
  let steps = 0;
  for (const table of playFairly(game, 1)) {
    const { conflict, turns } = table.board as Json;
    const fighting = conflict ? !conflict.winner && conflict.round > 1 : turns?.currentId;
    if (steps >= STEPS.most || (steps >= STEPS.least && fighting && table.prompts().length > 1)) break;
    steps++;
  }
  return steps;
}

/** Stores the table of one command's example, and returns the token of whoever sends it. */
async function store({ table, move: [who] }: Example): Promise<string> {
  const tableId = randomUUID().replaceAll('-', '');
  const tokenOf = (seatId: string) => seatToken(tableId, seatId, 'key');
  await server.real.createTable(tableId);
  const texts = [...table.texts].map(([id, text]) => ({ id, text }));
  await server.real.saveTexts(tableId, texts, server.clock.now());
  for (const commit of table.commits) {
    const entries = [...table.entries.values()].filter(({ seq }) => seq === commit.seq);
    await server.real.append([{ tableId, commit, entries }]);
  }
  const records = [...table.state.records.values()].map((record) =>
    record.type === 'keys' ? { ...record, tokens: [hashOf(tokenOf(record.seatId))] } : record,
  );
  const { seq } = table.state;
  await server.real.saveSnapshot(tableId, {
    seq,
    records: records.map((record, place) => ({ seq, place, record })),
    removed: [],
  });
  return tokenOf(table.seat(who).id);
}

async function setUp({ table: { game: rulebook } }: Opening, steps: number) {
  const gameId = rulebook.system.info.id as GameId;
  const people = await playedTable(server, gameId, steps);
  const furnished = await furnish(people);
  const { gm, ana } = people;
  const records: Json[] = (await gm.view()).records;
  const find = (type: string) => records.find((record) => record.type === type);
  const moved = await gm.do({ type: 'token.move', moves: [{ tokenId: find('token').id, x: 300, y: 100 }] });
  const spectator = await Guest.join(server.url, find('invites').spectator);
  const link = await gm.link(ana.seatId);
  await save(`${gameId}.offcuff.zip`, await exported(gm));
  await save(`${gameId}.adventure.zip`, new Uint8Array(await (await call(gm, 'adventure')).arrayBuffer()));
  if (find('definition')) await save(`${gameId}.game.json`, `${JSON.stringify(find('definition').game)}\n`);
  return { ...people, ...furnished, gameId, spectator, link, records, find, movedAt: moved.seq };
}

type Played = Awaited<ReturnType<typeof setUp>>;

/** Sends the table's own adventure file to it, in pieces. */
async function recordAdventure({ gameId, gm: { token } }: Played): Promise<void> {
  const [piece, path] = [`${gameId}.adventure.zip`, `api/uploads/${randomUUID()}`];
  const json = { kind: 'adventure', bytes: (await stat(new URL(piece, folder))).size };
  await http(`${gameId}: beginning an upload`, { method: 'PUT', path, token, json });
  await http(`${gameId}: a piece`, { method: 'PATCH', path: `${path}?start=0`, token, piece });
  await http(`${gameId}: finishing an upload`, { method: 'POST', path: `${path}/finish`, token });
}

async function recordComingBack({ gameId, ben: { seatId }, find }: Played): Promise<void> {
  const [invite, id] = [find('invites').player, randomUUID()];
  for (const [route, json] of Object.entries({
    passphrase: { invite, seatId, passphrase: PASSPHRASE },
    ask: { invite, id, seatId },
    withdraw: { invite, id },
  }))
    await http(`${gameId}: join/${route}`, { method: 'POST', path: `api/join/${route}`, json });
}

async function recordTable(played: Played): Promise<void> {
  const { gameId, gm, ana, ben, spectator, link, records, find, movedAt, pageId, soundId, characterId } =
    played;
  const base = `api/tables/${gm.tableId}`;
  const get = (name: string, { token }: Guest, route = '') =>
    http(`${gameId}: ${name}`, { method: 'GET', path: base + route, token });
  const post = (name: string, path: string, body: Pick<HttpRequest, 'json' | 'file'>, refusable = false) =>
    http(`${gameId}: ${name}`, { method: 'POST', path, token: gm.token, ...body }, refusable);
  /** Also keeps what the table is like afterwards. */
  const command = async (name: string, fields: object, refusable = false) => {
    const answer = await post(name, `${base}/commands`, { json: { id: randomUUID(), ...fields } }, refusable);
    if (answer) await get(`the table after ${name}`, gm);
    return answer;
  };

  for (const [who, guest] of Object.entries({ gm, ana, ben, spectator })) {
    await get(`the table, for ${who}`, guest);
    for (let before = ''; before !== null;)
      ({ before } = await get(
        `the log before “${before}”, for ${who}`,
        guest,
        `/log?limit=200&before=${before}`,
      ));
    if (guest === spectator) continue;
    await get(`the journal, for ${who}`, guest, '/pages?q=mill');
    for (const part of ['', '/versions', '/backlinks'])
      await get(`a page${part}, for ${who}`, guest, `/pages/${pageId}${part}`);
  }
  await get('a sound', ana, `/sounds/${soundId}`);
  for (const id of imagesIn(records)) await get('an image', gm, `/images/${id}`);
  for (const route of [
    'log?q=two',
    'log.csv',
    'recaps/1',
    'luck',
    'next-game.ics',
    'export',
    'adventure',
    'notes.zip',
    'listening',
    'read',
    'discord',
    `view-as/${ana.seatId}`,
  ])
    await get(route.replace(ana.seatId, 'ana'), gm, `/${route}`);
  await get('addresses', gm, '/addresses');
  const file = await get('a character’s file', gm, `/characters/${characterId}/file`);
  await save(`${gameId}.character.json`, `${JSON.stringify(file)}\n`);

  await post('a copy of the prep', `${base}/copy`, { json: { name: 'Sunday' } });

  const log: Json[] = await gm.log();
  const undoable = log.filter(({ undo, struck }) => undo && !struck).toReversed();
  const undoNew = ({ entries, seq }: Json) =>
    command('undoing that', { type: 'entry.undo', entryId: entries.find((one: Json) => one.seq === seq).id });
  for (const { id, kind } of records.filter(({ type }) => type === 'prompt'))
    await undoNew(await command(`answering ${kind}`, { type: 'prompt.answer', promptId: id }));
  await command('undoing a move', { type: 'map.undo', commitSeq: movedAt });
  let corrections = 0;
  for (const [place, { id, kind }] of undoable.entries()) {
    if (place >= UNDOS && corrections > 0) break;
    const correction = { type: 'roll.correct', entryId: id, own: { adjustment: -1 } };
    const corrected = kind === 'roll' && (await command(`correcting ${id}`, correction, true));
    if (corrected) await undoNew(corrected).then(() => corrections++);
    await command(`undoing ${id}`, { type: 'entry.undo', entryId: id }, true);
  }
  if (corrections === 0) throw new Error(`No roll of ${gameId} could be corrected`);

  await command('importing a character', { type: 'character.import', file });
  await post('an invite’s preview', 'api/invites/preview', { json: { invite: find('invites').player } });
  await post('an old link', 'api/join', { json: { invite: link } });
  await post('joining', 'api/join', { json: { invite: find('invites').player, name: 'Cy' } });
  await post('a new link', `${base}/links`, { json: { seatId: ben.seatId } });
  for (const route of ['portraits', 'pictures', 'maps'])
    await post(route, `${base}/${route}`, { file: 'teal.png' });
  await post('importing', 'api/tables/import', { file: `${gameId}.offcuff.zip` });
  await post('notes', `${base}/notes`, { file: 'Inn.md' });
  await post('a read mark', `${base}/read`, { json: { readThrough: 1 } });
  await recordAdventure(played);
  await recordComingBack(played);
  await post('a refused command', `${base}/commands`, { json: { id: 'no', type: 'dice.roll' } });
  await http(`${gameId}: deleting`, { method: 'DELETE', path: base, token: gm.token });
}

async function recordSockets({ gameId, gm, ana, ben, spectator, find }: Played, protocol: 1 | 2) {
  const tokens = [gm, ana, ben, spectator].map(({ token }) => token);
  await socket(
    { name: `${gameId}: every kind of message, by protocol ${protocol}`, tokens, protocol },
    async (client, send) => {
      const onMap = { sceneId: find('map').sceneId };
      const at = { x: 500, y: 150 };
      client.signal({ kind: 'ping', ...onMap, at });
      client.signal({ kind: 'ruler', ...onMap, ends: [at, at] });
      client.signal({ kind: 'drag', ...onMap, moves: [{ tokenId: find('token').id, ...at }] });
      client.signal({ kind: 'view', ...onMap, box: { ...at, width: 10, height: 10 } });
      await client.send({ type: 'dice.roll', formula: '4d6kh3' });
      await client.send({ type: 'dice.roll', formula: 'nonsense' });
      await client.send({ type: 'token.move', moves: [{ tokenId: find('token').id, ...at }] });
      await client.send({ type: 'scene.create', title: 'Library', text: 'A long text. '.repeat(2_000) });
      client.open(['scene']);
      await client.send({ type: 'chat.say', text: 'It is open.' });
      send('resync');
      await client.send({ type: 'seat.remove', seatId: ben.seatId });
      send('wait', 60_000);
    },
  );
}

try {
  const [tables, watched, examples] = [[], [], []];
  for (const opening of systemOpenings()) {
    const { game } = opening.table;
    // These copies are only watched over sockets, so that the last can be undone from where play left it.
    for (const protocol of PROTOCOLS)
      watched.push({ played: await setUp(opening, STEPS.atAWatchedTable), protocol });
    tables.push(await setUp(opening, stepsToAFight(opening.game)));
    const found = commandExamples(opening, (type) => game.command(type).who === 'gm');
    for (const type of game.commands.keys()) {
      // A command that the games share is recorded for the first of them.
      if (examples.some(({ move }) => move[1] === type)) continue;
      const example = found.get(type);
      if (!example) throw new Error(`There is no example of ${type}`);
      examples.push({
        name: `${game.system.info.id}: ${type}`,
        move: example.move,
        token: await store(example),
      });
    }
  }
  await save('teal.png', await plain('teal').png().toBuffer());
  await save('Inn.md', 'Beds for six.\n\n%%And a trapdoor.%%\n');
  await backUpAtOnce(database.pool, fileURLToPath(new URL('database.backup.gz', folder)));
  await pack(
    'openapi.json.gz',
    (await ask(server.url, folder, { method: 'GET', path: 'api/openapi.json' })).body,
  );

  await http('health', { method: 'GET', path: 'healthz' });
  await http('the server', { method: 'GET', path: 'api/server' });
  await http('odds', { method: 'POST', path: 'api/odds', json: { kind: 'grim.fate', dice: 2 } });
  await http('a new table', { method: 'POST', path: 'api/tables', json: NEW_TABLE });
  const definition = { system: 'custom', game: tables.at(-1).find('definition').game };
  await http('a definition', { method: 'POST', path: 'api/definitions/check', json: definition });
  await http('a defined game', { method: 'POST', path: 'api/tables', json: { ...NEW_TABLE, ...definition } });
  for (const played of tables) await recordTable(played);
  for (const { name, move, token } of examples)
    await socket({ name, tokens: [token], protocol: 2 }, async (client) => {
      const { refusal } = await client.send({ ...move[2], type: move[1] });
      if (refusal) throw new Error(`${name}: ${refusal.message}`);
    });
  for (const { played, protocol } of watched) await recordSockets(played, protocol);
  await pack('recording.json.gz', recording);
  await savePresets(server, version);
} finally {
  await server.close();
  await database.close();
  await rm(dataDir, { recursive: true, force: true });
}
