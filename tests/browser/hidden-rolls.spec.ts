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
  say,
  sheet,
  show,
} from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

test('a hidden roll reaches those that its control names, and a revealed one reaches every screen', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);
  await choose(gm, 'Menu', 'Spectators and streaming');
  const stream = await person();
  await stream.goto(await gm.getByRole('textbox', { name: 'Overlay link' }).inputValue());
  await closeDialog(gm);

  await gm.getByRole('combobox', { name: 'As' }).selectOption('Odile');
  await say(gm, '/gmroll 1d6 # poisoned');
  await expect(lastRoll(gm)).toContainText('GM only');
  await button(gm, 'Dice tray').click();
  await gm.getByText('Secret roll or real dice').click();
  for (const [choice, comment] of [
    ['GM only', 'cursed'],
    ['GM and this player', 'uneasy'],
  ]) {
    await gm.getByLabel('Formula').fill(`1d6 # ${comment}`);
    await button(gm, choice).click();
    await button(gm, /^Roll 1d6.*in secret/).click();
    await expect(lastRoll(gm)).toContainText(comment);
  }
  await snap(gm, 'hidden-rolls');
  await button(gm, 'Dice tray').click();
  await show(ana, 'Log');
  await expect(lastRoll(ana)).toContainText(/Seen by the GM and Ana.*uneasy/s);
  await expect(log(ana)).not.toContainText(/poisoned|cursed/);

  await ana.getByRole('combobox', { name: 'To' }).selectOption('Gwen (GM)');
  for (const tap of ['Dice tray', 'Add a d8', 'Roll 1d8 in secret']) await button(ana, tap).click();
  await expect(lastRoll(gm)).toContainText(/Seen by the GM and Ana.*1d8/s);
  await snap(ana, 'hidden-rolls-phone');

  await show(ana, 'Stage');
  await expect(stream.getByRole('article')).toHaveCount(0);
  await button(log(gm).getByRole('article').filter({ hasText: 'cursed' }), 'Reveal').click();
  await expect(ana.getByRole('region', { name: 'Newest roll' })).toContainText('cursed');
  await expect(stream.getByRole('article')).toContainText('cursed');
  await snap(ana, 'revealed-phone');

  await choose(gm, 'Options for Odile', 'Roll for them');
  await button(sheet(gm, 'Odile'), /^Smuggler/).click();
  const composer = gm.getByRole('region', { name: 'Roll for Odile' });
  await composer.getByText('Secret roll or real dice').click();
  await button(composer, 'GM and this player').click();
  await button(composer, /^Roll \d/).click();
  await expect(lastRoll(gm)).toContainText(/Seen by the GM and Ana.*Smuggler/s);

  await button(gm, 'Call for a roll').click();
  await button(gm.getByRole('dialog'), 'GM and this player').click();
  await gm.getByLabel('Trying to…').fill('hear the bell');
  await button(gm, 'Ask for the roll').click();
  await button(prompt(ana), /^Roll \d/).click();
  await expect(lastRoll(gm)).toContainText(/Seen by the GM and Ana.*hear the bell/s);
});
