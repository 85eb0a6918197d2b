import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { freePort } from './free-port';
import { unprivilegedOwner } from './postgres';
import { findPgbouncer } from './programs';
import { temporaryFolder } from './temporary-folder';

/** A real PgBouncer on loopback, in transaction mode, until the test ends. Gives the database's URL through it. */
export async function startPgbouncer(databaseUrl: string): Promise<string> {
  const url = new URL(databaseUrl);
  const [folder, port] = [await temporaryFolder(), await freePort()];
  await chmod(folder, 0o755);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username} password=${url.password}`,
    '[pgbouncer]',
    ...['listen_addr = 127.0.0.1', `listen_port = ${port}`, 'unix_socket_dir =', 'auth_type = any'],
    // Each transaction then goes to another session than the last, whenever there are two.
    ...['pool_mode = transaction', 'default_pool_size = 2', 'server_round_robin = 1'],
  ];
  await writeFile(join(folder, 'pgbouncer.ini'), `${settings.join('\n')}\n`);
  const child = spawn(findPgbouncer() ?? '', ['pgbouncer.ini'], { cwd: folder, ...unprivilegedOwner() });
  onTestFinished(async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  });
  for await (const line of createInterface(child.stderr)) if (line.includes('process up')) break;
  child.stderr.resume();
  return Object.assign(url, { port: String(port) }).href;
}
