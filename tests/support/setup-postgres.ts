import { build } from 'esbuild';
import type { TestProject } from 'vitest/node';
import { packEmptyCluster } from '../../apps/server/src/store/database/pack-cluster';
import { bundleOptions, workerEntry } from '../../scripts/server/bundle-options';
import { startPostgres } from './postgres';
import { findPostgresBin } from './programs';

declare module 'vitest' {
  interface ProvidedContext {
    /** Undefined in the `embedded` project, and where PostgreSQL is not installed. */
    postgresUrl: string | undefined;
  }
}

export default async function setUpPostgres(project: TestProject) {
  if (!findPostgresBin()) return undefined;
  await build({ ...bundleOptions, entryPoints: workerEntry });
  await packEmptyCluster();
  const cluster = await startPostgres();
  project.provide('postgresUrl', cluster.url);
  return () => cluster.stop();
}
