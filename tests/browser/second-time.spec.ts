import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { PHONE, expect, test } from './support/fixtures';
import { addMarker } from './support/map';
import { button, choose, closeDialog, join, log, openTable, say, sheet, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';
import { loseReply, wire } from './support/wire';

/** Commands are answered in order, so once this line is in the log, so is everything sent before it. */
async function settle(page: Page, line: string): Promise<void> {
  await say(page, line);
  await expect(log(page).locator('[data-kind=chat]').last()).toContainText(line);
}

async function createScene(gm: Page, title: string): Promise<void> {
  await show(gm, 'Stage');
  await button(gm, 'Scenes').click();
  await gm.getByLabel('A new scene’s title').fill(title);
  await button(gm, 'Create').click();
}

test('a double click does the thing once, except on a counter', async ({ serve, person }) => {
  const gm = await person();
  const line = await wire(gm);
  await openTable(gm, await serve());

  await test.step('both clicks come before the answer', async () => {
    await choose(gm, 'Menu', 'End game session 1');
    await expect(button(gm, 'Start game session 2')).toBeVisible();
    line.hold();
    await button(gm, 'Start game session 2').dblclick();
    await button(gm, 'Start game session 2').press('Enter');
    line.flow();
    await settle(gm, 'One');
    await expect(log(gm)).toContainText('Game session 2 begins');
    await expect(log(gm)).not.toContainText(/Game session (2 ends|3)/);
    await expect(gm.getByRole('alert')).toHaveCount(0);
  });

  await test.step('the answer comes between them, and the button now means the opposite', async () => {
    await createScene(gm, 'Belfry');
    await button(gm, 'Add a blank map').click({ position: { x: 20, y: 15 } });
    await expect(button(gm, 'Remove the map')).toBeVisible();
    await button(gm, 'Remove the map').hover();
    await gm.mouse.down({ clickCount: 2 });
    await gm.mouse.up({ clickCount: 2 });
    await button(gm, 'Done').click();
    await settle(gm, 'Two');
    await expect(gm.getByRole('application')).toBeVisible();
  });

  await test.step('every click on a counter is meant', async () => {
    await button(gm, 'The scene’s words and cards').click();
    await button(gm, 'Add a note, handout or clock').click();
    await button(gm, 'Clock').click();
    await gm.getByLabel('Title').fill('Tide');
    await button(gm, 'Add the clock').dblclick();
    await button(gm, 'Fill a segment of Tide').click({ clickCount: 3 });
    await expect(gm.getByRole('region', { name: 'Tide' })).toContainText('3 of 4');

    await button(gm, 'Tokens').click();
    await addMarker(gm, 'Pit');
    const pit = button(gm.getByRole('region', { name: 'Tokens' }), /^Pit/);
    await pit.click();
    const column = Number(/column (\d+)/.exec(await pit.innerText())[1]);
    await button(gm, 'Move right').dblclick();
    await expect(pit).toContainText(`column ${column + 2},`);
    await button(gm, 'Undo my map edit').dblclick();
    await expect(pit).toContainText(`column ${column},`);
  });
});

test('a join or a seat link whose reply is lost can be tried again, and links can be seen and cancelled', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const cara = await person(PHONE);
  const line = await wire(cara);
  const seatLink = gm.getByRole('textbox', { name: 'Link back to' });
  const open = gm.getByRole('list', { name: 'Open links to Cara’s seat' }).getByRole('listitem');

  await test.step('one seat', async () => {
    await cara.goto(links.player);
    await cara.getByLabel('Your name').fill('Cara');
    await loseReply(cara, 'join');
    await button(cara, 'Join the table').tap();
    await expect(cara.getByRole('alert')).toContainText('cannot be reached');
    await button(cara, 'Join the table').click();
    await expect(button(gm, 'Here: Gwen and Cara')).toBeVisible();
    await expect(log(gm).getByText('joined the table')).toHaveCount(1);
  });

  await test.step('a reconnect makes no new link', async () => {
    await choose(cara, 'Menu', 'My seat and display');
    await button(cara, 'Move to another device').click();
    const own = cara.getByRole('textbox', { name: 'Your private link' });
    const before = await own.inputValue();
    await line.cut();
    await expect(cara.getByText(/Reconnecting/)).toBeAttached();
    await expect(cara.getByText(/Reconnecting/)).not.toBeAttached();
    await expect(own).toHaveValue(before);
    await closeDialog(cara);
    await choose(cara, 'Menu', 'People');
    await snap(cara, 'people-links-phone');
    await expect(log(gm).getByText('made a link')).toHaveCount(1);
  });

  await test.step('the GM’s link is the same when opened again, and outlives a newer one', async () => {
    const makeLink = async () => {
      await choose(gm, 'Menu', 'People');
      await choose(gm, 'Options for Cara', 'Make a link back');
      return seatLink.inputValue();
    };
    const sent = await makeLink();
    await closeDialog(gm);
    expect(await makeLink()).toBe(sent);
    await gm.reload();
    const newer = await makeLink();
    await expect(open).toHaveText([/private link.*by Cara/s, /works once.*by Gwen/s, /works once/]);
    await snap(gm, 'people-links');
    await button(open.last(), 'Cancel link').click();
    await expect(gm.getByText('That link has been used or cancelled.')).toBeVisible();

    const laptop = await person();
    await laptop.goto(newer);
    await expect(laptop.getByText('This link no longer works')).toBeVisible();
    await laptop.goto(sent);
    await loseReply(laptop, 'join');
    await button(laptop, 'Sit down as Cara').click();
    await expect(laptop.getByRole('alert')).toContainText('cannot be reached');
    await laptop.reload();
    await button(laptop, 'Sit down as Cara').click();
    await expect(log(laptop).getByText('sat down on another device')).toHaveCount(1);
    await expect(open).toHaveCount(0);
  });
});

