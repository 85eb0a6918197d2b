import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { freePort } from './free-port';
import { findRedis } from './programs';

/** A throwaway Redis or Valkey on loopback, which keeps nothing on disk. */
export async function startRedis() {
  const program = findRedis();
  if (!program) throw new Error('Neither Redis nor Valkey is installed.');
  const port = await freePort();
  let child: ChildProcess | undefined;

  async function stop() {
    const running = child;
    child = undefined;
    if (running?.kill('SIGKILL')) await once(running, 'exit');
  }
  async function restart() {
    await stop();
    const started = spawn(program, ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
      cwd: tmpdir(),
    });
    child = started;
    await new Promise((resolve, reject) => {
      started.stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve(0));
      started.once('exit', () => reject(new Error('Redis did not start.')));
    });
  }
  await restart();
  return { url: `redis://127.0.0.1:${port}`, stop, restart };
}
