import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { say, seatTable, type Guest } from '../../tests/support/guest';
import { median, printTable } from '../figures';
import { EMBEDDED, OFFCUFF } from '../load/contenders';
import { Rig } from '../load/rig';
import { residentMegabytes } from '../load/usage';
import { Link } from './link';
import {
  addScene,
  browserOf,
  campaign as makeCampaign,
  newest,
  prose,
  send,
  stroke,
  tableOfNotes,
  until,
  type Table,
} from './tables';

type Figures = Record<string, string>;
type Measure = (rig: Rig, quick: boolean) => Promise<Figures>;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
const seconds = (milliseconds: number): string => `${(milliseconds / 1_000).toFixed(1)} s`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function call({ url, tableId, token }: Guest, route: string, method = 'GET'): Promise<Response> {
  return fetch(`${url}api/tables/${tableId}${route}`, {
    method,
    headers: { authorization: `Bearer ${token}` },
  });
}

const fog: Measure = async (rig) => {
  const table = await seatTable(rig.url);
  const link = await Link.to(rig.url);
  const [gm, player] = [await browserOf(table.gm), await browserOf(table.ana, link.url)];
  const sceneId = await addScene(gm);
  await send(gm, { type: 'scene.show', sceneId });
  const disk = rig.diskBytes();
  for (let painted = 0; painted < 300; painted++) await send(gm, stroke(sceneId));
  await until(player, () => player.replica?.seq === gm.replica?.seq);
  for (const one of [gm, player, link]) one.close();
  return {
    '300 fog strokes, to each player': megabytes(link.received),
    '300 fog strokes, on disk': megabytes(rig.diskBytes() - disk),
  };
};

/** Microseconds of CPU and bytes of disk for each of 600 moves, which is three snapshots' worth. */
async function moves(rig: Rig, table: Table): Promise<{ cpu: number; disk: number }> {
  const gm = await browserOf(table.gm);
  const tokenId = newest(gm, 'token').id;
  const cpu = (): number => rig.cpu().server + rig.cpu().database;
  const before = { cpu: cpu(), disk: rig.diskBytes() };
  for (let move = 0; move < 600; move++)
    await send(gm, { type: 'token.move', moves: [{ tokenId, x: move + 1, y: 5 }] });
  gm.close();
  return { cpu: (cpu() - before.cpu) / 600, disk: (rig.diskBytes() - before.disk) / 600 };
}

const size: Measure = async (rig, quick) => {
  const [usual, large] = [await makeCampaign(rig.url, 1), await makeCampaign(rig.url, quick ? 3 : 10)];
  const rounds: Record<'usual' | 'large', { cpu: number; disk: number }>[] = [];
  for (let round = 0; round < (quick ? 2 : 6); round++)
    rounds.push({ usual: await moves(rig, usual), large: await moves(rig, large) });
  // The first round warms the server up, and saves the last of what was prepared.
  const compared = (what: 'cpu' | 'disk', unit: string): string => {
    const [one = NaN, ten = NaN] = (['usual', 'large'] as const).map((which) =>
      median(rounds.slice(1).map((round) => round[which][what])),
    );
    return `${(ten / one).toFixed(2)}× (${one.toFixed(0)} → ${ten.toFixed(0)} ${unit})`;
  };

  const link = await Link.to(rig.url, { bytesPerSecond: 50_000, roundTrip: 100 });
  const joined = await timed(async () => (await browserOf(large.gm, link.url)).close());
  link.close();
  const whole = (await (await call(large.gm, '')).arrayBuffer()).byteLength;
  return {
    'A token move at ten times the campaign, CPU': compared('cpu', 'µs'),
    'A token move at ten times the campaign, disk': compared('disk', 'bytes'),
    'The GM’s join at ten times the campaign, sent': `${(link.received / 1e3).toFixed(0)} KB of ${megabytes(whole)}`,
    'The same, live at 400 kbit/s': seconds(joined),
  };
};

/** The longest that chat at another table waits while `work` goes on. */
async function longestWait(neighbour: Guest, work: () => Promise<unknown>): Promise<string> {
  const state = { working: true, longest: 0 };
  const done = work().finally(() => (state.working = false));
  while (state.working) {
    state.longest = Math.max(state.longest, await timed(() => neighbour.do(say('Still here'))));
    await sleep(20);
  }
  await done;
  return `${state.longest.toFixed(0)} ms`;
}

