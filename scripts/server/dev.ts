// Rebuilds the server when it or a package changes, and restarts it.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { context } from 'esbuild';
import { packEmptyCluster } from '../../apps/server/src/store/database/pack-cluster';
import { root } from '../workspace.js';
import { bundleOptions } from './bundle-options';

let server: ChildProcess | undefined;

async function stopServer(): Promise<void> {
  // The next server needs the port and the data folder, so wait for this one to let go.
  if (server?.kill()) await once(server, 'exit');
}

await packEmptyCluster();
const watcher = await context({
  ...bundleOptions,
  plugins: [
    {
      name: 'restart',
      setup(build): void {
        build.onEnd(async ({ errors }) => {
          if (errors.length > 0) return;
          await stopServer();
          server = spawn(process.execPath, ['bin/offcuff.js'], { cwd: root, stdio: 'inherit' });
        });
      },
    },
  ],
});
await watcher.watch();

for (const signal of ['SIGINT', 'SIGTERM'] as const) {
  process.once(signal, () => void watcher.dispose().finally(stopServer));
}
