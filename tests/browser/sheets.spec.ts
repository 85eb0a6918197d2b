import sharp from 'sharp';
import { expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, prompt, sheet } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

const TRAITS = ['Smuggler', 'Soloist', 'Liar', 'Cook'];

test('a portrait is chosen, shown to the table and removed', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  await buildCharacter(ana, 'Odile', TRAITS);
  await choose(ana, 'Options for Odile', 'Open the sheet');
  const pick = async (buffer: Buffer) => {
    const chooser = ana.waitForEvent('filechooser');
    await button(ana, 'Add a portrait').click();
    await (await chooser).setFiles({ name: 'odile.png', mimeType: 'image/png', buffer });
  };
  await pick(Buffer.from('not a picture'));
  await expect(ana.getByRole('alert')).toContainText('PNG');
  await pick(
    await sharp({ create: { width: 600, height: 400, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(sheet(gm, 'Odile').locator('img')).toHaveJSProperty('naturalWidth', 384);
  await button(ana, 'Remove portrait').click();
  await expect(sheet(gm, 'Odile').locator('img')).toHaveCount(0);
});

test('damaged gear shows what it rolls, and a hand-over waits for its button', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  await buildCharacter(ana, 'Odile', TRAITS);
  await choose(ana, 'Options for Odile', 'Open the sheet');
  await ana.getByLabel('Played by').selectOption({ label: 'The GM' });
  await ana.getByRole('group', { name: 'Soloist' }).getByLabel('Gear').selectOption('half');
  await expect(sheet(gm, 'Odile')).toContainText('Damaged gear: rolls 2 dice');
  await expect(log(gm)).not.toContainText('now played by');
  await button(ana, 'Hand over to the GM').click();
  await expect(log(gm)).toContainText('Odile is now played by the GM');
});

test('extras are counted in a review, and leave the sheet with the optional rules', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  await button(ana, 'Make a character').click();
  await button(ana, 'Ready-made').click();
  await button(ana, /^Tamsin Quill.*3 lucky shots \(1\)/).click();
  await ana.getByText(/^Extras/).click();
  await button(ana, '+ Add a sidekick').click();
  await ana.getByLabel('Sidekick 1', { exact: true }).fill('Biscuit');
  await button(ana, 'Join the party').click();
  await button(ana, 'Ask the GM to allow it').click();
  await expect(prompt(gm)).toContainText('3 lucky shots (1)');
  await button(prompt(gm), 'Allow').click();
  await expect(button(ana, /^Biscuit/)).toBeVisible();
  await expect(sheet(ana, 'Tamsin Quill')).toContainText('Secret Doors');

  await choose(gm, 'Menu', 'Table settings');
  await gm.getByRole('checkbox', { name: 'Optional rules' }).uncheck();
  await expect(gm.getByRole('checkbox', { name: 'Sidekicks' })).toBeDisabled();
  await expect(button(gm, 'One per trait')).toBeDisabled();
  await expect(button(gm, 'Roll for them')).toBeEnabled();
  await snap(gm, 'settings-bare');
  await expect(sheet(ana, 'Tamsin Quill')).not.toContainText(/Biscuit|Secret Doors/);
});

test('a house foe is copied to the bestiary and changed there', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  await button(gm, 'Add a foe').click();
  await expect(button(gm, 'Toll Troll 6 dice')).toBeVisible();
  await button(gm, 'Copy Toll Troll to the bestiary').click();
  await expect(button(gm, 'Toll Troll 6 dice')).toHaveCount(0);
  await snap(gm, 'bestiary');
  await button(gm, 'Open Toll Troll’s sheet').click();
  await button(gm, 'Rating of Toll Troll: one more').click();
  await closeDialog(gm);
  await button(gm, 'Add a foe').click();
  await button(gm, 'Add Toll Troll').click();
  await expect(sheet(gm, 'Toll Troll').getByLabel('7 of 7 dice')).toBeVisible();
});
