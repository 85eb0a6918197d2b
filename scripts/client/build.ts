import { build } from 'esbuild';
import { bundleOptions } from '../server/bundle-options';

// esbuild has already printed what went wrong.
await build({
  ...bundleOptions,
  entryPoints: { client: 'packages/client/src/public.ts' },
  outdir: 'packages/client/dist',
}).catch(() => process.exit(1));
