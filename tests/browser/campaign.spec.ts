import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, prompt, say, sheet, show } from './support/moves';
import { snap } from './support/snap';

async function saved(page, label: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return {
    name: download.suggestedFilename(),
    buffer: await readFile(await download.path()),
    mimeType: 'text/plain',
  };
}

test('chat is corrected, found, recapped and deleted', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(PHONE), (await openTable(gm, await serve())).player, 'Ana');
  await say(ana, 'The key is under the blel');
  await choose(log(ana), 'Options for this message', 'Correct');
  await ana.getByRole('textbox', { name: 'The message' }).fill('The key is under the bell');
  await button(ana, 'Save').click();
  await expect(log(gm)).toContainText('under the bell Corrected');
  await say(gm, '/roll 2d6');
  await say(gm, 'Is it, now?');
  await snap(ana, 'chat-phone');

  await choose(ana, 'Menu', 'Recap');
  await expect(ana.getByRole('dialog')).toContainText('With Ana and Gwen. 1 roll.');
  await snap(ana, 'recap-phone');
  const recap = await saved(ana, 'Markdown');
  expect([recap.name, String(recap.buffer)]).toEqual([
    'The Drowned Bell game session 1.md',
    expect.stringContaining('- Ana: The key'),
  ]);

  await button(gm, 'Search').click();
  await gm.getByRole('option', { name: 'Search the log' }).click();
  const results = gm.getByRole('list', { name: 'Results' }).getByRole('article');
  await expect(results).toHaveCount(5);
  await snap(gm, 'search');
  await gm.getByLabel('Words to find').fill('BELL key');
  await expect(results).toHaveText([/under the bell/]);
  expect(
    String((await saved(gm, 'CSV')).buffer)
      .trim()
      .split('\r\n'),
  ).toHaveLength(2);
  await choose(results, 'Options for this message', 'Delete');
  await expect(results).toHaveText([/^(?!.*bell).*Deleted by Gwen/]);
  await closeDialog(gm);
  await expect(gm.locator('body')).not.toContainText('under the bl');
});

test('a pause shows on every screen, and the next game in each one’s own time', async ({ serve, person }) => {
  const gm = await person({ ...DESKTOP, timezoneId: 'Europe/London', locale: 'en-GB' });
  const links = await openTable(gm, await serve());
  const ana = await join(
    await person({ ...PHONE, timezoneId: 'Asia/Tokyo', locale: 'en-GB' }),
    links.player,
    'Ana',
  );
  await button(ana, 'Safety').click();
  await ana.getByRole('textbox', { name: 'A new line' }).fill('Harm to animals');
  await ana.keyboard.press('Enter');
  await expect(ana.getByRole('region', { name: 'Lines' })).toContainText('Harm to animals');
  await snap(ana, 'safety-phone');
  await button(ana, 'Pause the game').click();
  await expect(gm.getByRole('heading', { name: 'The game is paused' })).toBeVisible();
  await expect(log(gm)).toContainText('Someone paused the game.');
  await snap(ana, 'paused-phone');
  await button(gm, 'Carry on').click();
  await expect(ana.getByRole('heading', { name: 'The game is paused' })).toBeHidden();

  await choose(gm, 'Menu', 'The next game');
  await gm.getByLabel('When').fill('2100-01-08T20:00');
  await gm.getByLabel('Where').fill('At Gwen’s');
  await button(gm, 'Tell the table').click();
  await expect(ana.getByRole('region', { name: 'Next game' })).toContainText(
    /Saturday,? 9 January at 0?5:00.*At Gwen’s/,
  );
  await snap(ana, 'next-game-phone');
  expect(String((await saved(ana, 'Add to my calendar')).buffer)).toContain('DTSTART:21000108T200000Z');
});

test('a character is printed, saved with its portrait, and brought to another table', async ({
  serve,
  person,
}) => {
  const url = await serve();
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, url, 'GRIM')).player, 'Ana');
  await button(ana, 'Make a character').click();
  await button(ana, 'Ready-made').click();
  await button(ana, /^Osk the Leech/).click();
  await button(ana, 'Join the party').click();
  await choose(ana, 'Options for Osk the Leech', 'Open the sheet');
  const buffer = await sharp({ create: { width: 90, height: 90, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await ana
    .getByRole('group', { name: 'Portrait' })
    .locator('input')
    .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
  await expect(button(ana, 'Change portrait')).toBeVisible();
  await closeDialog(ana);

  await choose(ana, 'Options for Osk the Leech', 'Print or save');
  const file = await saved(ana, 'Save as a file');
  await snap(ana, 'print-screen');
  await ana.emulateMedia({ media: 'print' });
  await expect(log(ana)).toBeHidden();
  await expect(button(ana, 'Print')).toBeHidden();
  await expect(ana.getByRole('dialog').getByText('Medicine +2')).toBeVisible();
  await snap(ana, 'print-paper');
  await ana.emulateMedia({ media: 'screen' });

  await join(ana, (await openTable(gm, url, 'GRIM')).player, 'Ana');
  await show(ana, 'Party');
  await button(ana, 'Make a character').click();
  const picker = ana.getByRole('dialog').locator('input[type=file]');
  await picker.setInputFiles({ ...file, buffer: file.buffer.subarray(0, 200) });
  await expect(ana.getByRole('dialog').getByRole('alert')).toContainText('not a character file');
  await picker.setInputFiles(file);
  await button(prompt(gm), 'Allow').click();
  await expect(sheet(gm, 'Osk the Leech')).toContainText('Resolve 9/9');
  await expect(sheet(gm, 'Osk the Leech').locator('img')).toBeVisible();
});
