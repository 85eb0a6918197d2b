import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from '@playwright/test';
import { freePort } from '../../tests/support/free-port';
import { CHROMIUM_FLAGS, findChromium } from '../../tests/support/programs';
import { browserOf, send } from '../campaign/tables';
import { median, percentile, printTable, spread } from '../figures';
import { OFFCUFF } from '../load/contenders';
import { Rig } from '../load/rig';
import { compared, type Figures, type Pair } from './compared';
import { dungeon, picture, planOf, startAt, stepTo, type Dungeon } from './dungeon';
import { Explorer } from './explorer';
import { oneToken } from './one-token';
import { paintedAt, screenOf } from './screen';
import { walks } from './walks';

const WALLS: [number, number] = [2_000, 20_000];
/** In brisk play, a token moves or a door opens this often, in milliseconds. */
const PACE = 500;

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

/** In a round Ana goes through three doors. Quiet comes before each, so that whatever else the machine does falls on both. */
async function meanwhile(
  table: Dungeon,
  explorer: Explorer,
  firstRoom: number,
  neighbour: ChildProcess,
  rounds: number,
): Promise<Figures> {
  const commands = await wayThrough(table, firstRoom);
  await explorer.catchUp();
  const p99s: Pair[] = [];
  while (p99s.length < rounds) {
    const [idle, busy]: [number[], number[]] = [[], []];
    for (let door = 0; door < 3; door++) {
      const way = commands.splice(0, 3);
      idle.push(...(await rolls(neighbour, way.length * PACE)));
      const rolling = rolls(neighbour, way.length * PACE);
      for (const command of way)
        await Promise.all([sleep(PACE), send(explorer.client, command).then(() => explorer.catchUp())]);
      busy.push(...(await rolling));
    }
    p99s.push([percentile(idle, 0.99), percentile(busy, 0.99)]);
  }
  return { 'A roll at another table meanwhile, p99': compared(p99s, 'ms', 1) };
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
  const columns = new Map<string, Figures>();

  async function measure(rig: Rig, neighbour: ChildProcess, browser: Browser, walls: number): Promise<void> {
    const off = await dungeon(rig.url, planOf(walls), image);
    const table = await dungeon(rig.url, planOf(walls), image);
    const setSight = (dark: boolean): Promise<unknown> =>
      table.gm.do({ type: 'map.setSight', sceneId: table.sceneId, mode: 'party', dark });
    // The server's code is warmed up, and what was prepared is saved before the disk is measured.
    await setSight(true);
    await walks(rig, off, table, 1);
    for (const dark of [false, true]) {
      await setSight(dark);
      const moves = await walks(rig, off, table, quick ? 1 : 5);
      const explorer = new Explorer(await browserOf(table.ana), table.ana, table.sceneId);
      // Each has rooms of its own, whose pieces are in no cache.
      const figures = {
        ...moves,
        ...(await doorToRoom(table, explorer, dark ? 70 : 0)),
        ...(await meanwhile(table, explorer, dark ? 50 : 40, neighbour, quick ? 1 : 3)),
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
