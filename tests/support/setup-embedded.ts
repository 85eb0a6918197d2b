import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../../apps/server/src/store/database/open';
import { packEmptyCluster } from '../../apps/server/src/store/database/pack-cluster';
import { bundleOptions, workerEntry } from '../../scripts/server/bundle-options';

declare module 'vitest' {
  interface ProvidedContext {
    scratchRoot: string;
    templateDataDir: string;
  }
}

/** Pays for a first start and its migrations once, in a folder that tests copy. */
export default async function setUpEmbedded(project: TestProject) {
  await build({ ...bundleOptions, entryPoints: workerEntry });
  await packEmptyCluster();
  const scratchRoot = await mkdtemp(join(tmpdir(), 'offcuff-tests-'));
  const templateDataDir = join(scratchRoot, 'template');
  const database = await openDatabase({ dataDir: templateDataDir });
  await database.close();
  project.provide('scratchRoot', scratchRoot);
  project.provide('templateDataDir', templateDataDir);
  return () => rm(scratchRoot, { recursive: true, force: true });
}
