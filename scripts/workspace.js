// Plain JavaScript with no imports from packages, because it runs before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {{ packageManager: string, dependencies: Record<string, string> }} */
export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

const toolEnv = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  CHECKPOINT_DISABLE: '1',
  // `npm install --global` and `npm pack --dry-run` pass their flags down, where they would misdirect npx and pnpm.
  npm_config_global: 'false',
  npm_config_dry_run: 'false',
  // Tells `prepare`, which an install runs, that the build is already being seen to.
  OFFCUFF_BUILDING: '1',
};

/**
 * Runs a command in the root folder, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: 'inherit',
    env: toolEnv,
    ...options,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * How to start the pnpm that started this script, or else the pinned one, which npx fetches the first time.
 * @param {string[]} args
 * @returns {[string, string[], { shell?: boolean }]}
 */
function pnpmCommand(args) {
  const caller = process.env.npm_execpath;
  const npxArgs = ['--yes', '--prefer-offline', manifest.packageManager, ...args];
  if (caller?.endsWith('pnpm.cjs')) return [process.execPath, [caller, ...args], {}];
  // On Windows npx is a batch file, which only a shell can start.
  if (process.platform === 'win32') return [`npx ${npxArgs.join(' ')}`, [], { shell: true }];
  return ['npx', npxArgs, {}];
}

/**
 * @param {string[]} args
 * @returns {void}
 */
export function pnpm(...args) {
  run(...pnpmCommand(args));
}

/**
 * Runs pnpm beside other work, and keeps what it prints.
 * @param {string[]} args
 * @returns {Promise<{ passed: boolean, output: string }>}
 */
export async function pnpmAside(args) {
  const [command, commandArgs, options] = pnpmCommand(args);
  const child = spawn(command, commandArgs, { cwd: root, env: toolEnv, ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  await once(child, 'close');
  return { passed: child.exitCode === 0, output };
}

/** @returns {void} */
export function install() {
  // pnpm keeps a copy of the lockfile that it last installed.
  const installed = join(root, 'node_modules/.pnpm/lock.yaml');
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(join(root, 'pnpm-lock.yaml'))))
    return;
  pnpm('install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false');
}

/**
 * Runs turbo tasks, skipping those that are up to date.
 * @param {string[]} args
 * @returns {void}
 */
export function turbo(...args) {
  pnpm('exec', 'turbo', 'run', ...args);
}
