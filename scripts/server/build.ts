import { setFlagsFromString } from 'node:v8';
import { build } from 'esbuild';
import { packEmptyCluster } from '../../apps/server/src/store/database/pack-cluster';
import { bundleOptions } from './bundle-options';

// esbuild has already printed what went wrong.
await build(bundleOptions).catch(() => process.exit(1));
// PostgreSQL runs only briefly here, so optimising its code would only take memory.
setFlagsFromString('--liftoff-only');
await packEmptyCluster();
