import type { TableClient } from '@offcuff/client';
import { Link } from '../campaign/link';
import { browserOf, send, until } from '../campaign/tables';
import type { Rig } from '../load/rig';
import { mainThreadCpuOf } from '../load/usage';
import { compared, type Figures, type Pair } from './compared';
import { CELL, ROOM, startAt, stepTo, type Dungeon } from './dungeon';

const STEPS = (ROOM.across * ROOM.width) / CELL - 1;
/** Each is the first room of a row, which is forgotten before it is walked. */
const NEW_GROUND = [10, 20, 30, 10, 20, 30];
/** A snapshot is written after this many commits, so every round pays for one. */
const MOVES_A_ROUND = 200;

/** Microseconds of CPU for each move, and kilobytes for them all. */
interface Cost {
  cpu: number;
  stored: number;
  sent: number;
}

/** Ana walks to and fro through ten rooms with open doors, while the GM and a spectator watch. */
class Walk {
  private firstRoom = 0;
  private steps = 0;

  private constructor(
    private readonly rig: Rig,
    private readonly table: Dungeon,
    private readonly link: Link,
    private readonly clients: [ana: TableClient, ...TableClient[]],
  ) {}

  static async at(rig: Rig, table: Dungeon): Promise<Walk> {
    const link = await Link.to(rig.url);
    const watching = await Promise.all([table.gm, table.spectator].map((one) => browserOf(one, link.url)));
    return new Walk(rig, table, link, [await browserOf(table.ana, link.url), ...watching]);
  }

  async explore(firstRoom: number): Promise<Cost> {
    await startAt(this.table, firstRoom, 'open');
    [this.firstRoom, this.steps] = [firstRoom, 0];
    return this.goOn(STEPS);
  }

  async goOn(moves: number): Promise<Cost> {
    const { rig, link, clients } = this;
    const [ana] = clients;
    const before = { stored: rig.diskBytes(), sent: link.received, cpu: mainThreadCpuOf(rig.pid) };
    for (let move = 0; move < moves; move++) {
      const column = STEPS - Math.abs((++this.steps % (2 * STEPS)) - STEPS);
      await send(ana, stepTo(this.table, this.firstRoom, column));
    }
    for (const client of clients) await until(client, () => client.replica?.seq === ana.replica?.seq);
    return {
      cpu: (mainThreadCpuOf(rig.pid) - before.cpu) / moves,
      stored: (rig.diskBytes() - before.stored) / 1_000,
      sent: (link.received - before.sent) / 1_000,
    };
  }

  close(): void {
    for (const one of [...this.clients, this.link]) one.close();
  }
}

/** Two tables take turns at the same moves, so that whatever else the machine does falls on both. */
export async function walks(rig: Rig, off: Dungeon, on: Dungeon, rounds: number): Promise<Figures> {
  const [without, withSight] = [await Walk.at(rig, off), await Walk.at(rig, on)];
  const inTurn = async (go: (walk: Walk) => Promise<Cost>): Promise<[Cost, Cost]> => [
    await go(without),
    await go(withSight),
  ];
  const [fresh, seen]: [[Cost, Cost][], [Cost, Cost][]] = [[], []];
  for (const firstRoom of NEW_GROUND) fresh.push(await inTurn((walk) => walk.explore(firstRoom)));
  while (seen.length < rounds) seen.push(await inTurn((walk) => walk.goOn(MOVES_A_ROUND)));
  without.close();
  withSight.close();

  const cpu = (costs: [Cost, Cost][]): Pair[] => costs.map(([before, after]) => [before.cpu, after.cpu]);
  const total = (what: keyof Cost): Pair =>
    seen.reduce<Pair>(([off, on], [before, after]) => [off + before[what], on + after[what]], [0, 0]);
  return {
    'A move over seen ground, CPU': compared(cpu(seen), 'µs'),
    'A move into new ground, CPU': compared(cpu(fresh), 'µs'),
    [`Stored for ${(rounds * MOVES_A_ROUND).toLocaleString('en')} moves`]: compared([total('stored')], 'KB'),
    'Sent for them': compared([total('sent')], 'KB'),
  };
}
