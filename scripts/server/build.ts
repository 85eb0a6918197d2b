import { build } from 'esbuild';
import { bundleOptions } from './bundle-options';

// esbuild has already printed what went wrong.
await build(bundleOptions).catch(() => process.exit(1));
