import type { Locator, Page } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, openTable, prompt, sheet, show } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

function odds(within: Page | Locator): Locator {
  return within.getByRole('group', { name: 'Odds' });
}

test('odds follow the composer, keep secrets, and can be turned off', async ({ serve, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ben = await join(await person(PHONE), links.player, 'Ben');
  await buildCharacter(ben, 'Pell', ['Burglar', 'Juggler', 'Cook', 'Poet']);

  await test.step('a challenge, before and after a pump', async () => {
    await button(sheet(ben, 'Pell'), /^Burglar/).click();
    await expect(odds(ben).getByRole('listitem')).toHaveText([
      'Critical success 31%',
      'Full success 38%',
      'Mixed success 25%',
      'Failure 6%',
    ]);
    await snap(ben, 'odds-phone');
    await ben.getByText(/^Extras/).click();
    await button(ben, 'Pump Poet (1)').click();
    await expect(odds(ben)).toContainText('Critical success 50%');
    await button(ben, 'Do not roll').click();
  });

  await test.step('a refusal goes once the roll is changed', async () => {
    await button(sheet(ben, 'Pell'), /^Burglar/).click();
    const composer = ben.getByRole('region', { name: 'Roll for Pell' });
    await composer.getByText('Secret roll or real dice').click();
    await composer.getByLabel('Rolled real dice?').fill('1 2');
    await button(ben, 'Roll 4 dice').click();
    await expect(ben.getByText('This roll needs more')).toBeVisible();
    await ben.getByText(/^Extras/).click();
    await button(ben, 'Pump Poet (1)').click();
    await expect(ben.getByText('This roll needs more')).toBeHidden();
    await button(ben, 'Do not roll').click();
  });

  await test.step('a hidden difficulty', async () => {
    await button(gm, 'Call for a roll').click();
    await button(gm, 'A difficulty').click();
    await gm.getByLabel('What is in the way').fill('Rusty Padlock (3)');
    await gm.getByLabel('Keep the difficulty hidden').check();
    await button(gm, 'Ask for the roll').click();
    await expect(odds(prompt(ben))).toHaveText('Odds hidden');
    await button(prompt(ben), 'Roll 4 dice').click();
  });

  await test.step('a whole conflict, for the attacker and the defender', async () => {
    await button(gm, 'Add a foe').click();
    await gm.getByLabel('Stat line').fill('Troll (3)');
    await button(gm, 'Add').click();
    await button(gm, 'Start a conflict').click();
    await button(gm, 'Begin').click();
    await button(gm, 'Attack with Troll').click();
    await expect(odds(gm)).toContainText('Win the conflict 20%');
    await expect(odds(gm)).toContainText('if Pell answers with Burglar');
    await snap(gm, 'odds-conflict');
    await button(gm, 'Roll 3 dice').click();
    await show(ben, 'Stage');
    await expect(odds(prompt(ben))).toContainText('Win the round 50%');
    await expect(odds(prompt(ben))).toContainText('Win the conflict 80%');
    await snap(ben, 'odds-defence-phone');
  });

  await test.step('the GM turns them off', async () => {
    await choose(gm, 'Menu', 'Table settings');
    await gm.getByLabel('Show the odds').click();
    await closeDialog(gm);
    await expect(odds(ben)).toBeHidden();
    await expect(button(prompt(ben), 'Roll 4 dice')).toBeVisible();
  });
});
