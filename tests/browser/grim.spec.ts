import { PHONE, expect, test } from './support/fixtures';
import {
  button,
  choose,
  closeDialog,
  join,
  lastRoll,
  log,
  openTable,
  prompt,
  sheet,
  show,
} from './support/moves';
import { snap } from './support/snap';

test('an expedition in GRIM', async ({ scripted: { url, dice }, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url, 'GRIM');
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(PHONE), links.player, 'Ben');
  const maren = sheet(ana, 'Maren');

  await test.step('picking skills shows the statline changing', async () => {
    await button(ana, 'Make a character').click();
    await ana.getByLabel('Name', { exact: true }).fill('Maren');
    const statline = ana.getByLabel('Statline').getByRole('definition');
    await expect(statline).toHaveText(['8', '2', '0/6', '6', '+0', '4', '0']);
    for (const pick of [/^Will/, /^Nature/, /^History/, /^Hatchet/]) await button(ana, pick).click();
    await expect(statline).toHaveText(['13', '3', '1/7', '6', '+0', '4', '1']);
    await snap(ana, 'grim-builder');
    await button(ana, 'Join the party').click();

    await button(ben, 'Make a character').click();
    await button(ben, 'Ready-made').click();
    await button(ben, /^Osk the Leech/).click();
    await snap(ben, 'grim-builder-phone');
    await button(ben, 'Join the party').click();
    await expect(sheet(ben, 'Osk the Leech')).toBeVisible();
    await snap(ben, 'grim-sheet-phone');
  });

  await test.step('the pool fills, and wears the party down', async () => {
    for (let die = 1; die <= 5; die++) await button(gm, /^Time passes/).click();
    await expect(ana.getByRole('region', { name: 'Fate Pool' })).toContainText('5 of 6 dice');
    await snap(gm, 'grim-pool');
    dice(1, 2, 3, 4, 5, 6);
    await button(gm, /^Time passes/).click();
    await expect(log(ana)).toContainText('Something happens');
    await expect(maren).toContainText('Supplies 3');
    dice(6, 6);
    await button(gm, 'Roll for them').last().click();
    await expect(sheet(gm, 'Osk the Leech')).toContainText('Resolve 8/9');
  });

  await test.step('a push exhausts, and takes back what the failure cost', async () => {
    dice(1, 1);
    await button(prompt(ana), 'Roll 2d6 +2').click();
    await expect(maren).toContainText('Resolve 10/13');
    await expect(lastRoll(ana)).toContainText('becomes Exhausted');
    await snap(ana, 'grim-push');
    dice(4, 4);
    await button(lastRoll(ana), 'Push').click();
    await expect(maren).toContainText('Resolve 12/13');
    await expect(maren).toContainText('Exhausted');
  });

  await test.step('a second push costs Resolve', async () => {
    await button(maren, 'Nature +1').click();
    dice(2, 1);
    await button(ana, 'Roll 2d6 +1').click();
    await expect(lastRoll(ana)).toContainText('the gap between the two totals');
    dice(6, 5);
    await button(lastRoll(ana), 'Push').click();
    await expect(maren).toContainText('Resolve 4/13');
    await expect(button(log(ana), 'Push')).toHaveCount(0);
  });

  await test.step('a fight leaves a trauma', async () => {
    await button(gm, 'Add a foe').click();
    await button(gm, /^Ash Wolf/).click();
    await button(gm, 'Start a fight').click();
    dice(4, 4, 1, 2, 6, 5);
    await button(gm, 'Begin').click();
    await button(gm, 'Attack Maren').click();
    dice(5, 4);
    await button(gm, 'Roll 2d6 +2').click();
    await expect(prompt(ana)).toContainText('Severity 5');
    await ana.getByLabel('Name the trauma').fill('Torn arm');
    await button(ana, 'Bear it').click();
    await button(gm.getByRole('region', { name: 'Turn order' }), 'End turn').click();

    await choose(ana, 'Take a stance', 'Focus');
    await show(ben, 'Stage');
    await snap(ana, 'grim-fight');
    await snap(ben, 'grim-fight-phone');
    await button(ana, 'Attack Ash Wolf').click();
    await snap(ana, 'grim-attack');
    dice(6, 5);
    await button(ana.getByRole('region', { name: 'Roll for Maren' }), 'Nature +1').click();
    await button(ana, 'Roll 2d6 +1').click();
    await expect(lastRoll(gm)).toContainText('Ash Wolf: drops');
    await button(gm, 'End it').click();
  });

  await test.step('a rest treats it', async () => {
    await button(gm, 'Rest').click();
    await button(gm, 'Undisturbed').click();
    await expect(maren).toContainText('Resolve 13/13');
    await expect(button(ana, 'Treat it')).toHaveCount(0);
    await button(ben, 'Treat it').click();
    dice(5, 5);
    await button(ben, 'Roll 2d6 +2').click();
    await expect(lastRoll(ana)).toContainText('Torn arm is gone');
    await expect(maren).not.toContainText('Torn arm');
    await button(gm, 'Break camp').click();
  });

  await test.step('the evening ends with a vote', async () => {
    await choose(gm, 'Menu', 'End game session 1');
    await button(ben, 'Call a vote').click();
    await button(ben, 'Prophet').click();
    await button(ben, 'Put it to the players').click();
    await button(prompt(ben), 'Yes').click();
    await expect(gm.getByRole('region', { name: 'Vote' })).toContainText('Ben: yes');
    await snap(ana, 'grim-vote');
    await button(prompt(ana), 'Yes').click();
    await button(gm, 'Approve').click();
    await expect(maren).toContainText('Prophet');
  });

  await test.step('a vision is private, and a changed skill reaches the statline', async () => {
    await choose(gm, 'More for the GM', 'Send a vision');
    await gm.getByLabel('What they see').fill('A bell under black water');
    await button(gm, 'Send it in private').click();
    await button(ana, 'Let it in').click();
    await expect(log(ana)).toContainText('A bell under black water');

    await choose(gm, 'More for the GM', 'Edit skills');
    await button(gm, 'Edit Will').click();
    await button(gm, 'Maximum Resolve: one more').click();
    await button(gm, 'Save').click();
    await snap(gm, 'grim-lists');
    await closeDialog(gm);
    await expect(maren).toContainText('Resolve 15/15');
    await show(ben, 'Log');
    await expect(log(ben)).toContainText('updated the table’s lists');
    await expect(log(ben)).not.toContainText('black water');
  });
});
