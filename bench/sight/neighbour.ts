import { setTimeout as sleep } from 'node:timers/promises';
import { seatTable } from '../../tests/support/guest';
import { browserOf, send } from '../campaign/tables';

/*
 * Another table, in a process of its own so that the benchmark's other work cannot delay it. Told a number of
 * milliseconds, it rolls for that long and answers with how long each roll took.
 */
const client = await browserOf((await seatTable(process.argv[2] ?? '')).ana);

async function rollFor(milliseconds: number): Promise<number[]> {
  const times: number[] = [];
  const end = performance.now() + milliseconds;
  while (performance.now() < end) {
    const start = performance.now();
    await send(client, { type: 'dice.roll', formula: '2d6' });
    times.push(performance.now() - start);
    await sleep(5);
  }
  return times;
}

process.on(
  'message',
  (milliseconds: number) => void rollFor(milliseconds).then((times) => process.send?.(times)),
);
process.on('disconnect', () => process.exit(0));
process.send?.(await rollFor(2_000));
