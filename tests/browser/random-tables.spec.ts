import { PHONE, expect, test } from './support/fixtures';
import { button, closeDialog, join, log, openTable, show, useTool } from './support/moves';
import { snap } from './support/snap';

test('the GM imports a random table, mends it, and rolls on it openly and in secret', async ({
  scripted,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await show(ana, 'Log');
  await useTool(gm, 'Random tables');
  const dialog = gm.getByRole('dialog');
  await button(dialog, 'Add a random table').click();
  const csv = (range: string) => `2d6;Result\r\n${range};Wolves\r\n6-8;"A café; shut"\r\n10+;Rain\r\n`;
  const file = { name: 'On the road.csv', mimeType: 'text/csv', buffer: Buffer.from(csv('5-Feb'), 'latin1') };
  await dialog.locator('[type=file]').setInputFiles(file);
  await expect(dialog.getByRole('alert')).toContainText('Line 2: “5-Feb”');
  await expect(dialog.getByLabel('Rows')).toHaveValue(/café/);
  await dialog.getByLabel('Rows').fill(csv('2-5'));
  await expect(dialog.getByRole('status')).toHaveText(/3 rows, rolled with 2d6\s*Gap: no row has 9\./);
  await expect(dialog.getByRole('status')).toContainText('Line 1, “2d6 · Result”, was read as a heading.');
  await snap(gm, 'random-table-form');
  await button(dialog, 'Save').click();

  scripted.dice(1, 2, 3, 4);
  await button(dialog, 'In secret').click();
  await expect(dialog).toContainText('Wolves');
  await button(dialog, 'Roll').click();
  await expect(log(ana)).toContainText('Gwen rolled 7 on On the road (2d6): A café; shut.');
  await expect(log(ana)).not.toContainText('Wolves');
  await snap(gm, 'random-tables');
  await button(dialog, 'Delete').click();
  await button(dialog, 'Undo').click();
  await expect(button(dialog, 'Roll')).toBeVisible();
  await closeDialog(gm);
  await button(log(gm), 'Reveal').click();
  await expect(log(ana)).toContainText('Wolves');

  await gm.setViewportSize({ width: 390, height: 844 });
  await useTool(gm, 'Random tables');
  await snap(gm, 'random-tables-phone');
  await button(dialog, 'Edit').click();
  await expect(dialog.getByLabel('Rows')).toHaveValue('2d6\n2-5: Wolves\n6-8: A café; shut\n10-12: Rain');
  await snap(gm, 'random-table-form-phone');
});

test('a half-made table and its choices outlast Escape and a reload, and its rows roll on others', async ({
  scripted,
  person,
}) => {
  const gm = await person(PHONE);
  await openTable(gm, scripted.url);
  const dialog = gm.getByRole('dialog');
  const openForm = async () => {
    await useTool(gm, 'Random tables');
    await button(dialog, 'Add a random table').click();
  };
  await openForm();
  await dialog.getByLabel('Name').fill('Foes');
  await dialog.getByLabel('Rows').fill('Beast, Often\n[[1d4]] orcs, 3\nA rat, 1');
  await dialog.getByLabel('Read as').selectOption('A table');
  await dialog.getByLabel('Rolls').selectOption('Column 2 (Often), as weights');
  await dialog.getByLabel('First row is a heading').uncheck();
  await expect(dialog.getByRole('alert')).toContainText('“Often” is not a weight');
  await dialog.getByLabel('First row is a heading').check();
  await gm.keyboard.press('Escape');
  await openForm();
  await expect(dialog.getByLabel('Name')).toHaveValue('Foes');
  await gm.reload();
  await useTool(gm, 'Random tables');
  await expect(dialog).toContainText('You have a half-made table.');
  await button(dialog, 'Carry on').click();
  await expect(dialog).toContainText('This is as you left it.');
  await expect(dialog.getByRole('status')).toContainText('2 rows, rolled with d4');
  await dialog.getByRole('status').scrollIntoViewIfNeeded();
  await snap(gm, 'random-table-choices-phone');
  await button(dialog, 'Save').click();

  await button(dialog, 'Add a random table').click();
  await expect(dialog.getByLabel('Rows')).toHaveValue('');
  await dialog.getByLabel('Rows').fill('Land (2dF)\n-2 to 0 [[Foes]] in a bog\n1+ A crag');
  await button(dialog, 'Save').click();
  scripted.dice(1, 2, 3, 2);
  await button(dialog.getByRole('listitem', { name: 'Land' }), 'Roll').click();
  await expect(dialog).toContainText('Gwen rolled -1 on Land (2dF): 2 orcs in a bog.');
  await snap(gm, 'random-table-nested-phone');
});

test('the form warns of names that rows would miss, and a result is shown as it was meant', async ({
  scripted,
  person,
}) => {
  const gm = await person();
  await openTable(gm, scripted.url);
  await useTool(gm, 'Random tables');
  const dialog = gm.getByRole('dialog');
  await button(dialog, 'Add a random table').click();
  const file = { name: 'Loot.csv', mimeType: 'text/csv', buffer: Buffer.from('d2,Find\n1,Gold\n2,Rags') };
  await dialog.locator('[type=file]').setInputFiles(file);
  await expect(dialog.getByLabel('Name')).toHaveAttribute('placeholder', 'Loot');
  await button(dialog, 'Save').click();
  await expect(dialog.getByRole('listitem', { name: 'Loot' })).toBeVisible();
  await expect(button(dialog, 'Carry on')).toBeHidden();

  await button(dialog, 'Add a random table').click();
  await dialog.getByLabel('Name').fill('loot');
  await expect(dialog.getByRole('alert')).toContainText('already a random table called “Loot”');
  await dialog.getByLabel('Name').fill('Road');
  await dialog.getByLabel('Rows').fill('Rats\n[[Lot]]');
  await expect(dialog.getByRole('status')).toContainText('[[Lot]] is neither dice nor a random table');
  await expect(dialog.getByLabel('Rolls')).toBeDisabled();
  await dialog.getByLabel('Rows').fill('60% [[/r 1d4]] **big** rats with [[Loot]]\n30% Fog');
  await dialog.getByLabel('Rolls').selectOption('Leading numbers, as weights');
  await expect(dialog.getByRole('status')).toContainText('2 rows, rolled with d90');
  await button(dialog, 'Save').click();

  const road = dialog.getByRole('listitem', { name: 'Road' });
  scripted.dice(1, 3, 1, 90);
  await button(road, 'In secret').click();
  await expect(road.locator('.serif strong')).toHaveText('big');
  await expect(road).toContainText('Also rolled 1d4: 3 · d2: 1');
  await expect(road).toContainText('Hidden');
  await snap(gm, 'random-table-secret');
  await button(road, 'Roll').click();
  await expect(road).toContainText('Fog');
  await expect(road).not.toContainText('Hidden');

  await button(dialog.getByRole('listitem', { name: 'Loot' }), 'Edit').click();
  await dialog.getByLabel('Name').fill('Spoils');
  await expect(dialog.getByRole('alert')).toContainText('Rows in “Road” roll on [[Loot]]');
});
