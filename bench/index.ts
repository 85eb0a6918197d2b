import { parseArgs } from 'node:util';
import { campaign } from './campaign/measures';
import { hardware } from './figures';
import { join } from './first-use/join';
import { memory } from './first-use/memory';
import { journal } from './journal/measures';
import { installPeers } from './load/contenders';
import { age } from './load/measures/age';
import { crowd } from './load/measures/crowd';
import { games } from './load/measures/games';
import { soak } from './load/measures/soak';
import { latency, throughput } from './load/measures/throughput';
import { map } from './map/frames';
import { sight } from './sight/measures';

const MEASURES = new Map(
  Object.entries({
    throughput,
    latency,
    games,
    crowd,
    age,
    campaign,
    soak,
    map,
    sight,
    journal,
    join,
    memory,
  }),
);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: 'boolean', default: false } },
});
const chosen = (positionals.length > 0 ? positionals : [...MEASURES.keys()]).map((name) =>
  MEASURES.get(name),
);

if (chosen.includes(undefined) || process.platform !== 'linux') {
  console.error(
    `On Linux, with PostgreSQL and Chromium: npm run bench -- [${[...MEASURES.keys()].join(' ')}] [--quick]`,
  );
  process.exit(1);
}

if ([throughput, latency, crowd].some((measure) => chosen.includes(measure))) installPeers();
console.log(`${hardware()}. Medians, with the lowest and highest round.\n`);
for (const measure of chosen) await measure?.(values.quick);
// A peer's client may still be trying to reconnect.
process.exit(0);
