import { expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, say, sheet } from './support/moves';

test('a player who closes the browser comes back to the same seat', async ({ serve, person }) => {
  const url = await serve();
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(), links.player, 'Ana');
  const storageState = await ana.context().storageState();
  await ana.close();
  await expect(button(gm, 'Here: Gwen')).toBeVisible();

  const again = await person({ storageState });
  await again.goto(links.player);
  await expect(button(gm, 'Here: Gwen and Ana')).toBeVisible();
  await again.goto(url);
  await again.getByRole('link', { name: 'The Drowned Bell' }).click();
  await say(again, 'Back.');
  await expect(log(gm).locator('[data-kind=chat]')).toContainText(/Ana.*Back\./s);
});

test('the GM renames, promotes, rescues and removes a player', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const lost = await join(await person(), links.player, 'Ana');
  await choose(gm, 'Menu', 'People');

  await choose(gm, 'Options for Ana', 'Rename');
  await gm.getByLabel('New name').fill('Anaïs');
  await button(gm, 'Done').click();
  await choose(gm, 'Options for Anaïs', 'Make a co-GM');
  await expect(button(lost, 'Invite')).toBeVisible();
  await choose(gm, 'Options for Anaïs', 'Make a player');
  await expect(button(lost, 'Invite')).toHaveCount(0);

  await choose(gm, 'Options for Anaïs', 'Make a link back');
  const replacement = await person();
  await replacement.goto(await gm.getByRole('textbox', { name: 'Link back to' }).inputValue());
  await button(replacement, 'Sit down as Anaïs').click();
  await expect(log(replacement)).toContainText('Gwen made a link to Anaïs’s seat.');
  await expect(lost.getByRole('heading', { name: 'You are not at this table' })).toBeVisible();

  await choose(gm, 'Options for Anaïs', 'Remove from the table');
  await button(gm, 'Remove Anaïs').click();
  await expect(replacement.getByRole('heading', { name: 'You are not at this table' })).toBeVisible();
  await expect(log(gm).getByText('made a link')).toHaveCount(1);

  await lost.goto(links.player);
  await lost.getByLabel('Your name').fill('gwen');
  await button(lost, 'Join the table').click();
  await button(lost, 'No, I am someone else').click();
  await expect(log(gm)).toContainText('gwen 2 joined the table.');
});

test('a newcomer meets the table as it is now, not as it was when the link opened', async ({
  serve,
  person,
}) => {
  const [gm, first, second] = [await person(), await person(), await person()];
  const links = await openTable(gm, await serve());
  await second.goto(links.player);
  await second.getByLabel('Your name').fill('ana');

  const sockets = [];
  first.on('websocket', (socket) => sockets.push(socket));
  await join(first, links.player, 'Ana');
  // The one that was opened beside the request to join is the one that is used.
  expect(sockets).toHaveLength(1);

  await button(second, 'Join the table').click();
  await expect(second.getByRole('alert')).toContainText('Ana already has a seat here');
  await button(second, 'No, I am someone else').click();
  await expect(log(gm)).toContainText('ana 2 joined the table.');
});

test('a locked table and replaced links turn people away in words', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const spectator = await person();
  await spectator.goto(links.spectator);
  await expect(spectator.getByText('1 watching')).toBeVisible();

  await choose(gm, 'Menu', 'People');
  await gm.getByLabel('Lock the table').check();
  await closeDialog(gm);
  await expect(log(gm)).toContainText('locked the table');
  const late = await person();
  await late.goto(links.player);
  await late.getByLabel('Your name').fill('Cy');
  await button(late, 'Join the table').click();
  await expect(late.getByRole('alert')).toContainText('locked');

  await button(gm, 'Invite').click();
  await choose(gm, 'Replace the player link', 'Make a new link');
  await choose(gm, 'Replace the spectator link', 'Make a new link');
  await expect(spectator.getByRole('heading', { name: 'You cannot watch this table' })).toBeVisible();
  await late.reload();
  await expect(late.getByText('This link no longer works')).toBeVisible();
});

test('the GM’s private link opens their seat on another device', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  await button(gm, 'Invite').click();
  await button(gm, 'Get my private GM link to keep').click();
  const laptop = await person();
  await laptop.goto(await gm.getByRole('textbox', { name: 'Your private link' }).inputValue());
  await button(laptop, 'Sit down as Gwen').click();
  await expect(button(laptop, 'Invite')).toBeVisible();
  await expect(log(gm)).toContainText('Gwen sat down on another device.');
});

test('a lucky shot that was spent is still spent after leaving and coming back', async ({
  serve,
  person,
}) => {
  const links = await openTable(await person(), await serve());
  const ana = await join(await person(), links.player, 'Ana');
  await button(ana, 'Make a character').click();
  await button(ana, 'Ready-made').click();
  await button(ana, /^Tamsin Quill/).click();
  await button(ana, 'Join the party').click();
  await sheet(ana, 'Tamsin Quill').locator('[data-sheet] button').first().click();
  await ana.getByText(/^Extras/).click();
  await button(ana, 'Lucky shots: one more').click();
  await button(ana, /^Roll \d/).click();
  const left = (page) => sheet(page, 'Tamsin Quill').getByRole('img', { name: '2 of 3 lucky shots' });
  await expect(left(ana)).toBeVisible();

  const again = await person({ storageState: await ana.context().storageState() });
  await ana.close();
  await again.goto(links.player);
  await expect(left(again)).toBeVisible();
  await expect(sheet(again, 'Tamsin Quill').locator('[data-sheet]')).toBeVisible();
});

test('a control whose change is refused goes back to what is saved', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve(), '2d6 Quick & Dirty');
  await gm.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      send.call(this, String(frame).replace('"key":"', '"key":"no-'));
    };
  });
  await choose(gm, 'Menu', 'Table settings');
  const settings = gm.getByRole('dialog');
  const refused = async () => {
    await expect(gm.getByRole('alert')).toContainText('no setting called');
    await button(gm, 'Dismiss').dispatchEvent('click');
  };

  const odds = settings.getByRole('checkbox', { name: 'Show the odds' });
  await odds.click();
  await refused();
  await expect(odds).toBeChecked();

  const number = settings.getByRole('spinbutton').first();
  const saved = await number.inputValue();
  await button(settings, /one more$/)
    .first()
    .click();
  await refused();
  await expect(number).toHaveValue(saved);

  const chosen = await settings.getByRole('button', { pressed: true }).allTextContents();
  await settings.locator('[aria-pressed=false]').first().click();
  await refused();
  await expect(settings.getByRole('button', { pressed: true })).toHaveText(chosen);
});
