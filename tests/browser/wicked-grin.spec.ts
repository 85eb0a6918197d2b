import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import {
  button,
  choose,
  closeDialog,
  facesOn,
  join,
  lastRoll,
  log,
  openTable,
  prompt,
  say,
  sheet,
  show,
} from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

test('an evening of Wicked Grin', async ({ scripted: { url, dice }, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(PHONE), links.player, 'Ben');
  const spectator = await person({ ...DESKTOP, colorScheme: 'light' });
  await spectator.goto(links.spectator);
  await snap(gm, 'grin-first-gm');
  await snap(ben, 'grin-first-phone');

  await test.step('characters: one pasted, one built', async () => {
    await button(ana, 'Make a character').click();
    await ana.getByText('Paste a stat line').click();
    await ana.getByLabel('Stat line').fill('Odile Marsh: Retired Smuggler (four)');
    await button(ana, 'Fill in the form from it').click();
    await expect(ana.getByRole('alert')).toContainText('Retired Smuggler');
    await expect(ana.getByLabel('Stat line')).toHaveValue(/four/);
    await ana
      .getByLabel('Stat line')
      .fill(
        'Odile Marsh: Retired Smuggler (4) (Night Crossings), Choir Soloist (3), Bad Liar (1), Lucky Shots [3]',
      );
    await button(ana, 'Fill in the form from it').click();
    await expect(ana.getByText('1 die left')).toBeVisible();
    await button(ana, 'Dice for trait 3: one more').click();
    await snap(ana, 'grin-builder');
    await button(ana, 'Join the party').click();
    await buildCharacter(ben, 'Pell', ['Rooftop Burglar', 'Juggler', 'Cook', 'Poet']);
  });

  await test.step('a challenge, with a specialty', async () => {
    await button(sheet(ana, 'Odile Marsh'), /^Retired Smuggler/).click();
    await ana.getByLabel('Night Crossings applies').check();
    await ana.getByLabel('Trying to').fill('row us past the harbour watch');
    dice(6, 2, 5, 1, 4, 3);
    await button(ana, 'Roll 6 dice').click();
    await expect(lastRoll(spectator)).toContainText('Critical success');
  });

  await test.step('a contest against a hidden difficulty, with a reload in mid-prompt', async () => {
    await button(gm, 'Call for a roll').click();
    await button(gm.getByRole('dialog'), 'Odile Marsh').click();
    await button(gm, 'A difficulty').click();
    await gm.getByLabel('What is in the way').fill('Rusty Padlock (2)');
    await gm.getByLabel('Keep the difficulty hidden').check();
    await snap(gm, 'grin-call');
    await button(gm, 'Ask for the roll').click();
    await expect(prompt(ben)).toContainText('The difficulty is hidden');
    await ben.reload();
    await expect(prompt(ben)).toContainText('Rusty Padlock');
    await snap(ben, 'grin-prompt-phone');
    dice(4, 5, 1, 2, 6, 1);
    await button(prompt(ben), 'Roll 4 dice').click();
    await expect(lastRoll(gm)).toContainText('Mixed success');
    await expect(lastRoll(ana)).toContainText('Rusty Padlock rolled in secret. Success');
    expect(await facesOn(lastRoll(ana))).toEqual([4, 5, 1, 2]);
    await snap(ben, 'grin-rolled-phone');
  });

  const board = (page) => page.getByRole('region', { name: 'Conflict', exact: true });
  await test.step('a conflict with a helper, a pump and a lucky shot', async () => {
    await button(gm, 'Add a foe').click();
    await gm.getByLabel('Stat line').fill('Bog Hag: Old Magic (4), Iron Teeth (3), Bargains (2), Soup (1)');
    await snap(gm, 'grin-foes');
    await button(gm, 'Add').click();
    await button(gm, 'Start a conflict').click();
    await button(gm, 'Begin').click();
    await say(gm, 'The reeds part. *Something* is stirring a pot.');

    await button(ana, 'Take on Bog Hag').click();
    await ana.getByText(/^Extras/).click();
    await button(ana, 'Ask Pell for help').click();
    await button(prompt(ben), 'Juggler (3)').click();
    await button(prompt(ben), 'Help').click();
    dice(1, 2, 3, 1, 4, 4, 5, 1, 1);
    await button(ana, 'Roll 5 dice').click();
    await expect(lastRoll(spectator)).toContainText('Odile Marsh: Retired Smuggler 4 → 3');
    await expect(lastRoll(spectator)).toContainText('Pell: Juggler 3 → 2');
    await expect(board(spectator)).toContainText('round 2');
    await snap(ana, 'table');
    await snap(spectator, 'grin-spectator');
    await show(ben, 'Stage');
    await snap(ben, 'grin-conflict-phone');

    await choose(gm, 'In the conflict: Bog Hag', 'Answer with Iron Teeth');
    await button(sheet(ana, 'Odile Marsh'), /^Retired Smuggler/).click();
    await expect(button(ana, 'Bog Hag: Iron Teeth')).toBeVisible();
    await ana.getByText(/^Extras/).click();
    await button(ana, 'Lucky shots: one more').click();
    await button(ana, 'Pump Bad Liar (2)').click();
    await button(ana, 'Pumped dice: one more').click();
    await ana.getByLabel('How it helps').fill('look behind you');
    await snap(ana, 'grin-composer');
    dice(4, 5, 6, 4, 1, 2, 3, 5, 1, 2);
    await button(ana, 'Roll 7 dice').click();
    await expect(lastRoll(gm)).toContainText('Bog Hag: Iron Teeth 3 → 0');
    await expect(sheet(ana, 'Odile Marsh').getByLabel('2 of 3 lucky shots')).toBeVisible();
    await expect(button(sheet(ana, 'Odile Marsh'), /^Bad Liar/)).toBeDisabled();

    await prompt(ana).getByRole('textbox').fill('she owes us supper');
    await button(ana, 'So be it').click();
    await expect(log(spectator)).toContainText('what becomes of Bog Hag: she owes us supper');
    await expect(board(gm)).toContainText('Odile Marsh and Pell won');
  });

  await test.step('treasure', async () => {
    dice(6, 1, 2, 3, 4, 5, 1, 2, 3, 4);
    await button(board(gm), 'Find its treasure').click();
    await gm.getByLabel('Item 1', { exact: true }).fill('A ladle that never empties');
    await snap(gm, 'grin-treasure');
    await button(gm, 'Hand it out').click();
    await expect(sheet(ana, 'Odile Marsh')).toContainText('50 coin');
    await expect(sheet(ana, 'Odile Marsh')).toContainText('A ladle that never empties');
    await button(gm, 'Clear it away').click();
  });

  await test.step('advancement', async () => {
    await show(ben, 'Party');
    for (let xp = 1; xp <= 6; xp++) await button(ben, '+1 xp').click();
    await expect(log(gm).getByText('Ben edited Pell')).toHaveText('Ben edited Pell: xp 0 → 6.');
    await snap(ben, 'grin-sheet-phone');
    await button(ben, 'Spend 6 xp on a die').click();
    await button(ben, 'Poet 1 → 2').click();
    await expect(button(sheet(ben, 'Pell'), 'Poet 2 of 2 dice')).toBeVisible();
    await expect(log(spectator)).toContainText('now has Poet (2)');
    await expect(log(spectator)).not.toContainText('edited');
  });

  await test.step('a new game session refills the shots', async () => {
    await choose(gm, 'Menu', 'End game session 1');
    await button(gm, 'Start game session 2').click();
    await expect(sheet(ana, 'Odile Marsh').getByLabel('3 of 3 lucky shots')).toBeVisible();
    await expect(log(spectator)).toContainText('Game session 2 begins');
  });
});

