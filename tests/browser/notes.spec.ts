import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, expect, test } from './support/fixtures';
import { button, choose, openTable } from './support/moves';
import { snap } from './support/snap';

async function writeAll(folder: string, files: Record<string, string | Buffer>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** Only a drop that comes from outside the page can hold a folder. */
async function drop(page: Page, path: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

test('a GM drops a vault on the table, imports it again, and exports it', async ({ serve, person }) => {
  const vault = test.info().outputPath('Vault');
  await writeAll(vault, {
    'Places/Inn.md': '![[sign.png|300]] ![[cellar.png]]',
    'Art/sign.png': await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
    'Rules.pdf': '%PDF',
    '.obsidian/app.json': '{}',
    // More than a folder lists at once.
    ...Object.fromEntries(Array.from({ length: 110 }, (_, n) => [`People/Guard ${n}.md`, 'See [[Inn]].'])),
  });
  const gm = await person(DESKTOP);
  await openTable(gm, await serve());
  const dialog = gm.getByRole('dialog', { name: 'Import notes' });

  await choose(gm, 'Menu', 'Journal');
  await expect(button(gm, 'Import notes')).toBeVisible();
  await drop(gm, vault);
  await expect(dialog).toContainText('111 pages and 1 picture');
  for (const skipped of ['Vault/.obsidian/', 'Vault/Rules.pdf', 'cellar.png'])
    await expect(dialog.getByText(skipped)).toBeVisible();
  await snap(gm, 'notes-imported');

  await button(dialog, 'Done').click();
  const [download] = await Promise.all([gm.waitForEvent('download'), choose(gm, 'Journal menu', 'Export')]);
  expect(download.suggestedFilename()).toBe('The Drowned Bell journal.zip');
  await choose(gm, 'Journal menu', 'Import notes');
  await download.saveAs(`${vault}.zip`);
  await dialog.locator('input[multiple]').setInputFiles(`${vault}.zip`);
  await expect(dialog).toContainText('111 unchanged.');

  await writeAll(vault, { 'Places/Inn.md': 'Burnt down. ![[sign.png|300]]' });
  await gm.setViewportSize({ width: 390, height: 844 });
  await dialog.locator('input[webkitdirectory]').setInputFiles(vault);
  await expect(dialog).toContainText('1 updated, 110 unchanged.');
  await snap(gm, 'notes-updated-phone');

  await dialog
    .locator('input[multiple]')
    .setInputFiles({ name: 'Torn.zip', mimeType: '', buffer: Buffer.from('PK') });
  await expect(dialog.getByRole('alert')).toContainText('Nothing was imported from Torn.zip.');
  await snap(gm, 'notes-refused-phone');
});
