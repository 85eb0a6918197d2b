// Packs Offcuff, installs the tarball far from this checkout, compiles a bot against it, and rolls a die through it.
// With --git it installs the last commit from a git URL instead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort } from '../tests/support/free-port';
import { seatTable } from '../tests/support/guest';
import { pnpm, root, run, turbo } from './workspace.js';

const PATIENCE = 120_000;

/** The compiler fails if a line marked as an error is not one, as it would be if the types were missing or `any`. */
const BOT = `
import { Api, connect, upload, type Command } from 'offcuff/client';

export async function play(url: string, invite: string): Promise<string> {
  const api = new Api(url);
  const { value: seat, refusal } = await api.join({ invite, name: 'Oracle' });
  if (refusal) throw new Error(refusal.message);
  const table = connect(api, seat);
  const heard = new Promise<string>((resolve) =>
    table.on('entry', (entry) => {
      if (entry.kind === 'dice') resolve(entry.text + ', which is ' + entry.total.toFixed());
    }),
  );
  await table.send({ type: 'dice.roll', formula: '1d6' });
  return heard.finally(() => table.close());
}

export async function onlyCompiled(api: Api, table: ReturnType<typeof connect>): Promise<unknown> {
  table.on('signal', ({ sceneId }) => sceneId.length);
  // @ts-expect-error There is no such command.
  await table.send({ type: 'dice.rol', formula: '1d6' });
  // @ts-expect-error A formula is text.
  await table.send({ type: 'dice.roll', formula: 6 });
  // @ts-expect-error A message needs its text.
  await table.send({ type: 'chat.say' });
  // @ts-expect-error There is no such event.
  table.on('entri', () => undefined);
  const ofGames: Command[] = [{ type: 'custom.rest' }, { type: 'grim.rest.end' }];
  const { value } = await upload(api, { kind: 'sound' }, new Blob([]));
  // @ts-expect-error That is the answer for a picture.
  return [ofGames, value?.soundId.length, value?.imageId];
}`;

const folder = mkdtempSync(join(tmpdir(), 'offcuff-package-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function tarball(): string {
  turbo('build', '--output-logs=errors-only');
  pnpm('--silent', '--filter', '@offcuff/client', 'declarations');
  run('npm', ['pack', '--silent', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0] ?? '');
}

const source = process.argv.includes('--git') ? `git+${pathToFileURL(root).href}` : tarball();
writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
run('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error', source], {
  cwd: folder,
  env: process.env,
});
writeFileSync(join(folder, 'bot.ts'), BOT);
const tsc = join(root, 'node_modules/typescript/bin/tsc');
run(process.execPath, [tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'bot.ts'], {
  cwd: folder,
});
const bot = (await import(pathToFileURL(join(folder, 'bot.js')).href)) as {
  play(url: string, invite: string): Promise<string>;
};

const port = await freePort();
const server = spawn(join(folder, 'node_modules/.bin/offcuff'), [], {
  cwd: folder,
  env: { PATH: process.env.PATH, HOST: '127.0.0.1', PORT: String(port), DATA_DIR: join(folder, 'data') },
  stdio: ['ignore', 'pipe', 'inherit'],
});
try {
  await once(server.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE) });
  const url = `http://127.0.0.1:${port}/`;
  const script = /src="([^"]*assets[^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  if (script === undefined || !(await fetch(new URL(script, url))).ok)
    throw new Error('The package has no pages.');
  const { invites, spectator } = await seatTable(url);
  await bot.play(url, invites.player);
  const seen = (await spectator.log()).at(-1)?.text ?? '';
  if (!/^Oracle rolled 1d6: .* = [1-6]$/.test(seen))
    throw new Error(`A spectator saw “${seen}” instead of a roll.`);
  console.log(`The installed package works. ${seen}`);
} finally {
  if (server.kill()) await once(server, 'exit');
}
