import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TableClient } from '@offcuff/client';
import { chromium, type Browser } from '@playwright/test';
import { freePort } from '../../tests/support/free-port';
import { CHROMIUM_FLAGS, findChromium } from '../../tests/support/programs';
import { Link } from '../campaign/link';
import { browserOf, send, until } from '../campaign/tables';
import { median, percentile, printTable, spread } from '../figures';
import { OFFCUFF } from '../load/contenders';
import { Rig } from '../load/rig';
import { mainThreadCpuOf } from '../load/usage';
import { CELL, ROOM, cellIn, dungeon, picture, planOf, type Dungeon } from './dungeon';
import { Explorer } from './explorer';
import { oneToken } from './one-token';
import { paintedAt, screenOf } from './screen';

type Figures = Record<string, string>;

const WALLS: [number, number] = [2_000, 20_000];
const STEPS = (ROOM.across * ROOM.width) / CELL - 1;
/** In brisk play, a token moves or a door opens this often, in milliseconds. */
const PACE = 500;

function compared(after: number, before: number, unit: string, digits = 0): string {
  return `${(after / before).toFixed(2)}× (${before.toFixed(digits)} → ${after.toFixed(digits)} ${unit})`;
}

function stepTo({ party }: Dungeon, firstRoom: number, column: number): Record<string, unknown> {
  return { type: 'token.move', moves: [{ tokenId: party[0], ...cellIn(firstRoom, column, 2) }] };
}

/** Stands the party at the left end of a row of rooms that it has not seen, and returns the row's doors in order. */
async function startAt(table: Dungeon, firstRoom: number, state: 'open' | 'closed'): Promise<string[]> {
  const { gm, sceneId, party } = table;
  const doors = table.doors
    .filter(({ from }) => Math.floor(from.y / ROOM.height) === firstRoom / ROOM.across)
    .sort((one, other) => one.from.x - other.from.x);
  for (const { id } of doors) await gm.do({ type: 'door.set', doorId: id, state });
  const moves = party.map((tokenId, at) => ({ tokenId, ...cellIn(firstRoom, at, at === 0 ? 2 : 1) }));
  await gm.do({ type: 'token.move', moves });
  await gm.do({ type: 'map.forget', sceneId });
  return doors.map(({ id }) => id);
}

/** Ana walks through ten rooms with open doors, first as new ground and then to and fro. CPU is for each move. */
async function walk(
  rig: Rig,
  table: Dungeon,
  moves: number,
): Promise<{ fresh: number; seen: number; stored: number; sent: number }> {
  const link = await Link.to(rig.url);
  const clients = await Promise.all(
    [table.ana, table.gm, table.spectator].map((one) => browserOf(one, link.url)),
  );
  const [ana] = clients as [TableClient];
  const cpuFor = async (firstRoom: number, first: number, count: number): Promise<number> => {
    const before = mainThreadCpuOf(rig.pid);
    for (let step = first; step < first + count; step++)
      await send(ana, stepTo(table, firstRoom, STEPS - Math.abs((step % (2 * STEPS)) - STEPS)));
    for (const client of clients) await until(client, () => client.replica?.seq === ana.replica?.seq);
    return (mainThreadCpuOf(rig.pid) - before) / count;
  };
  const fresh: number[] = [];
  for (const firstRoom of [10, 20, 30]) {
    await startAt(table, firstRoom, 'open');
    fresh.push(await cpuFor(firstRoom, 1, STEPS));
  }
  const before = { stored: rig.diskBytes(), sent: link.received };
  const seen = await cpuFor(30, STEPS + 1, moves);
  for (const one of [...clients, link]) one.close();
  const [stored, sent] = [rig.diskBytes() - before.stored, link.received - before.sent];
  return { fresh: median(fresh), seen, stored: stored / 1_000, sent: sent / 1_000 };
}

/** Ana's way through a row of closed doors: to each, open it, and in. */
async function wayThrough(table: Dungeon, firstRoom: number): Promise<Record<string, unknown>[]> {
  return (await startAt(table, firstRoom, 'closed')).flatMap((doorId, room) => [
    stepTo(table, firstRoom, 6 * room + 5),
    { type: 'door.set', doorId, state: 'open' },
    stepTo(table, firstRoom, 6 * room + 8),
  ]);
}

async function doorToRoom(table: Dungeon, explorer: Explorer, firstRoom: number): Promise<Figures> {
  const [times, counts]: [number[], number[]] = [[], []];
  for (const command of await wayThrough(table, firstRoom)) {
    const start = performance.now();
    await send(explorer.client, command);
    const pieces = await explorer.catchUp();
    if (command.type !== 'door.set') continue;
    times.push(performance.now() - start);
    counts.push(pieces);
  }
  return { 'From a door to the room’s last piece, ms': `${spread(times, 0)}, ${median(counts)} pieces` };
}

async function doorToScreen(table: Dungeon, browser: Browser, firstRoom: number): Promise<Figures> {
  const commands = (await wayThrough(table, firstRoom)).filter((_, at) => at % 3 < 2).slice(0, 10);
  const page = await screenOf(browser, table.ana);
  const times: number[] = [];
  for (const command of commands) {
    const start = Date.now();
    await table.ana.do(command);
    if (command.type === 'door.set') times.push((await paintedAt(page, start)) - start);
    else await paintedAt(page);
  }
  await page.close();
  return { 'From a door to the room on the screen, ms': spread(times, 0) };
}

