import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bytesToReachTable, checkTableSize, type Manifest } from './table-size';

// Each file is named after its size.
const manifest: Manifest = {
  'index.html': { file: '1', isEntry: true, imports: ['_shared'] },
  _shared: { file: '20' },
  'src/pages/table/TablePage.svelte': { file: '100', imports: ['_shared', 'index.html'] },
  _screens: { file: '200', name: 'table-screens', imports: ['_shared'] },
  'src/systems/light/index.ts': { file: '5000', imports: ['_shared'] },
  'src/systems/heavy/index.ts': { file: '4000', imports: ['_odds'] },
  _odds: { file: '50000' },
  'src/features/maps/MapPanel.svelte': { file: '600000' },
};

test('counts the entry, the table page and the heaviest game, and shared imports once', () => {
  expect(bytesToReachTable(manifest, Number)).toBe(54_321);
});

test.each(['index.html', 'src/pages/table/', '_screens', 'src/systems/'])(
  'fails when %s has no chunk',
  (prefix) => {
    const rest = Object.entries(manifest).filter(([key]) => !key.startsWith(prefix));
    expect(() => bytesToReachTable(Object.fromEntries(rest), Number)).toThrow('The build has no');
  },
);

test('measures files gzipped, and fails over the budget', () => {
  const dist = mkdtempSync(join(tmpdir(), 'offcuff-size-'));
  onTestFinished(() => {
    rmSync(dist, { recursive: true });
  });
  mkdirSync(join(dist, '.vite'));
  writeFileSync(join(dist, '.vite/manifest.json'), JSON.stringify(manifest));
  for (const { file } of Object.values(manifest)) writeFileSync(join(dist, file), 'a'.repeat(200_000));
  expect(checkTableSize(dist)).toContain('of 170 KB allowed');

  writeFileSync(join(dist, '200'), randomBytes(171_000));
  expect(() => checkTableSize(dist)).toThrow('over the 170 KB allowed');
});