test('the GM approves a roll, corrects it and undoes it', async ({ scripted: { url, dice }, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, url)).player, 'Ana');
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);
  await choose(gm, 'Menu', 'Table settings');
  await gm.getByLabel('Approve players’ rolls').check();
  await snap(gm, 'grin-settings');
  await closeDialog(gm);

  await button(sheet(ana, 'Odile'), /^Smuggler/).click();
  await button(ana, 'Ask to roll 4 dice').click();
  await button(prompt(gm), 'Soloist (3)').click();
  await button(gm, 'Approve').click();
  dice(4, 5, 6);
  await button(prompt(ana), 'Roll 3 dice').click();
  await expect(lastRoll(ana)).toContainText('Critical success');

  await button(lastRoll(gm), 'Correct…').click();
  await gm.getByLabel('Soloist').uncheck();
  await button(gm, 'Correct it').click();
  await expect(lastRoll(ana)).toContainText(/Corrected.*Failure/s);
  expect(await facesOn(lastRoll(ana))).toEqual([4, 5, 6]);

  await expect(button(log(ana), 'Undo')).toHaveCount(0);
  await button(lastRoll(gm), 'Undo').click();
  await expect(lastRoll(ana)).toContainText('Undone');
  await expect(prompt(ana)).toContainText('The GM agreed');
});

