// Makes the manual's pictures again, by playing tests/browser/screenshots.ts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { root, run, turbo } from './workspace.js';

const images = join(root, 'docs/images');
const folder = mkdtempSync(join(tmpdir(), 'offcuff-screenshots-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

turbo('build', '--output-logs=errors-only');
run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test', '--config', 'screenshots.config.ts'], {
  cwd: join(root, 'tests'),
  env: { ...process.env, SCREENSHOTS: folder },
});

// This is about twice as wide as a README is shown, so it stays sharp on a dense screen.
await sharp(join(folder, 'table.png'))
  .resize(1_800)
  .png({ palette: true, effort: 10 })
  .toFile(join(images, 'table.png'));

const tabs = ['party', 'stage', 'log'].map((tab) => join(folder, `phone-${tab}.png`));
await sharp(tabs, { join: { across: tabs.length, shim: 48 } })
  .resize(1_600)
  .webp({ quality: 85, smartSubsample: true })
  .toFile(join(images, 'phone.webp'));
