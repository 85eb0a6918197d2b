import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { PHONE, expect, test } from './support/fixtures';
import {
  addMarker,
  colorAt,
  cryptFile,
  drag,
  importMap,
  isFloor,
  locator,
  record,
  token,
  viewport,
} from './support/map';
import { button, choose, closeDialog, join, openTable, sheet, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const FOG = '0d0a08';

async function readyMade(page: Page, name: string) {
  await show(page, 'Party');
  await button(page, 'Make a character').click();
  await button(page, 'Ready-made').click();
  await button(page, new RegExp(`^${name}`)).click();
  await button(page, 'Join the party').click();
}

async function shownMap(gm: Page) {
  await importMap(gm, await cryptFile(12, 8));
  await button(gm, 'Show to the table').click();
  await expect(button(gm, 'Show to the table')).toBeHidden();
}

/** Counts the presses that the page itself gets while something is done. */
async function tapsOf(page: Page, doing: () => Promise<unknown>): Promise<number> {
  const count = await page.evaluateHandle(() => {
    const seen = { taps: 0 };
    for (const name of ['pointerdown', 'keydown']) addEventListener(name, () => seen.taps++, true);
    return seen;
  });
  await doing();
  return count.evaluate(({ taps }) => taps);
}

function spillOf(control: Locator): Promise<number[]> {
  return control.evaluate((one) => [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight]);
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key.replace(/Left|Right|Up|Down/, 'Arrow$&'));
}

for (const [game, heroes, foe] of [
  ['Wicked Grin', ['Tamsin Quill', 'Old Mossop'], 'Toll Troll'],
  ['Quick & Dirty', ['Silas Crow', 'Big Dolores'], 'Hired Goon'],
  ['GRIM', ['Osk the Leech', 'Maren Holt'], 'Ash Wolf'],
] as const)
  test(`${game}: a side goes on the map in one tap, and a condition on a foe in two`, async ({
    serve,
    person,
  }) => {
    const gm = await person();
    const ana = await join(await person(), (await openTable(gm, await serve(), game)).player, 'Ana');
    await readyMade(ana, heroes[0]);
    await readyMade(gm, heroes[1]);
    await shownMap(gm);
    await button(gm, 'Add a foe').click();
    await gm.getByRole('spinbutton', { name: 'How many' }).fill('3');
    await button(gm, new RegExp(`^${foe}`)).click();
    await expect(sheet(gm, `${foe} 3`)).toBeVisible();
    await button(ana, 'Tokens').click();
    const at = await locator(gm, 12, 8);

    for (const [side, spot, name, where] of [
      ['the party', at(2.5, 2.5), heroes[0], 'column 3, row 3'],
      ['3 foes', at(8.5, 2.5), `${foe} 2`, 'column 10, row 3'],
    ] as const) {
      await expect(gm.getByRole('group', { name: 'Placing' })).toContainText(side);
      expect(await tapsOf(gm, () => gm.mouse.click(...spot))).toBe(1);
      await expect(token(ana, name)).toContainText(where);
    }
    await expect(ana.getByRole('region', { name: 'Tokens' }).getByText(/^column/)).toHaveCount(5);

    const prone = button(gm.getByRole('group', { name: 'Conditions' }), 'Prone');
    const taps = await tapsOf(gm, async () => {
      await gm.mouse.click(...at(9.5, 2.5));
      await prone.click();
    });
    expect(taps).toBe(2);
    await expect(token(ana, `${foe} 2`)).toContainText('Prone');
    await button(gm, 'Other').click();
    await gm.keyboard.type('On fire\n');
    await expect(button(gm, 'On fire')).toHaveAttribute('aria-pressed', 'true');
    await snap(gm, 'token-conditions');
    await prone.click();
    await expect(token(ana, `${foe} 2`)).not.toContainText('Prone');
    await expect(token(ana, `${foe} 2`)).toContainText('On fire');

    await button(gm, 'Undo my map edit').click();
    await expect(token(ana, foe)).toHaveCount(0);
  });

test('a marker is renamed and becomes a prop, and its notes stay with the GM', async ({ serve, person }) => {
  const [gm, ana] = [await person(), await person()];
  const heard = record(ana);
  await join(ana, (await openTable(gm, await serve())).player, 'Ana');
  await shownMap(gm);
  await button(gm, 'Tokens').click();
  await addMarker(gm, 'Box');
  await token(gm, 'Box').click();
  await button(gm, 'Edit').click();
  await (await asGm(gm)).do({ type: 'page.create', title: 'The mimic', text: 'It bites.' });
  await gm.getByLabel('Label').fill('[[The mimic|Chest]]');
  const buffer = await sharp({ create: { width: 90, height: 90, channels: 3, background: '#0000ff' } })
    .png()
    .toBuffer();
  await gm
    .getByRole('dialog')
    .locator('input[type=file]')
    .setInputFiles({ name: 'chest.png', mimeType: 'image/png', buffer });
  await expect(button(gm, 'Remove picture')).toBeVisible();
  await gm.getByLabel('Notes for the GM alone').fill('It is a mimic.');
  await snap(gm, 'marker-dialog');
  await gm.keyboard.press('Escape');
  await expect(gm.getByRole('group', { name: 'Chosen tokens', exact: true })).toContainText('It is a mimic.');

  const seen = await locator(ana, 12, 8);
  await expect.poll(() => colorAt(ana, seen(6.5, 4.5))).toMatch(/^0.0.f.$/);
  await viewport(gm).press('ArrowLeft');
  await button(ana, 'Tokens').click();
  await expect(token(ana, 'Chest')).toContainText('column 6');
  expect(heard.join()).not.toContain('mimic');
  await gm.getByRole('link', { name: 'Chest' }).click();
  await expect(gm.getByRole('region', { name: 'Journal' })).toContainText('It bites.');
});

