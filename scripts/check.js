// Runs the checks side by side, and prints the output of those that fail.
import { availableParallelism } from 'node:os';
import { install, pnpmAside, turbo } from './workspace.js';

// The slowest come first, so that no core is left with a long one at the end.
const FULL = [
  'check:lint',
  'check:types',
  'check:package',
  'check:format',
  'check:unused',
  'check:imports',
  'db:check',
];

// ESLint's cache misses what a changed type does to the files that use it, so only the quick check has one.
const QUICK = [
  'check:lint --cache --cache-location node_modules/.cache/eslint/',
  'check:types',
  'test:unit',
  'check:format --cache',
  'check:unused',
  'check:imports',
];

const waiting = process.argv.includes('--quick') ? QUICK : FULL;

/** @returns {Promise<void>} */
async function work() {
  for (let check = waiting.shift(); check; check = waiting.shift()) {
    const args = check.split(' ');
    const started = performance.now();
    const { passed, output } = await pnpmAside(['run', ...args]);
    const seconds = Math.round((performance.now() - started) / 1000);
    console.log(`${passed ? 'Passed' : 'FAILED'} ${args[0]} in ${seconds} s`);
    if (passed) continue;
    console.log(output);
    process.exitCode = 1;
  }
}

install();
// Most checks read the generated database client.
turbo('generate', '--output-logs=errors-only');
await Promise.all(Array.from({ length: availableParallelism() }, work));
