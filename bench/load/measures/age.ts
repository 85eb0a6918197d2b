import type { Guest } from '../../../tests/support/guest';
import { median, printTable } from '../../figures';
import { OFFCUFF } from '../contenders';
import { Rig } from '../rig';
import { seatAtOffcuff } from '../seating';
import { LoadedTable, inTime } from '../table';
import { Wire } from '../wire';

const OLD = 100_000;
const ALONE = { seated: 1, spectators: 0 };
/** Young tables are used in turn, so that the rolls which are timed leave each of them young. */
const YOUNG_TABLES = 50;

type Table = LoadedTable<Awaited<ReturnType<typeof seatAtOffcuff>>>;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await inTime(work());
  return performance.now() - start;
}

/** Times one thing at a young table and an old one, turn and turn about. */
async function row(
  name: string,
  times: number,
  at: (age: 'young' | 'old', time: number) => Promise<number>,
): Promise<string[]> {
  const taken = { young: [] as number[], old: [] as number[] };
  for (let time = 0; time < times; time++)
    for (const age of time % 2 ? (['young', 'old'] as const) : (['old', 'young'] as const))
      taken[age].push(await at(age, time));
  const [young, old] = [median(taken.young), median(taken.old)];
  return [name, young.toFixed(2), old.toFixed(2), (old / young).toFixed(2)];
}

async function measure(rig: Rig, entries: number): Promise<void> {
  async function tableOf(count: number): Promise<Table> {
    const table = await LoadedTable.open(seatAtOffcuff, rig.url, ALONE);
    rig.tables.push(table);
    await inTime(table.fill(count - 1), 20 * 60_000);
    return table;
  }
  const [old, thousand, spare] = [await tableOf(entries), await tableOf(1_000), await tableOf(1_000)];
  const young = await Promise.all(Array.from({ length: YOUNG_TABLES }, () => tableOf(100)));
  const tableAt = (age: string, time: number): Table =>
    (age === 'young' && young[time % YOUNG_TABLES]) || old;
  const joining = async ({ token }: Guest): Promise<void> => (await Wire.open(rig.url, { token })).close();

  const rows = [
    // A whole number of snapshots' worth, so that both cold loads have as many commits to read after theirs.
    await row('A roll, against 100 entries', 600, (age, time) => timed(() => tableAt(age, time).roll())),
    await row('A join, against 100', 300, (age, time) => timed(() => joining(tableAt(age, time).clients.gm))),
    await row('A cold load, against 1,000', 31, async (age) => {
      await rig.restart();
      await spare.clients.gm.view();
      return timed(() => (age === 'young' ? thousand : old).clients.gm.view());
    }),
  ];
  printTable(['Median ms', 'Young', `At ${entries.toLocaleString('en')} entries`, '×'], rows);
}

export function age(quick: boolean): Promise<void> {
  return Rig.using([OFFCUFF], async (rigs) => {
    for (const rig of rigs) await measure(rig, quick ? OLD / 10 : OLD);
  });
}