test('fog, ink, a label and the ruler are all made by keyboard', async ({ serve, person }) => {
  const gm = await person();
  const ana = await join(await person(), (await openTable(gm, await serve())).player, 'Ana');
  await shownMap(gm);
  const seen = await locator(ana, 12, 8);

  await button(gm, 'Fog').press('Enter');
  await press(gm, 'Right Enter Right Right Up Up');
  await snap(gm, 'keyboard-fog');
  await press(gm, 'Enter');
  await expect.poll(() => colorAt(ana, seen(8.5, 2.5))).toBe(FOG);
  expect(isFloor(await colorAt(ana, seen(6.5, 2.5)))).toBe(true);

  await button(gm, 'Polygon').press('Enter');
  await press(gm, 'Right Enter Right Right Enter Down Down Enter Enter');
  await expect.poll(() => colorAt(ana, seen(11.5, 2.5))).toBe(FOG);

  await button(gm, 'Draw').press('Enter');
  await gm.getByLabel('Thickness').selectOption('Bold');
  await viewport(gm).focus();
  await press(gm, 'Left Enter Up Up Escape Enter Left Left Enter');
  await expect.poll(async () => isFloor(await colorAt(ana, seen(4.5, 2.5)))).toBe(false);
  expect(isFloor(await colorAt(ana, seen(5.5, 3.5)))).toBe(true);

  await button(gm, 'Text').press('Enter');
  await press(gm, 'Down Enter');
  await gm.keyboard.type('The well\n');
  await expect(viewport(gm)).toBeFocused();

  await button(gm, 'Ruler').press('Enter');
  await press(gm, 'Left Enter Left Left Down Enter');
  await expect(ana.locator('[data-ruler]')).toHaveText('2 squares');
  await press(gm, 'Escape');
  await expect(ana.locator('[data-ruler]')).toHaveCount(0);
});

test('a TV follows the GM, and can show an inch a square', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  await shownMap(gm);
  const at = await locator(gm, 12, 8);
  await button(gm, 'Fog').click();
  await drag(gm, at(4, 2.5), at(8, 5.5));
  for (let step = 0; step < 5; step++) await gm.keyboard.press('+');

  // A screen of 1600 by 1200 that is 20 inches across its diagonal has 100 pixels to the inch.
  const size = { width: 1600, height: 1200 };
  const tv = await person({ viewport: size, screen: size, colorScheme: 'dark' });
  await tv.goto(`${links.spectator}?tv`);
  const seen = await locator(tv, 12, 8);
  await expect.poll(() => colorAt(tv, seen(3, 4))).toBe(FOG);
  await gm.keyboard.press('0');
  await expect.poll(async () => isFloor(await colorAt(tv, seen(3, 4)))).toBe(true);

  await tv.mouse.move(800, 20);
  await button(tv, 'An inch a square').click();
  await tv.getByRole('spinbutton', { name: 'diagonal' }).fill('20');
  await tv.keyboard.press('Enter');
  const [x, y] = seen(6, 4);
  await expect
    .poll(async () => [await colorAt(tv, [x + 197, y]), isFloor(await colorAt(tv, [x + 203, y]))])
    .toEqual([FOG, true]);
  await snap(tv, 'tv-true-size');
});

test('a long name stays within its button', async ({ serve, person }) => {
  const gm = await person();
  const name = 'Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren';
  await join(await person(), (await openTable(gm, await serve())).player, name);
  await choose(gm, 'Menu', 'People');
  await choose(gm, `Options for ${name}`, 'Make a link back');
  const phone = await person(PHONE);
  await phone.goto(await gm.getByRole('textbox', { name: 'Link back to' }).inputValue());
  expect(await spillOf(button(phone, `Sit down as ${name}`))).toEqual([0, 0]);
  await snap(phone, 'sit-down-long-name');
});

test('a long name is whole in the sheet dialog, and printed pips match the screen’s', async ({
  serve,
  person,
}) => {
  const gm = await person(PHONE);
  await openTable(gm, await serve());
  await readyMade(gm, 'Tamsin Quill');
  await choose(gm, 'Options for Tamsin Quill', 'Open the sheet');
  const name = gm.getByLabel('Name', { exact: true });
  await name.fill('Bartholomew Montgomery-Featherstonehaugh the Unready');
  await name.press('Enter');
  await expect(gm.getByRole('dialog', { name: /the Unready$/ })).toBeVisible();
  expect(await spillOf(name)).toEqual([0, 0]);
  await snap(gm, 'sheet-long-name');
  await closeDialog(gm);

  await choose(gm, /^Options for Bartholomew/, 'Print or save');
  const pips = gm.getByRole('dialog').getByRole('img', { name: /dice$/ }).locator('i');
  const inked = () =>
    pips.evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor !== 'rgba(0, 0, 0, 0)'));
  await expect.poll(inked).toContain(true);
  const onScreen = await inked();
  await gm.emulateMedia({ media: 'print' });
  expect(await inked()).toEqual(onScreen);
});
