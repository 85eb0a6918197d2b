import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { button, choose, join, lastRoll, log, openTable, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const journal = (page: Page) => page.getByRole('region', { name: 'Journal' });
const editor = (page: Page) => page.getByLabel('The page’s text');
const saved = (page: Page) => expect(journal(page).getByText('Saved', { exact: true })).toBeVisible();

const MILL = `---
region: The Fens
tags: [ruin, haunted]
---
The wheel turns though the race is dry. ==Nobody goes in after dark.== %%The miller lives, with 1d4 hounds.%%

> [!warning]- The floor
> It gives way for 2d6+1 harm.

> [!secret]
> The key is under the third stone.

## Leads
- [ ] Ask the ferryman about [[The Bell]]
- [x] Search the loft

Owner:: <b>Hob</b> <script>alert(1)</script> ![A sketch](https://example.invalid/mill.png)

| d4 | Sound | Where it comes from, as far as anyone can tell | Who hears |
| --- | --- | --- | --- |
| 1-2 | Knocking | Under the millstone, slow and even like a pulse | Everyone |
| 3-4 | Singing | The loft, though it stops when the ladder creaks | The youngest |`;

test('a page is shown without its secrets, ticked on a phone, and found again', async ({ serve, person }) => {
  const gm = await person();
  const { player } = await openTable(gm, await serve());
  const ana = await join(await person({ ...PHONE, colorScheme: 'light' }), player, 'Ana');
  await gm.keyboard.press('j');
  await expect(button(gm, 'Write the first page')).toBeVisible();
  await snap(gm, 'journal-empty');
  const prep = await asGm(gm);
  await prep.do({ type: 'page.create', title: 'The Old Mill', folder: 'Places', text: MILL });
  await prep.do({ type: 'page.create', title: 'Plans', text: 'See [[The Old Mill#Leads]].' });

  await button(gm, 'Plans').click();
  await journal(gm).getByRole('link').click();
  await expect(gm.getByRole('heading', { name: 'Leads' })).toBeFocused();
  await expect(gm.getByRole('note')).toHaveText([/The miller lives/, /third stone/]);
  await expect(gm.getByRole('group', { name: 'Linked from' })).toContainText('Plans');
  await expect(journal(gm)).toContainText('Hob <script>alert(1)</script>');
  await expect(journal(gm).locator('img')).toHaveCount(0);

  await button(gm, 'Show').click();
  await button(gm, 'Share and show').click();
  const shown = ana.getByRole('complementary', { name: 'Shown page' });
  await expect(shown).toContainText('Nobody goes in');
  await expect(shown).not.toContainText(/miller lives|third stone/);
  await snap(ana, 'page-shown');
  await button(ana, 'Put it away').tap();
  await ana.reload();
  await expect(button(ana, 'Menu')).toBeVisible();
  await show(ana, 'Log');
  await button(log(ana), 'Read The Old Mill').tap();
  await expect(shown).toBeHidden();
  await ana.getByRole('checkbox', { name: /ferryman/ }).tap();
  await expect(gm.getByRole('checkbox', { name: /ferryman/ })).toBeChecked();
  await expect(gm.getByRole('note')).toHaveCount(2);
  await snap(ana, 'page-phone');

  await button(gm, 'Roll 1d4 secretly').click();
  await expect(lastRoll(gm)).toContainText('1d4');
  await journal(gm).getByText('The floor').click();
  await button(gm, 'Roll 2d6+1').click();
  await show(ana, 'Log');
  await expect(lastRoll(ana)).toContainText('2d6');
  await expect(log(ana)).not.toContainText('1d4');
  await snap(gm, 'page-desktop');

  await button(ana, 'Journal').tap();
  await expect(ana.getByRole('heading', { name: 'The Old Mill' })).toBeVisible();

  // An open secret passage keeps her words unsaved for as long as the lock takes to come.
  await button(ana, 'Edit').tap();
  await editor(ana).fill('Half a %%thought');
  const pageId = (await prep.all('page')).find(({ title }) => title === 'The Old Mill').id;
  await prep.do({ type: 'page.set', pageId, locked: true });
  await expect(ana.getByRole('img', { name: 'Locked' })).toBeVisible();
  await expect(editor(ana)).toBeFocused();
  await editor(ana).fill('A whole thought');
  await button(ana, 'Discard my changes').tap();
  await expect(editor(ana)).toBeHidden();

  await button(gm, 'All pages').click();
  await choose(gm, 'More for Places', 'Put in the bin');
  await expect(journal(ana)).toContainText('not in your journal');
  await button(gm, 'Restore').click();
  await expect(journal(ana)).toContainText('Nobody goes in');

  await choose(gm, 'Menu', 'View as…');
  await button(gm, 'Journal').click();
  await button(gm, /^Places/).click();
  await expect(button(gm, 'Plans')).toBeHidden();
  await button(gm, 'The Old Mill').click();
  await expect(journal(gm)).toContainText('Nobody goes in');
  await expect(gm.getByRole('note')).toHaveCount(0);
});

test('a link in an open page can be followed as soon as its page is shared', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  const prep = await asGm(gm);
  await prep.do({ type: 'page.create', title: 'Inn', text: 'A fire burns.' });
  const text = '| Place | Beds |\n| --- | --- |\n| [[Inn|The warm house]] | 4 |';
  await prep.do({ type: 'page.create', title: 'Village', text, readers: 'table' });
  await choose(ana, 'Menu', 'Journal');
  await button(ana, 'Village').click();
  await expect(journal(ana).getByRole('cell')).toHaveText(['The warm house', '4']);
  await expect(journal(ana).getByRole('link')).toHaveCount(0);

  const pageId = (await prep.all('page')).find(({ title }) => title === 'Inn').id;
  await prep.do({ type: 'page.set', pageId, readers: 'table' });
  await journal(ana).getByRole('link', { name: 'The warm house' }).click();
  await expect(journal(ana)).toContainText('A fire burns.');
});

