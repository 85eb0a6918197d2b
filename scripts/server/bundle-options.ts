import type { BuildOptions } from 'esbuild';
import { manifest, root } from '../workspace.js';

export const workerEntry = {
  'pglite-worker': 'apps/server/src/store/database/pglite-worker.ts',
  'uvtt-worker': 'apps/server/src/images/uvtt/uvtt-worker.ts',
};

export const bundleOptions = {
  absWorkingDir: root,
  entryPoints: { main: 'apps/server/src/main.ts', ...workerEntry },
  outdir: 'apps/server/dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  sourcemap: true,
  sourcesContent: false,
  // Only the root's dependencies are installed with the package. Everything else goes in the bundle.
  external: Object.keys(manifest.dependencies),
  // Bundled CommonJS still calls require for Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  logLevel: 'warning',
} satisfies BuildOptions;
