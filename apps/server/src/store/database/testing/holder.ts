import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { inject, onTestFinished } from 'vitest';

const program = fileURLToPath(new URL('hold-database.ts', import.meta.url));

/** Another process with the database in `dataDir` open. It is killed when the test ends. */
export function startHolder(dataDir: string) {
  const child = spawn(process.execPath, ['--import', 'tsx', program, dataDir], {
    stdio: ['pipe', 'pipe', 'inherit'],
    // A killed process leaves its socket folders behind.
    env: { ...process.env, TMPDIR: inject('scratchRoot') },
  });
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  return { saved: once(child.stdout, 'data'), suspend: () => child.kill('SIGSTOP'), kill };
}