test('a half-made scene or card survives Escape, a reload and a reconnect', async ({ serve, person }) => {
  const gm = await person(PHONE);
  const line = await wire(gm);
  await openTable(gm, await serve());
  const reopen = async (name: string) => {
    await gm.reload();
    await button(gm, name).click();
  };

  await test.step('a scene', async () => {
    await show(gm, 'Stage');
    await button(gm, 'Scenes').click();
    await gm.getByLabel('A new scene’s title').fill('Belfry');
    await gm.keyboard.press('Escape');
    await reopen('Scenes');
    await expect(gm.getByLabel('A new scene’s title')).toHaveValue('Belfry');
    await button(gm, 'Create').click();
    await gm.getByLabel('Description').fill('Black water.');
    await reopen('Scenes');
    await expect(gm.getByLabel('A new scene’s title')).toHaveValue('');
    await button(gm, 'Show Belfry').click();
    await expect(gm.getByRole('region', { name: 'Stage' })).toContainText('Black water.');
  });

  await test.step('a card', async () => {
    const add = 'Add a note, handout or clock';
    await button(gm, add).click();
    await gm.getByLabel('Title').fill('The hatch');
    await gm.getByLabel('Hidden until').check();
    await button(gm, 'Handout').click();
    const image = sharp({ create: { width: 90, height: 30, channels: 3, background: 'teal' } });
    const picture = { name: 'hatch.png', mimeType: 'image/png', buffer: await image.png().toBuffer() };
    await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(picture);
    await expect(button(gm, 'Change picture')).toBeVisible();
    await gm.keyboard.press('Escape');
    await button(gm, add).click();
    await gm.getByLabel('A trait to roll against').pressSequentially('Rusted shut (3)');
    await reopen(add);
    await button(gm, 'Clock').click();
    await button(gm, 'Note').click();
    await expect(gm.getByLabel('Hidden until')).toBeChecked();
    await snap(gm, 'card-resumed-phone');

    // Its answer comes only when the next card has been begun.
    line.hold();
    await button(gm, 'Add the note').click();
    await gm.keyboard.press('Escape');
    await button(gm, add).click();
    await gm.getByLabel('Title').fill('The bell');
    line.flow();
    const hatch = gm.getByRole('region', { name: 'The hatch' });
    await expect(hatch).toContainText('Rusted shut 3 dice');
    await expect(hatch.locator('img')).toBeAttached();
    await line.cut();
    await expect(gm.getByText(/Reconnecting/)).toBeAttached();
    await expect(gm.getByText(/Reconnecting/)).not.toBeAttached();
    await expect(gm.getByLabel('Title')).toHaveValue('The bell');
    await reopen(add);
    await expect(gm.getByLabel('Title')).toHaveValue('The bell');
    await button(gm, 'Start afresh').click();
    await expect(gm.getByLabel('Title')).toHaveValue('');
  });
});

test('a correction, the next game and a page’s name survive Escape and a reload', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await openTable(gm, await serve());
  const survives = async (open: () => Promise<void>, label: string, verb: string) => {
    const field = gm.getByRole('dialog').getByLabel(label);
    await open();
    await field.fill('The old mill');
    await gm.keyboard.press('Escape');
    await gm.reload();
    await open();
    await expect(field).toHaveValue('The old mill');
    await snap(gm, `resumed-${verb.toLowerCase().replaceAll(' ', '-')}`);
    await button(gm.getByRole('dialog'), verb).click();
    await expect(gm.getByRole('dialog')).toBeHidden();
  };

  await (await asGm(gm)).do({ type: 'chat.say', text: 'The old mil' });
  await survives(() => choose(log(gm), 'Options for this message', 'Correct'), 'The message', 'Save');
  await expect(log(gm)).toContainText('The old mill');
  const schedule = async () => {
    await choose(gm, 'Menu', 'The next game');
    await gm.getByLabel('When').fill('2100-01-08T20:00');
  };
  await survives(schedule, 'Where', 'Tell the table');
  const newPage = async () => {
    await choose(gm, 'Menu', 'Journal');
    await button(gm, 'Write the first page').click();
  };
  await survives(newPage, 'Title', 'Make the page');
  await expect(gm.getByRole('heading', { name: 'The old mill' })).toBeVisible();
});

test('a player who is marked as away is offered the way back, and a double tap takes it once', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await buildCharacter(ana, 'Mara', ['Burglar', 'Quick', 'Liar', 'Cook']);
  await choose(sheet(gm, 'Mara'), 'Options for Mara', 'Mark as away');
  await button(ana, 'Not yet').click();
  await expect(button(ana, 'I’m back')).toHaveCount(0);
  await expect(button(gm, 'I’m back')).toHaveCount(0);

  await ana.reload();
  const { x, y, width, height } = await button(ana, 'I’m back').boundingBox();
  await snap(ana, 'away-phone');
  const touch = await ana.context().newCDPSession(ana);
  const timestamp = Date.now() / 1_000;
  /** The events carry their own times, so the pause between the taps does not depend on this machine. */
  const tap = async (after: number) => {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints,
      timestamp: timestamp + after,
    });
    await touch.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + after + 0.02,
    });
  };
  await tap(0);
  await expect(button(ana, 'I’m back')).toHaveCount(0);
  await expect(sheet(gm, 'Mara')).not.toContainText('Away');
  const heard = await ana.evaluateHandle(() => {
    const taps: string[] = [];
    for (const type of ['pointerup', 'click']) document.addEventListener(type, () => taps.push(type));
    return taps;
  });
  await tap(0.2);
  await tap(2);
  await expect.poll(() => heard.jsonValue()).toEqual(['pointerup', 'pointerup', 'click']);
});
