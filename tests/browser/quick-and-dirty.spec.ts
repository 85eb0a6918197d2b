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
    await button(ana, 'Roll 2d6 +3, need 8').click();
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
    // What helped with the task is not taken for granted here.
    await expect(button(prompt(ana), /^Roll/)).toHaveText('Roll 2d6');
    for (const trait of ['Strong +2', 'Sea Legs +1']) await button(prompt(ana), trait).click();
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
    for (const trait of ['Strong +2', 'Sea Legs +1']) await button(sheet(ana, 'Mab'), trait).click();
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
    await choose(gm, /^More for: /, 'Choose for them');
    await button(prompt(gm), 'Quick +1').click();
    dice(5, 5, 3, 3);
    await button(prompt(gm), 'Roll 2d6 +1').click();
    await button(gm, 'Use the default').click();
    await expect(log(ana)).toContainText('Silas Crow: loses Good Liar');
    await ben.goto(table);
    await expect(button(ben, 'Menu')).toBeVisible();
    await show(ben, 'Party');
    await expect(sheet(ben, 'Silas Crow')).toContainText('Your turn');
    await expect(ben).toHaveTitle(/Your turn/);
    await expect(ben.getByRole('region', { name: 'Your turn' })).toBeVisible();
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

test('a newcomer’s slips all have a way on', async ({ scripted: { url, dice }, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url, '2d6 Quick & Dirty');
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const dialog = ana.getByRole('dialog');

  await test.step('a missing name cannot be waived, and a trait too many can be removed', async () => {
    await button(ana, 'Make a character').click();
    await button(ana, 'Join the party').click();
    await expect(dialog.getByRole('alert')).toContainText(/name/i);
    await expect(button(ana, 'Ask the GM to allow it')).toHaveCount(0);
    await button(ana, 'Surprise me').click();
    await ana.getByLabel('Name', { exact: true }).fill('Mab');
    await ana.getByLabel('Trait 1', { exact: true }).fill('Juggles');
    await button(ana, 'Plusses for trait 1: one more').click();
    await button(ana, 'Remove trait 6').click();
    await expect(dialog).toContainText('All traits chosen');
    await button(ana, 'Join the party').click();
  });

  await test.step('a character is sent back with a reason, and returns to the GM', async () => {
    await choose(gm, 'Options for Mab', 'Send back to its player');
    await gm.getByLabel('Why?').fill('Too narrow');
    await button(gm, 'Send back').click();
    await button(ana, 'Rework').click();
    await expect(dialog).toContainText('Too narrow');
    await button(ana, 'Join the party').click();
    await button(prompt(gm), 'Allow').click();
  });

  await test.step('passing on the order roll stalls nothing, and a turn shows over any tab', async () => {
    await button(gm, 'Add a foe').click();
    await button(gm, /^Hired Goon/).click();
    await button(gm, 'Start a combat').click();
    dice(1, 2);
    await button(gm, 'Begin').click();
    await button(prompt(ana), 'Decline').click();
    await expect(button(gm, 'Start without waiting')).toBeVisible();
    await show(ana, 'Stage');
    await button(ana, 'Roll for the order').click();
    dice(5, 5);
    await button(prompt(ana), /^Roll/).click();
    await show(ana, 'Log');
    await expect(button(ana, 'Go to the fight')).toBeVisible();
    await snap(ana, 'quick-turn-phone');
    await button(ana, 'Go to the fight').click();
  });

  await test.step('after a flight, the GM is told that one side is left', async () => {
    await choose(ana, 'Do something else', 'Flee');
    await expect(gm.getByText('Only one side is left')).toBeVisible();
    await expect(button(ana, 'Turn order options')).toHaveCount(0);
    await button(gm, 'End it').click();
  });

  await test.step('Done keeps a name that was typed', async () => {
    await choose(gm, 'Menu', 'End game session 1');
    await button(gm, 'Not this time').click();
    await show(ana, 'Party');
    await button(ana, 'Exchange an unused trait').click();
    await button(dialog, 'Juggles +2').click();
    await dialog.getByRole('textbox').fill('Runs Away');
    await button(ana, 'Done').click();
    await expect(dialog).toHaveCount(0);
    await expect(sheet(gm, 'Mab')).toContainText('Runs Away +2');
  });
});
