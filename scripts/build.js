// Builds without turbo, whose Windows program needs a Visual C++ library that Windows does not come with.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pnpmAside, root } from './workspace.js';

const SOURCES = [
  'apps',
  'packages',
  'prisma',
  'scripts',
  'docs/rules',
  'docs/your-own-game.md',
  'package.json',
  'pnpm-lock.yaml',
  'tsconfig.base.json',
];
const OUTPUTS = ['apps/server/dist', 'apps/web/dist', 'packages/client/dist'];
const NOT_SOURCE = /^(node_modules|dist|generated|\..*)$/;
const LAST_BUILD = join(root, 'node_modules/.last-build');

/**
 * @param {string} path
 * @returns {string[]} A line for each file, which changes when the file does.
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => !NOT_SOURCE.test(name))
    .flatMap((name) => describeFiles(join(path, name)));
}

/**
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const lines = paths.flatMap((path) => describeFiles(join(root, path)));
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

/**
 * Does nothing if neither the sources nor what was built from them have changed.
 * @returns {Promise<void>}
 */
export async function build() {
  const sources = fingerprint(SOURCES);
  if (existsSync(LAST_BUILD) && readFileSync(LAST_BUILD, 'utf8') === sources + fingerprint(OUTPUTS)) return;
  // Standard output is left to the program, or to `npm pack`.
  console.error('Building Offcuff. This is done again only after an update.');
  for (const task of ['generate', 'build']) {
    const { passed, output } = await pnpmAside(['--recursive', 'run', task]);
    if (passed) continue;
    console.error(output);
    process.exit(1);
  }
  writeFileSync(LAST_BUILD, sources + fingerprint(OUTPUTS));
}
