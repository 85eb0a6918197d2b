import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** The part of Vite's manifest that is read here. */
export type Manifest = Record<
  string,
  {
    file: string;
    name?: string;
    isEntry?: boolean;
    imports?: string[];
    dynamicImports?: string[];
    css?: string[];
  }
>;

const BUDGET_BYTES = 170_000;
export const TABLE_PAGE = 'src/pages/table/TablePage.svelte';
/** The name that `bundling.ts` gives to the file that the table's page fetches while it connects. */
const TABLE_SCREENS = 'table-screens';
export const GAME_SYSTEM = /^src\/systems\/([^/]+)\/index\.ts$/;

export function readManifest(dist: string): Manifest {
  return JSON.parse(readFileSync(join(dist, '.vite/manifest.json'), 'utf8')) as Manifest;
}

/** The JavaScript fetched on the way to a table of the heaviest game, with each file counted once. */
export function bytesToReachTable(manifest: Manifest, sizeOf: (file: string) => number): number {
  const keys = Object.keys(manifest);
  const entry = keys.find((key) => manifest[key]?.isEntry);
  const screens = keys.find((key) => manifest[key]?.name === TABLE_SCREENS) ?? TABLE_SCREENS;
  const systems = keys.filter((key) => GAME_SYSTEM.test(key));
  if (entry === undefined) throw new Error('The build has no entry chunk.');
  if (systems.length === 0) throw new Error('The build has no chunk for any src/systems/*/index.ts.');

  const totals = systems.map((system) => {
    const files = withStaticImports(manifest, [entry, TABLE_PAGE, screens, system]);
    return files.reduce((total, file) => total + sizeOf(file), 0);
  });
  return Math.max(...totals);
}

function withStaticImports(manifest: Manifest, roots: string[]): string[] {
  const reached = new Set(roots);
  const files = [];
  for (const key of reached) {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The build has no chunk for ${key}. Load it with import().`);
    files.push(chunk.file);
    for (const imported of chunk.imports ?? []) reached.add(imported);
  }
  return files;
}

/** Describes the size of the build in `dist`, and throws if it is over budget. */
export function checkTableSize(dist: string): string {
  const bytes = bytesToReachTable(
    readManifest(dist),
    (file) => gzipSync(readFileSync(join(dist, file))).length,
  );
  const report = `Reaching a table takes ${(bytes / 1000).toFixed(1)} KB of gzipped JavaScript`;
  if (bytes > BUDGET_BYTES) {
    throw new Error(`${report}, over the ${BUDGET_BYTES / 1000} KB allowed. Load more of it with import().`);
  }
  return `${report}, of ${BUDGET_BYTES / 1000} KB allowed.`;
}
