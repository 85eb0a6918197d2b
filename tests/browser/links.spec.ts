import type { Page } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, say, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test('links are completed and followed, and one search finds what each may read', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const ana = await join(await person(PHONE), (await openTable(gm, await serve())).player, 'Ana');
  const seat = await asGm(gm);
  await seat.do({
    type: 'page.create',
    title: 'Vampire’s lair',
    text: 'A coffin lies under the mill.',
    folder: 'Places',
  });
  await seat.do({ type: 'page.create', title: 'Room 12', text: 'A view of the mill.', readers: 'table' });
  await seat.do({ type: 'scene.create', title: 'Mill race', text: 'Cold water.' });

  const message = (page: Page) => page.getByLabel('Message', { exact: true });
  await message(gm).pressSequentially('Try [[');
  await expect(gm.getByRole('listbox').getByRole('option')).toHaveCount(3);
  await snap(gm, 'link-choices');
  await message(gm).press('ArrowDown');
  await message(gm).press('Enter');
  await expect(message(gm)).toHaveValue('Try [[Mill race]]');
  await message(gm).press('Enter');
  await say(gm, 'Or [[Vampire’s lair|the old mill]]');
  await expect(log(gm).getByRole('link')).toHaveText(['Mill race', 'the old mill']);

  await show(ana, 'Log');
  await message(ana).pressSequentially('I am in [[');
  await expect(ana.getByRole('listbox').getByRole('option')).toHaveText([/Room 12/]);
  await snap(ana, 'link-choices-phone');
  await ana.getByRole('option', { name: 'Room 12' }).tap();
  await expect(message(ana)).toBeFocused();
  await expect(ana.getByRole('group', { name: 'How it reads' })).toHaveCount(0);
  await message(ana).press('Enter');
  await expect(log(ana).getByRole('link')).toHaveText(['Room 12']);
  await expect(log(ana)).toContainText('Or the old mill');

  await log(ana).getByRole('link').tap();
  await expect(card(ana, 'Journal')).toContainText('A view of the mill.');
  await button(ana, 'Close the journal').tap();

  await log(gm).getByRole('link', { name: 'Mill race' }).press('Enter');
  await expect(gm.getByText('Cold water.')).toBeVisible();

  await seat.do({ type: 'foe.import', text: 'Name,Dice\nFerryman,2' });
  await say(gm, 'Ask [[Ferryman]]');
  for (const page of [gm, ana]) {
    await log(page).getByRole('link', { name: 'Ferryman' }).click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByLabel('2 of 2 dice')).toBeVisible();
    await expect(button(dialog, 'Edit')).toHaveCount(page === gm ? 1 : 0);
    await closeDialog(page);
  }

  const found = (page: Page, name: string) =>
    page.getByRole('listbox').getByRole('group', { name }).getByRole('option');
  await message(gm).press('ControlOrMeta+k');
  await gm.getByLabel('Search for').fill('mill');
  await expect(found(gm, 'Pages')).toHaveText([/coffin/, /A view/]);
  await expect(found(gm, 'Scenes')).toHaveText([/Mill race/]);
  await expect(found(gm, 'The log')).toHaveText([/old mill/, /Mill race/, /Search the log/]);
  await snap(gm, 'search-everything');
  await gm.keyboard.press('ArrowUp');
  await gm.keyboard.press('Enter');
  await expect(gm.getByLabel('Words to find')).toHaveValue('mill');
  await closeDialog(gm);

  await choose(ana, 'Menu', 'Search');
  await ana.getByLabel('Search for').fill('mill');
  await expect(found(ana, 'Pages')).toHaveText([/Room 12/]);
  await expect(found(ana, 'Scenes')).toHaveCount(0);
  await ana.getByLabel('Search for').fill('dice');
  await expect(ana.getByRole('listbox')).toHaveAttribute('aria-busy', 'false');
  await snap(ana, 'search-everything-phone');
  await found(ana, 'Rules').first().tap();
  await expect(ana.getByRole('dialog', { name: 'Wicked Grin rules' })).toBeVisible();
});

test('a card is pinned, outlasts its scene, and is copied and made into a page', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const ana = await join(await person(PHONE), (await openTable(gm, await serve())).player, 'Ana');
  const seat = await asGm(gm);
  const [sceneId, towerId] = [await seat.scene('Crypt'), await seat.scene('Tower')];
  await seat.do({ type: 'scene.show', sceneId });
  await seat.do({ type: 'card.add', sceneId, kind: 'note', title: 'Loot', text: 'A key.' });

  await choose(gm, 'Options for Loot', 'Edit');
  const text = gm.getByRole('textbox', { name: 'Text' });
  await text.fill('A key to [[tow');
  await gm.getByRole('option', { name: 'Tower' }).click();
  await expect(text).toHaveValue('A key to [[Tower]]');
  await button(gm, 'Done').click();
  await choose(gm, 'Options for Loot', 'Pin to the table');
  await expect(card(gm, 'Loot')).toContainText('Pinned');
  await seat.do({ type: 'scene.delete', sceneId });
  await show(ana, 'Stage');
  await expect(ana.getByRole('heading', { name: 'Crypt' })).toHaveCount(0);
  await expect(card(ana, 'Loot')).toContainText('A key to Tower');
  await snap(ana, 'pinned-card-phone');

  await choose(gm, 'Options for Loot', 'Move or copy');
  await button(gm, 'Copy').click();
  await snap(gm, 'copy-card');
  await button(gm, 'Copy the note').click();
  await choose(gm, 'Options for Loot', 'Make a page');
  await expect(card(gm, 'Journal')).toContainText('A key to Tower');
  await seat.do({ type: 'scene.show', sceneId: towerId });
  await expect(card(ana, 'Loot').getByRole('link')).toHaveText(['Tower', 'Tower']);
  await choose(ana, 'Menu', 'Search');
  await ana.getByLabel('Search for').fill('loot');
  await expect(ana.getByRole('group', { name: 'Pages' })).toContainText('A key to Tower');
});
