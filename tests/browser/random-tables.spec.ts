import { PHONE, expect, test } from './support/fixtures';
import { button, closeDialog, join, log, openTable, show } from './support/moves';
import { snap } from './support/snap';

test('the GM imports a random table, mends it, and rolls on it openly and in secret', async ({
  scripted,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await show(ana, 'Log');
  await button(gm, 'Random tables').click();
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
  await show(gm, 'Stage');
  await button(gm, 'Random tables').click();
  await snap(gm, 'random-tables-phone');
  await button(dialog, 'Edit').click();
  await expect(dialog.getByLabel('Rows')).toHaveValue('2d6\n2-5: Wolves\n6-8: A café; shut\n10-12: Rain');
  await snap(gm, 'random-table-form-phone');
});
