import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { roll, seatTable } from '../../tests/support/guest';
import { printTable, spread } from '../figures';
import { Rig } from '../load/rig';
import { BUILDS } from './builds';

const ROUNDS = 3;
const LOOK_EVERY = 10;
/** The first backup, and the compiling of hot code, go on behind the first rolls. */
const SETTLING = 2_000;

interface Run {
  megabytes: number;
  seconds: number;
}

/** What Linux says of a process. One that has just ended has nothing. */
function statusOf(pid: string): (field: string) => number {
  let status = '';
  try {
    status = readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    // It has ended.
  }
  return (field) => Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(status)?.[1] ?? 0);
}

const processes = (): string[] => readdirSync('/proc').filter((name) => /^\d+$/.test(name));

/** Watches the processes that we start from now on, and theirs. The function that it returns stops, and gives their peak together. */
function watchPeak(): () => number {
  const ignored = new Set(processes());
  const ours = new Set([process.pid]);
  let kibibytes = 0;
  function look(): void {
    let together = 0;
    for (const pid of processes().filter((one) => !ignored.has(one))) {
      const status = statusOf(pid);
      if (!ours.has(status('PPid'))) {
        ignored.add(pid);
        continue;
      }
      ours.add(Number(pid));
      together += status('VmRSS');
      // The kernel keeps each one's own peak, which may have fallen between two looks.
      kibibytes = Math.max(kibibytes, together, status('VmHWM'));
    }
  }
  const timer = setInterval(look, LOOK_EVERY);
  return () => {
    clearInterval(timer);
    look();
    return (kibibytes * 1_024) / 1e6;
  };
}

/** Call this as a server is started, and what it returns once that server is ready. */
function beginRun(): (rig: Rig) => Promise<Run> {
  const [start, peak] = [performance.now(), watchPeak()];
  return async (rig) => {
    const seconds = (performance.now() - start) / 1_000;
    const { ana, gm } = await seatTable(rig.url);
    // Our own client cannot talk to an older server.
    const socket = new WebSocket(`${rig.url.replace('http', 'ws')}socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'open');
    socket.send(`40${JSON.stringify({ token: gm.token })}`);
    for (let rolled = 0; rolled < 20; rolled++) await ana.do(roll('2d6'));
    await sleep(SETTLING);
    socket.close();
    return { megabytes: peak(), seconds };
  };
}

/** The embedded server's peak memory, from an empty data folder until a table has been rolled at, and then again. */
export async function memory(quick: boolean): Promise<void> {
  const builds = BUILDS.map((build) => ({ build, first: [] as Run[], second: [] as Run[] }));
  for (let round = 0; round < (quick ? 1 : ROUNDS); round++)
    for (const { build, first, second } of builds) {
      const finishFirst = beginRun();
      await Rig.using([build], async (rigs) => {
        for (const rig of rigs) {
          first.push(await finishFirst(rig));
          const finishSecond = beginRun();
          await rig.restart();
          second.push(await finishSecond(rig));
        }
      });
    }
  const cells = (runs: Run[]): string[] => [
    spread(
      runs.map(({ megabytes }) => megabytes),
      0,
    ),
    spread(runs.map(({ seconds }) => seconds)),
  ];
  printTable(
    ['Server', 'First run, peak MB', 'Ready after, s', 'Second run, peak MB', 'Ready after, s'],
    builds.map(({ build, first, second }) => [build.name, ...cells(first), ...cells(second)]),
  );
}