test('typing in a sheet is undisturbed while the GM rolls and edits it', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);
  await choose(ana, 'Options for Odile', 'Open the sheet');
  const notes = ana.getByLabel('Notes, for its player');
  await notes.pressSequentially('Owes  a favour');
  for (let step = 0; step < 9; step++) await notes.press('ArrowLeft');

  await say(gm, '/roll 2d6');
  await choose(gm, 'Options for Odile', 'Open the sheet');
  await button(gm, 'Current dice of Smuggler: one less').click();
  await gm.getByLabel('Notes for the GM alone').fill('Secretly the heir');
  await snap(gm, 'grin-sheet');
  const topOf = async (name: string) => (await button(gm, name).boundingBox()).y;
  expect(Math.abs((await topOf('Remove Cook')) - (await topOf('Rating of Cook: one more')))).toBeLessThan(10);
  await expect(ana.getByRole('dialog').getByLabel('3 of 4 dice')).toBeVisible();

  await ana.keyboard.type('Pell');
  await expect(notes).toHaveValue('Owes Pell a favour');
  await closeDialog(ana);
  await expect(gm.getByLabel('Notes, for its player')).toHaveValue('Owes Pell a favour');
});

test('a control links to its rule, and the rules can be searched', async ({ serve, person }) => {
  const gm = await person(PHONE);
  await openTable(gm, await serve());
  await button(gm, 'Make a character').click();
  await button(gm, 'Rules: Making a character').click();
  const rules = gm.getByRole('dialog').last();
  await expect(rules.getByRole('heading', { name: 'Creation' })).toBeInViewport();
  await rules.getByRole('searchbox').fill('legendary');
  await expect(rules.getByRole('heading', { name: 'Difficulty' })).toBeVisible();
  await expect(rules.getByRole('heading', { name: 'Creation' })).toHaveCount(0);
  await expect(rules).not.toContainText(/WG-\d/);
});

test('a foe attacks a player on a phone, who then concedes', async ({ scripted: { url, dice }, person }) => {
  const gm = await person();
  const ana = await join(
    await person({ ...PHONE, viewport: { width: 390, height: 600 } }),
    (await openTable(gm, url)).player,
    'Ana',
  );
  const board = ana.getByRole('region', { name: 'Conflict', exact: true });
  const newest = ana.getByRole('region', { name: 'Newest roll' });
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);
  await button(gm, 'Add a foe').click();
  await gm.getByLabel('Stat line').fill('Hag (2)');
  await gm.getByLabel('Numbers hidden').check();
  await button(gm, 'Add').click();
  await expect(sheet(ana, 'Hag')).toContainText('Numbers hidden');

  await choose(gm, 'More for the GM', 'Roll a temperament');
  await gm.getByLabel('Keep it secret').uncheck();
  dice(1, 1);
  await button(gm, 'Roll 2d6').click();
  await expect(newest).toContainText('Hostile');
  await show(ana, 'Stage');
  await expect(newest).toHaveCount(0, { timeout: 1_000 });

  await button(gm, 'Start a conflict').click();
  await button(gm, 'Begin').click();
  await button(gm, 'Attack with Hag').click();
  await snap(gm, 'grin-foe-attacks');
  await button(gm, 'Roll 2 dice').click();
  await prompt(ana).getByText('Real dice', { exact: true }).click();
  const faces = ana.getByLabel('Type the 4 faces');
  await faces.focus();
  await ana.keyboard.type('1 1 1 1');
  const [field, bar] = [await faces.boundingBox(), await prompt(ana).locator('.throw').boundingBox()];
  expect(field && bar && bar.y - field.y - field.height).toBeGreaterThan(0);
  await snap(ana, 'grin-real-dice-phone');
  dice(4, 1);
  await button(prompt(ana), 'Roll 4 dice').click();
  await expect(lastRoll(gm).locator('.bad')).toHaveText('Hag wins the round');
  await expect(lastRoll(gm).locator('header')).toContainText('Gwen');
  await expect(board).toContainText('Still to act: Odile');

  await choose(ana, 'Conflict options', 'Concede for Odile');
  await expect(board.getByRole('group', { name: 'Odile' })).toContainText('Conceded');
  await snap(ana, 'grin-conceded-phone');
});