async function rolls(neighbour: ChildProcess, milliseconds: number): Promise<number[]> {
  neighbour.send(milliseconds);
  return ((await once(neighbour, 'message')) as [number[]])[0];
}

/** Quiet and busy seconds take turns, so that whatever else the machine does falls on both. */
async function meanwhile(
  table: Dungeon,
  explorer: Explorer,
  firstRoom: number,
  neighbour: ChildProcess,
  rounds: number,
): Promise<Figures> {
  const commands = await wayThrough(table, firstRoom);
  await explorer.catchUp();
  const [idle, busy]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    idle.push(...(await rolls(neighbour, 2 * PACE)));
    const rolling = rolls(neighbour, 2 * PACE);
    for (const command of commands.splice(0, 2))
      await Promise.all([sleep(PACE), send(explorer.client, command).then(() => explorer.catchUp())]);
    busy.push(...(await rolling));
  }
  return {
    'A roll at another table meanwhile, p99': compared(
      percentile(busy, 0.99),
      percentile(idle, 0.99),
      'ms',
      1,
    ),
  };
}

async function crowd(
  table: Dungeon,
  explorer: Explorer,
  firstRoom: number,
  metrics: string,
): Promise<Figures> {
  const blanked = async (): Promise<number> =>
    Number(/^offcuff_blankings_total (\d+)/m.exec(await (await fetch(metrics)).text())?.[1]);
  const [approach = {}, opening = {}] = await wayThrough(table, firstRoom);
  await send(explorer.client, approach);
  explorer.changed();
  await send(explorer.client, opening);
  const [places, before] = [explorer.changed(), await blanked()];
  await Promise.all(
    Array.from({ length: 500 }, async () => {
      for (const place of places) await explorer.fetch(place, table.spectator);
    }),
  );
  return { '500 spectators': `${(await blanked()) - before} blankings of ${places.length} pieces` };
}

export async function sight(quick: boolean): Promise<void> {
  oneToken(WALLS, quick);
  const [image, port] = [await picture(), await freePort()];
  const moves = quick ? 200 : 1_000;
  const columns = new Map<string, Figures>();

  async function measure(rig: Rig, neighbour: ChildProcess, browser: Browser, walls: number): Promise<void> {
    const table = await dungeon(rig.url, planOf(walls), image);
    const setSight = (to: object): Promise<unknown> =>
      table.gm.do({ type: 'map.setSight', sceneId: table.sceneId, ...to });
    // The server's code is warmed up, and what was prepared is saved before the disk is measured.
    for (const mode of columns.size === 0 ? ['party', 'off'] : ['off']) {
      await setSight({ mode, dark: true });
      await walk(rig, table, 300);
    }
    const off = await walk(rig, table, moves);
    for (const dark of [false, true]) {
      await setSight({ mode: 'party', dark });
      const on = await walk(rig, table, moves);
      const explorer = new Explorer(await browserOf(table.ana), table.ana, table.sceneId);
      // Each has rooms of its own, whose pieces are in no cache.
      const figures = {
        'A move over seen ground, CPU': compared(on.seen, off.seen, 'µs'),
        'A move into new ground, CPU': compared(on.fresh, off.fresh, 'µs'),
        [`Stored for ${moves.toLocaleString('en')} moves`]: compared(on.stored, off.stored, 'KB'),
        'Sent for them': compared(on.sent, off.sent, 'KB'),
        ...(await doorToRoom(table, explorer, dark ? 70 : 0)),
        ...(await meanwhile(table, explorer, dark ? 50 : 40, neighbour, quick ? 2 : 5)),
        ...(await doorToScreen(table, browser, dark ? 30 : 10)),
        // Neither walls nor light have any bearing on this one.
        ...(columns.size === 0 && (await crowd(table, explorer, 60, `http://127.0.0.1:${port}/metrics`))),
      };
      explorer.client.close();
      const name = `${walls.toLocaleString('en')}, ${dark ? 'dark' : 'daylight'}`;
      console.error(name, figures);
      columns.set(name, figures);
    }
  }

  await Rig.using([{ ...OFFCUFF, variables: { METRICS_PORT: String(port) } }], async (rigs) => {
    for (const rig of rigs) {
      const browser = await chromium.launch({
        executablePath: findChromium() ?? 'chromium',
        args: CHROMIUM_FLAGS,
      });
      const neighbour = fork(new URL('neighbour.ts', import.meta.url), [rig.url]);
      try {
        await once(neighbour, 'message');
        for (const walls of WALLS) await measure(rig, neighbour, browser, walls);
      } finally {
        neighbour.kill();
        await browser.close();
      }
    }
  });
  const all = [...columns.values()];
  printTable(
    ['Measure', ...columns.keys()],
    Object.keys(all[0] ?? {}).map((name) => [name, ...all.map((figures) => figures[name] ?? '')]),
  );
}
