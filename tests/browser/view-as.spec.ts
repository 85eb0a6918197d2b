import { expect, test } from './support/fixtures';
import { button, choose, join, log, openTable, prompt, say, sheet } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

test('the GM views the table as a player and as a spectator, and comes back', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(), links.player, 'Ben');
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);
  await button(gm, 'Add a foe').click();
  await gm.getByLabel('Hidden', { exact: true }).check();
  await button(gm, /^Toll Troll/).click();
  await button(gm, 'Call for a roll').click();
  await button(gm, 'Ask for the roll').click();
  await expect(gm.getByText('Waiting for Ana, who has seen it')).toBeVisible();
  const savedSeats = () =>
    gm.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith('offcuff:seat:')));
  const saved = await savedSeats();
  expect(saved).toHaveLength(1);

  await choose(gm, 'Menu', 'View as…');
  await gm.getByLabel('Viewing as').selectOption({ label: 'Ana' });
  await expect(button(prompt(gm), 'Roll 4 dice')).toBeDisabled();
  await expect(button(gm, 'Menu')).toBeDisabled();
  await expect(gm.getByText('Toll Troll')).toHaveCount(0);
  await ben.getByRole('combobox', { name: 'To' }).selectOption({ label: 'Ana' });
  await say(ben, 'just between us');
  await expect(log(ana)).toContainText('just between us');
  await say(ana, 'said aloud');
  await expect(log(gm)).toContainText('said aloud');
  await expect(log(gm)).not.toContainText('just between us');
  await snap(gm, 'view-as-player');

  await gm.getByLabel('Viewing as').selectOption({ label: 'A spectator' });
  await expect(gm.getByText('Waiting for Ana to roll')).toBeVisible();
  await button(gm, 'Back to my view').click();
  await expect(sheet(gm, 'Toll Troll')).toBeVisible();
  expect(await savedSeats()).toEqual(saved);
});
