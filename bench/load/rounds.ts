import { setTimeout as sleep } from 'node:timers/promises';
import { median, spread } from '../figures';
import type { Cpu, Rig } from './rig';
import { inTime } from './table';

/** For a database to finish what a round left it, which is counted as that round's. */
const SETTLING = 1_000;

export interface Round {
  perSecond: number;
  /** For each action. */
  cpu: Cpu;
  /** Milliseconds from sending to the last client. */
  latencies: number[];
}

async function measure(
  rig: Rig,
  seconds: number,
  play: (until: number, latencies: number[]) => Promise<unknown>,
): Promise<Round> {
  const latencies: number[] = [];
  const before = rig.cpu();
  const start = performance.now();
  await inTime(play(start + seconds * 1_000, latencies), (seconds + 60) * 1_000);
  const perSecond = (latencies.length * 1_000) / (performance.now() - start);
  await sleep(SETTLING);
  const after = rig.cpu();
  const each = (part: keyof Cpu): number => (after[part] - before[part]) / latencies.length;
  return {
    perSecond,
    latencies,
    cpu: { server: each('server'), database: each('database'), load: each('load') },
  };
}

/** Every table rolls again as soon as all six have the last roll. */
export function flatOut(rig: Rig, seconds: number): Promise<Round> {
  return measure(rig, seconds, (until, latencies) =>
    Promise.all(
      rig.tables.map(async (table) => {
        while (performance.now() < until) latencies.push(await table.roll());
      }),
    ),
  );
}

/** The tables take turns, evenly. A roll that has to wait for its table's last one is timed from when it was due. */
export function paced(rig: Rig, seconds: number, perSecond: number): Promise<Round> {
  return measure(rig, seconds, async (until, latencies) => {
    const start = performance.now();
    const pending = rig.tables.map(() => Promise.resolve());
    for (let sent = 0; performance.now() < until;) {
      await sleep(1);
      for (; sent < ((performance.now() - start) * perSecond) / 1_000; sent++) {
        const index = sent % rig.tables.length;
        const due = performance.now();
        pending[index] = Promise.resolve(pending[index]).then(async () => {
          await rig.tables[index]?.roll();
          latencies.push(performance.now() - due);
        });
      }
    }
    await Promise.all(pending);
  });
}

/** Each rig has one round before any has its next, so that a noisy minute is shared. */
export async function interleaved<Result>(
  rigs: Rig[],
  rounds: number,
  play: (rig: Rig) => Promise<Result>,
): Promise<Result[][]> {
  const results = rigs.map((): Result[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, rig] of rigs.entries()) results[index]?.push(await play(rig));
  return results;
}

type Figure = (round: Round) => number;

/** A figure's spread, and its median over that of the baseline, which comes first. */
export function compared(all: Round[][], index: number, figure: Figure, digits = 0): string[] {
  const [own = [], baseline = []] = [all[index], all[0]].map((rounds) => rounds?.map(figure));
  return [spread(own, digits), (median(own) / median(baseline)).toFixed(2)];
}
