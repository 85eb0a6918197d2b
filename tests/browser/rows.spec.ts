import { PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, show, useTool } from './support/moves';
import { snap } from './support/snap';

test('the GM brings in foes from rows, rolls a table’s columns apart, and the recap has a page', async ({
  scripted,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await show(ana, 'Log');
  const dialog = gm.getByRole('dialog');
  await button(gm, 'Add a foe').first().click();
  await button(dialog, 'From a spreadsheet').click();
  const csv =
    'Monster;Pack;Traits;Tactics\r\nCafé rat;3;2;Bites ankles\r\nBog hag;1;Curses (4), Claws (2);\r\nImp;1;Spite;\r\n';
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'foes.csv', mimeType: 'text/csv', buffer: Buffer.from(csv, 'latin1') });
  await expect(dialog.getByLabel('Preview')).toContainText('Line 4 Traits: “Spite” has no dice.');
  await dialog.getByRole('combobox', { name: 'Pack' }).selectOption('How many');
  await dialog.getByLabel('Bring them into').selectOption('table');
  await snap(gm, 'foe-rows');
  await button(dialog, 'Add 4 foes').click();
  await expect(log(ana)).toContainText('Café rat, Café rat 2, Café rat 3 and Bog hag appear.');

  await useTool(gm, 'Random tables');
  await button(dialog, 'Add a random table').click();
  await dialog.getByLabel('Rows').fill('d4,Name,Trade\n1-2,Ada,Smith\n3-4,Bo,Herds [[1d6]] goats');
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Folk');
  await dialog.getByLabel('Roll each column apart').check();
  await snap(gm, 'columns-form');
  await button(dialog, 'Save').click();
  scripted.dice(1, 3, 5);
  await button(dialog, 'Roll').click();
  await expect(log(ana)).toContainText('Name: Ada · Trade: Herds 5 goats');
  await snap(ana, 'columns-card');
  await closeDialog(gm);

  await choose(gm, 'Menu', 'End game session 1');
  await choose(ana, 'Menu', 'Recap');
  await button(ana, 'Open its page').click();
  const journal = ana.getByRole('region', { name: 'Journal' });
  await expect(journal).toContainText('The party meets Café rat ×3 and Bog hag.');
  await snap(ana, 'recap-page');
  await button(journal, /^Edit/).click();
  await journal.locator('textarea').fill('| d4 | Omen |\n| - | - |\n| 1-3 | Crows |\n| 4 | A comet |');
  await button(journal, 'Done').click();
  scripted.dice(4);
  await button(journal, 'Roll on this table').click();
  await expect(journal.locator('tr[aria-current]')).toContainText('A comet');
  await expect(log(gm)).toContainText('Ana rolled 4 on Game session 1 (d4): A comet.');
  await snap(ana, 'page-table');
});
