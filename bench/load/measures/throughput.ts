import { median, percentile, printTable } from '../../figures';
import { BASELINE, BOARDGAME, COLYSEUS, EMBEDDED, FIRST_PROTOCOL, OFFCUFF } from '../contenders';
import { Rig } from '../rig';
import { compared, flatOut, interleaved, paced, type Round } from '../rounds';

const TABLES = 200;
const PACE = 500;

function cpuParts(rounds: Round[] = []): string[] {
  const part = (name: keyof Round['cpu']): string => median(rounds.map(({ cpu }) => cpu[name])).toFixed(0);
  return [`${part('server')} + ${part('database')}`, part('load')];
}

/** A `quick` run is for tuning: Offcuff and the baseline alone, briefly. */
export function throughput(quick: boolean): Promise<void> {
  return Rig.using(
    quick ? [BASELINE, OFFCUFF] : [BASELINE, OFFCUFF, EMBEDDED, FIRST_PROTOCOL, COLYSEUS, BOARDGAME],
    async (rigs) => {
      for (const rig of rigs) await rig.seat(TABLES);

      const most = await interleaved(rigs, 3, (rig) => flatOut(rig, quick ? 4 : 10));
      printTable(
        [
          'Flat out',
          'Actions a second',
          '× baseline',
          'CPU µs an action: server + PostgreSQL',
          'The load’s CPU µs',
          'Bytes to each client',
        ],
        rigs.map(({ contender, tables: [table] }, index) => [
          contender.name,
          ...compared(most, index, ({ perSecond }) => perSecond),
          ...cpuParts(most[index]),
          table?.bytes ? (table.bytes / table.deliveries).toFixed(0) : '',
        ]),
      );
    },
  );
}

/** Without the other peers, whose servers and clients keep timers running that would show in these latencies. */
export function latency(quick: boolean): Promise<void> {
  return Rig.using(quick ? [BASELINE, OFFCUFF] : [BASELINE, OFFCUFF, EMBEDDED], async (rigs) => {
    for (const rig of rigs) await rig.seat(TABLES);
    const steady = await interleaved(rigs, quick ? 3 : 5, (rig) => paced(rig, quick ? 5 : 30, PACE));
    printTable(
      [
        `At ${PACE} a second`,
        'CPU µs an action',
        '×',
        'Server + PostgreSQL',
        'The load’s',
        'p50 ms',
        '×',
        'p99 ms',
        '×',
      ],
      rigs.map(({ contender }, index) => [
        contender.name,
        ...compared(steady, index, ({ cpu }) => cpu.server + cpu.database),
        ...cpuParts(steady[index]),
        ...compared(steady, index, ({ latencies }) => median(latencies), 2),
        ...compared(steady, index, ({ latencies }) => percentile(latencies, 0.99), 1),
      ]),
    );
  });
}
