import { PHONE, expect, test } from './support/fixtures';
import { button, choose, join, lastRoll, log, openTable, prompt, sheet, show } from './support/moves';
import { snap } from './support/snap';

test('two players fight three foes, play chess, and grow', async ({ scripted: { url, dice }, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url, '2d6 Quick & Dirty');
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(PHONE), links.player, 'Ben');
  const order = (page) => page.getByRole('region', { name: 'Turn order' });

  await test.step('one character is ready-made, and one has an item for the GM to allow', async () => {
    await button(ben, 'Make a character').click();
    await button(ben, 'Ready-made').click();
    await button(ben, /^Silas Crow/).click();
    await snap(ben, 'quick-builder-phone');
    await button(ben, 'Join the party').click();

    await button(ana, 'Make a character').click();
    await ana.getByLabel('Name', { exact: true }).fill('Mab');
    await ana.getByLabel('Class').fill('Pirate Cook');
    await button(ana, 'Plusses for trait 1: one more').click();
    for (const [index, trait] of ['Strong', 'Cleaver', 'Sea Legs', 'Loud', 'Whistles'].entries())
      await ana.getByLabel(`Trait ${index + 1}`, { exact: true }).fill(trait);
    await button(ana, 'Trait 2 is an item').click();
    await ana.getByLabel('A weakness').fill('Cannot swim');
    await button(ana, 'Join the party').click();
    await expect(prompt(gm)).toContainText('Cleaver');
    await button(prompt(gm), 'Allow').click();
  });

  await test.step('a task', async () => {
    await button(sheet(ana, 'Mab'), 'Strong +2').click();
    await button(sheet(ana, 'Mab'), 'Sea Legs +1').click();
    await snap(ana, 'quick-task');
    dice(2, 3);
    await button(ana, 'Roll 2d6 +3 for 8').click();
    await expect(lastRoll(gm)).toContainText('Success');
  });

  await test.step('the foes roll for the order with no prompts', async () => {
    await button(gm, 'Add a foe').click();
    await gm.getByRole('spinbutton', { name: 'How many' }).fill('3');
    await button(gm, /^Hired Goon/).click();
    await button(gm, 'Start a combat').click();
    dice(4, 4, 1, 2, 1, 1);
    await button(gm, 'Begin').click();
    dice(6, 5);
    await button(prompt(ana), /^Roll/).click();
    await expect(lastRoll(gm)).toContainText('Acts on 14');
    dice(3, 3);
    await button(prompt(ben), /^Roll/).click();
    await expect(order(gm).getByRole('heading', { level: 3 })).toHaveText([
      'Mab',
      'Hired Goon',
      'Silas Crow',
      'Hired Goon 2',
      'Hired Goon 3',
    ]);
    await expect(prompt(gm)).toHaveCount(0);
    await snap(ana, 'quick-combat');
    await show(ben, 'Stage');
    await snap(ben, 'quick-combat-phone');
  });

  await test.step('a foe is defeated, and the winner has the last word', async () => {
    await button(ana, 'Attack Hired Goon 3').click();
    dice(4, 4, 2, 2);
    await button(ana, 'Roll 2d6 +3').click();
    await expect(lastRoll(gm)).toContainText('Hired Goon 3: defeated');
    await prompt(ana).getByRole('textbox').fill('into the soup pot');
    await button(ana, 'So be it').click();
  });

  await test.step('a player drops out in mid-defence, and the GM answers for them', async () => {
    await button(gm, 'Attack Silas Crow').click();
    await button(gm, 'Roll 2d6 +1').click();
    await expect(prompt(ben)).toContainText('Burly +1');
    await snap(ben, 'quick-defence-phone');
    const table = ben.url();
    await ben.goto('about:blank');
    await expect(gm.getByText('Waiting for Ben, who is not connected')).toBeVisible();
    await snap(gm, 'quick-gm');
    await choose(gm, /^More for/, 'Choose for them');
    await button(prompt(gm), 'Quick +1').click();
    dice(5, 5, 3, 3);
    await button(prompt(gm), 'Roll 2d6 +1').click();
    await button(gm, 'Use the default').click();
    await expect(log(ana)).toContainText('Silas Crow: loses Good Liar');
    await ben.goto(table);
    await expect(sheet(ben, 'Silas Crow')).toContainText('Your turn');
    await button(order(gm), 'End it').click();
  });

  await test.step('the harm of a chess match passes, and the brawl’s does not', async () => {
    await button(gm, 'Start a combat').click();
    for (const name of ['Hired Goon', 'Hired Goon 2']) await button(gm.getByRole('dialog'), name).click();
    await gm.getByLabel('What kind?').fill('chess match');
    await button(gm, 'Not physical: it may pass').click();
    await button(gm, 'Begin').click();
    dice(6, 6);
    await button(prompt(ana), /^Roll/).click();
    await expect(prompt(ana)).toHaveCount(0);
    dice(1, 2);
    await button(prompt(ben), /^Roll/).click();
    await button(ana, 'Attack Silas Crow').click();
    await button(ana, /^Roll 2d6/).click();
    dice(5, 4, 1, 2);
    await button(prompt(ben), /^Roll/).click();
    await button(prompt(ben), 'Locks +1').click();
    await button(ben, 'Lose it').click();
    await expect(button(sheet(ben, 'Silas Crow'), 'Locks')).toBeDisabled();
    await button(order(gm), 'End it').click();
    await button(gm, 'It passes').click();
    await expect(button(sheet(ben, 'Silas Crow'), 'Locks +1')).toBeEnabled();
    await expect(button(sheet(ben, 'Silas Crow'), 'Good Liar')).toBeDisabled();
  });

  await test.step('advancement: a new trait, and an unused one exchanged', async () => {
    await choose(gm, 'Menu', 'End game session 1');
    await button(gm, 'Let them grow').click();
    await button(ana, 'Add 1 new trait').click();
    await ana.getByRole('textbox', { name: 'A new trait' }).fill('Chess');
    await ana.keyboard.press('Enter');
    await expect(button(ana.getByRole('dialog'), 'Strong +2')).toHaveCount(0);
    await button(ana.getByRole('dialog'), 'Whistles +1').click();
    await button(ana, 'Raise Strong to +3').click();
    await button(ana, 'Done').click();
    await expect(sheet(gm, 'Mab').getByRole('listitem')).toHaveText([
      'Strong +3',
      'Cleaver +1',
      'Sea Legs +1',
      'Loud +1',
      'Chess +1',
    ]);
  });
});
