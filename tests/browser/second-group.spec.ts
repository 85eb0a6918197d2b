import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join as joinPath } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { PHONE, expect, test } from './support/fixtures';
import { record } from './support/map';
import { button, choose, join, log, openTable, say, show } from './support/moves';
import { snap } from './support/snap';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const journal = (page: Page) => region(page, 'Journal');

async function writeVault(folder: string): Promise<string> {
  const files = {
    'Loot.md': '- A key from [[the mill]]\n\n%%The key is cursed.%%\n\nShared out at dawn.',
    'Places/Old Mill.md': '---\naliases: [the mill]\n---\n![[wheel.png|200]]\n\nThe miller drowned.',
    'Art/wheel.png': await sharp({ create: { width: 60, height: 40, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  };
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(joinPath(folder, path)), { recursive: true });
    await writeFile(joinPath(folder, path), content);
  }
  return folder;
}

async function makeScene(gm: Page, title: string): Promise<void> {
  await button(gm, 'Scenes').click();
  await gm.getByLabel('A new scene’s title').fill(title);
  await button(gm, 'Create').click();
  await button(gm, 'Done').click();
}

test('imported notes serve one group for two scenes, and then a second group afresh', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const { player } = await openTable(gm, await serve());
  const ana = await person(PHONE);
  const anaHeard = record(ana);
  await join(ana, player, 'Anabel');

  await test.step('the GM imports a folder, and shares the loot', async () => {
    await choose(gm, 'Menu', 'Journal');
    await button(gm, 'Import notes').click();
    const dialog = gm.getByRole('dialog', { name: 'Import notes' });
    const vault = await writeVault(test.info().outputPath('Vault'));
    await dialog.locator('input[webkitdirectory]').setInputFiles(vault);
    await expect(dialog).toContainText('2 pages and 1 picture');
    await button(dialog, 'Done').click();

    await button(journal(gm), 'Loot').click();
    await journal(gm).getByRole('link', { name: 'the mill' }).click();
    await expect(journal(gm).getByRole('img', { name: 'wheel.png' })).toHaveJSProperty('naturalWidth', 60);
    await button(gm.getByRole('group', { name: 'Linked from' }), /Loot/).click();
    await choose(gm, 'More for this page', 'Who can read it');
    await button(gm, 'Everyone at the table').click();
    await button(gm, 'Save').click();
    await expect(journal(gm)).toContainText('The whole table can read this');
  });

  await test.step('two scenes are played, with a handout in the first', async () => {
    await makeScene(gm, 'The ferry');
    await button(gm, 'Add a note, handout or clock').click();
    await button(gm, 'Handout').click();
    await gm.getByLabel('Title', { exact: true }).fill('A wet letter');
    await gm.getByRole('textbox', { name: 'Text' }).fill('Come before the bell.');
    await button(gm, 'Add the handout').click();
    await button(gm, 'Show to the table').click();
    await button(ana, 'Put it away').tap();
    await say(ana, 'I pay the ferryman');
    await expect(log(gm)).toContainText('I pay the ferryman');

    await makeScene(gm, 'The belfry');
    await button(gm, 'Show to the table').click();
    await show(ana, 'Stage');
    await expect(ana.getByRole('heading', { name: 'The belfry' })).toBeVisible();
    await expect(region(ana, 'A wet letter')).toHaveCount(0);
  });

  await test.step('a phone rereads the handout, and edits the loot', async () => {
    await button(ana, 'Journal').tap();
    await button(journal(ana), 'A wet letter').tap();
    await expect(journal(ana)).toContainText('Come before the bell.');
    await snap(ana, 'handout-reread-phone');

    await button(ana, 'All pages').tap();
    await button(journal(ana), 'Loot').tap();
    await expect(journal(ana)).toContainText('A key from the mill');
    await button(ana, 'Edit').tap();
    const editor = ana.getByLabel('The page’s text');
    await expect(editor).not.toHaveValue(/cursed/);
    await editor.fill(`- A silver lamp\n${await editor.inputValue()}`);
    await button(ana, 'Done').tap();
    await expect(journal(gm)).toContainText('A silver lamp');
    await expect(journal(gm).getByRole('note')).toContainText('The key is cursed.');
    expect(anaHeard.join()).not.toMatch(/cursed|Old Mill|miller/);
  });

  await test.step('a second group gets the prep, and nothing of the first', async () => {
    await choose(gm, 'Menu', 'Reuse your prep');
    await gm.getByLabel('The new table’s name').fill('Sunday group');
    await button(gm, 'New table from this prep').click();
    await expect(gm).toHaveTitle(/Sunday group/);
    const link = await gm.getByRole('textbox', { name: 'Player link' }).inputValue();
    await button(gm, 'Go to the table').click();
    const ben = await person(PHONE);
    const benHeard = record(ben);
    await join(ben, link, 'Ben');
    await choose(ben, 'Menu', 'Journal');
    await expect(journal(ben)).toContainText('No pages yet');
    expect(benHeard.join()).toContain('Sunday group');
    expect(benHeard.join()).not.toMatch(/Anabel|ferry|belfry|wet letter|Loot/);

    await choose(gm, 'Menu', 'Journal');
    await button(journal(gm), 'Loot').click();
    await expect(journal(gm).getByRole('note')).toContainText('The key is cursed.');
    await expect(journal(gm)).not.toContainText('silver lamp');
    await journal(gm).getByRole('link', { name: 'the mill' }).click();
    await expect(journal(gm).getByRole('img', { name: 'wheel.png' })).toHaveJSProperty('naturalWidth', 60);

    await button(gm, 'Scenes').click();
    await gm.getByLabel('Open The ferry').click();
    await button(gm, 'Show to the table').click();
    await expect(ben.getByRole('complementary')).toContainText('Come before the bell.');
  });
});
