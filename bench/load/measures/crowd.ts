import { setTimeout as sleep } from 'node:timers/promises';
import { median, percentile, printTable, spread } from '../../figures';
import { BASELINE, OFFCUFF } from '../contenders';
import { Rig } from '../rig';
import { interleaved } from '../rounds';
import { LoadedTable, inTime } from '../table';

const PARTY = { seated: 5, spectators: 2_000 };
const BETWEEN_ROLLS = 150;

interface Times {
  deliveries: number[];
  answers: number[];
}

async function play({ tables: [table] }: Rig, rolls: number): Promise<Times> {
  const times: Times = { deliveries: [], answers: [] };
  if (!table) return times;
  table.ondelivery = (elapsed): void => void times.deliveries.push(elapsed);
  for (let roll = 0; roll < rolls; roll++) {
    await inTime(table.roll((elapsed) => times.answers.push(elapsed)));
    await sleep(BETWEEN_ROLLS);
  }
  return times;
}

export function crowd(quick: boolean): Promise<void> {
  return Rig.using([BASELINE, OFFCUFF], async (rigs) => {
    for (const rig of rigs)
      rig.tables.push(
        await inTime(LoadedTable.open(await rig.contender.seating(), rig.url, PARTY), 5 * 60_000),
      );
    await interleaved(rigs, 1, (rig) => play(rig, 15));
    const all = await interleaved(rigs, 3, (rig) => play(rig, quick ? 15 : 50));
    const p99s = all.map((rounds) => rounds.map(({ deliveries }) => percentile(deliveries, 0.99)));
    printTable(
      [
        `${PARTY.spectators.toLocaleString('en')} spectators`,
        'p99 ms to a client',
        '× baseline',
        'p50 ms to the roller’s answer',
      ],
      rigs.map(({ contender }, index) => [
        contender.name,
        spread(p99s[index] ?? []),
        (median(p99s[index] ?? []) / median(p99s[0] ?? [])).toFixed(2),
        spread(all[index]?.map(({ answers }) => median(answers)) ?? []),
      ]),
    );
  });
}
