import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

interface PackageJson {
  name: string;
  version: string;
}

// Searching upwards works from the source tree and from the bundle, at whatever depth.
function findPackage(folder: string): { root: string; manifest: PackageJson } {
  const path = join(folder, 'package.json');
  if (existsSync(path)) {
    const manifest = JSON.parse(readFileSync(path, 'utf8')) as PackageJson;
    if (manifest.name === 'offcuff') return { root: folder, manifest };
  }
  if (dirname(folder) === folder) throw new Error("Offcuff's package.json is missing.");
  return findPackage(dirname(folder));
}

const { root, manifest } = findPackage(dirname(fileURLToPath(import.meta.url)));

export const packageRoot: string = root;
export const version: string = manifest.version;