const notes: Measure = async (rig, quick) => {
  const neighbour = (await seatTable(rig.url)).gm;
  const empty = rig.diskBytes();
  const { gm } = await tableOfNotes(rig.url, quick ? 10 : 50);
  const figures = {
    'The longest wait beside 50 MB of notes, in play': await longestWait(neighbour, async () => {
      const client = await browserOf(gm);
      for (let said = 0; said < 400; said++) await send(client, { type: 'chat.say', text: prose(40) });
      client.close();
    }),
    'The same, during a backup': await longestWait(neighbour, () => rig.run('backup')),
    'The same, during an export': await longestWait(neighbour, async () => {
      await (await call(gm, '/export')).body?.pipeTo(new WritableStream());
    }),
  };
  if (rig.contender.onPostgres) return figures;

  const full = rig.diskBytes();
  const deleting = await longestWait(neighbour, async () => {
    const deadline = performance.now() + 60_000;
    await call(gm, '', 'DELETE');
    while (rig.diskBytes() > 1.1 * empty && performance.now() < deadline) await sleep(1_000);
  });
  return {
    ...figures,
    'The same, during its deletion': deleting,
    'Disk before that table, with it, and within a minute of deleting it': [empty, full, rig.diskBytes()]
      .map(megabytes)
      .join(', '),
  };
};

const logPage: Measure = async (rig, quick) => {
  async function tableOf(entries: number): Promise<Guest> {
    const { gm } = await seatTable(rig.url);
    for (let made = 0; made < entries; made += 50)
      await Promise.all(Array.from({ length: 50 }, () => gm.do(say('Hello'))));
    return gm;
  }
  const tables = [await tableOf(100), await tableOf(quick ? 10_000 : 100_000)];
  const times = tables.map((): number[] => []);
  for (let round = 0; round < 200; round++)
    for (const [index, gm] of tables.entries()) times[index]?.push(await timed(() => gm.page('limit=50')));
  const [young = NaN, old = NaN] = times.map(median);
  return {
    'The newest page of the log at 100,000 entries against 100': `${(old / young).toFixed(2)}× (${young.toFixed(1)} → ${old.toFixed(1)} ms)`,
  };
};

const links: Measure = async (rig) => {
  const table = await seatTable(rig.url);
  const link = await Link.to(rig.url, { roundTrip: 500 });
  const far = await browserOf(table.ana, link.url);
  const ten = await timed(() =>
    Promise.all(Array.from({ length: 10 }, () => send(far, { type: 'chat.say', text: 'Quick' }))),
  );
  const fickle = await Link.to(rig.url, { roundTrip: 100 });
  const phone = await browserOf(table.ben, fickle.url);
  fickle.goSilent();
  const silent = await timed(() => send(phone, { type: 'dice.roll', formula: '2d6' }));
  for (const one of [far, phone, link, fickle]) one.close();
  return {
    'A roll sent into a link that has gone silent': seconds(silent),
    'Ten quick commands over a 500 ms round trip': `${(ten / 500).toFixed(1)} round trips`,
  };
};

const stalled: Measure = async (rig) => {
  const { ana, spectator } = await tableOfNotes(rig.url, 5, true);
  const figures: Figures = {};
  for (const protocol of [2, 1]) {
    await rig.restart();
    const player = await browserOf(ana);
    // Memory falls for a while after a start, as V8 finishes compiling and collects what is left.
    await sleep(30_000);
    const before = residentMegabytes(rig.pid);
    const sockets: WebSocket[] = [];
    let most = before;
    while (sockets.length < 100) {
      const socket = new WebSocket(`${rig.url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
      await once(
        socket.on('error', () => undefined),
        'open',
      );
      socket.pause();
      socket.send(`40${JSON.stringify({ token: spectator.token, protocol })}`);
      sockets.push(socket);
    }
    await until(player, () => player.presence.spectators === 100);
    player.close();
    for (let look = 0; look < 20; look++) most = Math.max(most, await sleep(250, residentMegabytes(rig.pid)));
    for (const socket of sockets) socket.terminate();
    figures[`100 spectators who stop reading, protocol ${protocol}`] =
      `${(most - before).toFixed(0)} MB on top of ${before.toFixed(0)}`;
  }
  return figures;
};

/** What an old, large table costs, and what a bad connection does. */
export async function campaign(quick: boolean): Promise<void> {
  const columns: Figures[] = [];
  const contenders = [EMBEDDED, OFFCUFF];
  for (const contender of contenders)
    await Rig.using([contender], async (rigs) => {
      const figures: Figures = {};
      for (const rig of rigs)
        for (const measure of [fog, size, notes, links, stalled, logPage]) {
          const found = await measure(rig, quick);
          console.error(contender.name, found);
          Object.assign(figures, found);
        }
      columns.push(figures);
    });
  const rows = Object.keys(columns[0] ?? {}).map((name) => [
    name,
    ...columns.map((column) => column[name] ?? ''),
  ]);
  printTable(['Measure', ...contenders.map(({ name }) => name)], rows);
}
