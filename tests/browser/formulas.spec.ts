import { PHONE, expect, test } from './support/fixtures';
import { button, choose, facesOn, join, lastRoll, log, openTable, say, show } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

test('the box reads a formula back as it is typed, with its odds or its fault', async ({
  scripted: { url, dice },
  person,
}) => {
  const gm = await person();
  await openTable(gm, url);
  const box = gm.getByLabel('Message', { exact: true });
  const reading = gm.getByRole('group', { name: 'How it reads' });

  await box.fill('/r 2d6x10');
  await expect(reading).toContainText('Write *10 to multiply');
  await expect(reading.locator('mark')).toHaveText('x');
  await box.fill('/r 3d6!');
  await expect(reading).toContainText('Exact odds are not available. These dice can explode without limit.');
  await box.fill('/r 6#4d6kh3');
  await expect(reading).toContainText('Odds for each roll');
  await box.fill('/r 30d20');
  await expect(reading).toContainText('average 315');
  await expect(reading).not.toContainText('each roll');
  await box.fill('/r 1d20 adv');
  await expect(reading).toContainText('2d20kh1');
  await box.fill('I swing [[1d20+4]] for [[2d6x10]]');
  await expect(reading).toContainText(['Roll 1d20 plus 4.', 'Write *10 to multiply']);
  await snap(gm, 'formulas-inline');

  dice(3, 1, 6, 4, 1, 2, 3, 2, 17, 7, 3, 11, 42);
  await say(gm, '/r 4d6kh3 + 4dF + d20 + d8 + d4 + d12 + d%');
  await expect(lastRoll(gm)).toContainText('= 93');
  dice(5, 1, 6, 2, 2, 5);
  await say(gm, '/r 2#3d6>=5f1');
  await expect(lastRoll(gm)).toContainText('in all');
  dice(13);
  await say(gm, 'I swing for [[1d20+4]] and hope.');
  await expect(log(gm).locator('[data-kind=chat]')).toContainText('I swing for 17 and hope.');

  await box.fill('/r 4d6kh3');
  await expect(reading).toContainText('keep the highest 3');
  await expect(reading).toContainText('average 12.24');
  await snap(gm, 'formulas');
});

test('the tray builds a roll from taps', async ({ scripted: { url, dice }, person }) => {
  const gm = await person(PHONE);
  await openTable(gm, url);
  await show(gm, 'Log');
  await button(gm, 'Dice tray').click();
  for (const tap of ['Add a d6', 'Add a d6', 'Add a d8', 'Bonus: one less']) await button(gm, tap).click();
  dice(2, 5, 8);
  await button(gm, 'Roll 2d6 + 1d8 −1').click();
  await expect(lastRoll(gm)).toContainText('= 14');
  expect(await facesOn(lastRoll(gm))).toEqual([2, 5, 8]);
  await snap(gm, 'tray-phone');
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
])
  test(`the tray shows the whole box for real dice on a phone ${viewport.width} wide`, async ({
    scripted: { url },
    person,
  }) => {
    const gm = await person();
    const links = await openTable(gm, url);
    const ana = await join(await person({ ...PHONE, viewport }), links.player, 'Ana');
    await show(ana, 'Log');
    for (const tap of ['Dice tray', 'Add a d6', 'Add a d6']) await button(ana, tap).click();
    await expect(ana.getByRole('group', { name: 'How it reads' })).toContainText('average 7');
    await ana.getByText('Secret roll or real dice').click();
    const faces = ana.getByLabel('Rolled real dice?');
    await expect(faces).toBeInViewport({ ratio: 1 });
    await snap(ana, `tray-real-dice-${viewport.width}`);
    await faces.fill('3 4');
    await button(ana, 'Roll 2d6').click();
    await expect(lastRoll(ana)).toContainText('= 7');
  });

test('the tray sends what it shows, and warns before it replaces a saved roll', async ({
  scripted: { url, dice },
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await show(ana, 'Log');
  await button(ana, 'Dice tray').click();
  const [formula, faces] = [ana.getByLabel('Formula'), ana.getByLabel('Rolled real dice?')];
  await formula.fill('4d6 # attack');
  await ana.getByRole('spinbutton', { name: 'Bonus' }).fill('5');
  await ana.getByText('Secret roll or real dice').click();
  await faces.fill('4166');
  await button(ana, 'Roll 4d6 +5 # attack').click();
  await expect(lastRoll(ana)).toContainText('= 22');

  await faces.fill('1111');
  await choose(gm, 'Menu', /settings/i);
  await gm.getByRole('checkbox', { name: /real dice/i }).uncheck();
  await expect(faces).toHaveCount(0);
  dice(2, 2, 2, 2);
  await button(ana, 'Roll 4d6 +5 # attack').click();
  await expect(lastRoll(ana)).toContainText('= 13');

  for (const [typed, verb] of [
    ['1d8', 'Save'],
    ['1d10', 'Replace'],
  ]) {
    await formula.fill(typed);
    await button(ana, 'Save this roll').click();
    await ana.getByLabel(/^Name for/).fill('Sword');
    await expect(ana.getByText('Sword is already saved as 1d8 +5')).toHaveCount(verb === 'Save' ? 0 : 1);
    await snap(ana, 'tray-save-phone');
    await button(ana, verb).click();
    await expect(button(ana, `Roll Sword, ${typed} +5`)).toBeVisible();
  }
});

test('a free roll adds a number from the sheet, by its name', async ({ scripted: { url, dice }, person }) => {
  const ana = await join(await person(PHONE), (await openTable(await person(), url)).player, 'Ana');
  await buildCharacter(ana, 'Pell', ['Knife juggler', 'Thief', 'Liar', 'Cook']);
  await show(ana, 'Log');
  const box = ana.getByLabel('Message', { exact: true });
  await box.fill('/r 1d6+@kn');
  await button(ana, '@Knife juggler').click();
  await expect(ana.getByRole('group', { name: 'How it reads' })).toContainText('plus 4 for “Knife juggler”');
  await snap(ana, 'formulas-named');
  dice(2);
  await box.press('Enter');
  await expect(lastRoll(ana)).toContainText('= 6');
});