test('two people write in one page, through an outage and a reload', async ({ serve, person }) => {
  const gm = await person({ ...DESKTOP, colorScheme: 'light' });
  const { player } = await openTable(gm, await serve());
  const ana = await join(await person(PHONE), player, 'Ana');
  await choose(ana, 'Menu', 'Journal');
  await button(ana, 'Write the first page').tap();
  await ana.getByLabel('Title').fill('Loot');
  await button(ana, 'Everyone at the table').tap();
  await button(ana, 'Make the page').tap();
  await expect(editor(ana)).toBeFocused();
  await button(ana, 'List').tap();
  await ana.keyboard.type('10 gold\nrope\n');
  await saved(ana);

  await choose(gm, 'Menu', 'Journal');
  await button(gm, 'Loot').click();
  await button(gm, 'Edit').click();
  await expect(editor(gm)).toHaveValue('- 10 gold\n- rope\n-');
  await expect(editor(gm)).toBeFocused();
  await gm.keyboard.press('Control+Home');
  await gm.keyboard.type('Ours:\n');
  await expect(editor(ana)).toHaveValue('Ours:\n- 10 gold\n- rope\n- ');
  await ana.keyboard.type('a lamp');
  await expect(editor(gm)).toHaveValue('Ours:\n- 10 gold\n- rope\n- a lamp');
  await snap(ana, 'editor-phone');

  await ana.context().setOffline(true);
  await editor(ana).fill('Ours:\n- 20 gold\n- rope\n- a lamp');
  await ana.keyboard.press('Control+s');
  await ana.keyboard.type(', lit');
  await editor(gm).fill('Ours:\n- 30 gold\n- rope\n- a lamp');
  await saved(gm);
  await ana.context().setOffline(false);
  await ana.reload();
  await button(ana, 'Journal').tap();
  for (const page of [ana, gm])
    await expect(editor(page)).toHaveValue('Ours:\n- 30 gold\n- 20 gold\n- rope\n- a lamp, lit');
  await expect(journal(ana)).toContainText('Both versions are kept');

  await gm.keyboard.press('Control+End');
  await gm.keyboard.type('\n\n%%Cursed.');
  await gm.keyboard.press('Control+s');
  await expect(journal(gm)).toContainText('Not saved');
  await gm.keyboard.type('%% ');
  const buffer = await sharp({ create: { width: 90, height: 60, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await journal(gm)
    .getByRole('group')
    .locator('input')
    .setInputFiles({ name: 'lamp.png', mimeType: 'image/png', buffer });
  await button(ana, 'Done').tap();
  await expect(ana.getByRole('img', { name: 'lamp.png' })).toBeVisible();
  await expect(journal(ana)).not.toContainText('Cursed');
  await snap(gm, 'editor-desktop');

  await choose(gm, 'More for this page', 'Earlier versions');
  const versions = gm.getByRole('combobox', { name: 'Version' });
  await expect(versions).toBeVisible();
  await versions.selectOption({ index: (await versions.getByRole('option').count()) - 1 });
  await expect(journal(gm)).not.toContainText('Ours');
  await button(gm, 'Bring this version back').click();
  await expect(journal(ana).getByRole('listitem').first()).toHaveText('10 gold');
});

test('dice roll in secret in a page that is not the whole table’s, and while whispering', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const { player } = await openTable(gm, await serve());
  const ana = await join(await person(PHONE), player, 'Ana');
  await choose(ana, 'Menu', 'Journal');
  await button(ana, 'Write the first page').tap();
  await ana.getByLabel('Title').fill('Schemes');
  await button(ana, 'Make the page').tap();
  await editor(ana).fill('I take 1d8 coins.\n\n| d2 | From |\n| --- | --- |\n| 1 | Ben |\n| 2 | Cy |');
  await saved(ana);
  await button(ana, 'Done').tap();
  await expect(button(ana, 'Roll in secret')).toBeVisible();
  await button(ana, 'Roll 1d8 secretly').tap();
  await expect(lastRoll(gm)).toContainText('Hidden');
  await snap(ana, 'page-secret-dice');

  const prep = await asGm(gm);
  const pageId = (await prep.all('page'))[0].id;
  await prep.do({ type: 'page.set', pageId, readers: 'table' });
  await expect(button(ana, 'Roll on this table')).toBeVisible();
  await show(ana, 'Log');
  await ana.getByRole('combobox', { name: 'To' }).selectOption({ index: 1 });
  await show(ana, 'Party');
  await ana.reload();
  await button(ana, 'Journal').tap();
  await expect(button(ana, 'Roll 1d8 secretly')).toBeVisible();

  await prep.do({ type: 'page.set', pageId, deleted: true });
  await choose(ana, 'Journal menu', 'The bin');
  await button(ana, 'Empty the bin').tap();
  await expect(ana.getByRole('dialog')).toContainText('waits in the GM’s bin');
  await snap(ana, 'purge-as-player');
  await button(ana, 'Delete').tap();
  await expect(journal(ana)).not.toContainText('Schemes');
});
