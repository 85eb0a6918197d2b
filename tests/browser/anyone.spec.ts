import type { Locator, Page } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import { adventureOpens } from './support/map';
import {
  button,
  choose,
  closeDialog,
  lastRoll,
  log,
  openTable,
  prompt,
  sheet,
  show,
  useTool,
} from './support/moves';
import { snap } from './support/snap';

const NARROW = { ...PHONE, viewport: { width: 360, height: 740 } };
const MOST_TABS = 150;

const GAMES = [
  { game: 'Wicked Grin', hero: 'Tamsin Quill', fight: 'Start a conflict' },
  { game: '2d6 Quick & Dirty', hero: 'Big Dolores', fight: 'Start a combat' },
  { game: 'GRIM', hero: 'Maren Holt', fight: 'Start a fight' },
];

async function tabTo(page: Page, control: Locator): Promise<void> {
  await expect(control).toBeEnabled();
  for (let tabs = 0; !(await control.evaluate((one) => one === document.activeElement)); tabs++) {
    expect(tabs, 'presses of Tab').toBeLessThan(MOST_TABS);
    await page.keyboard.press('Tab');
  }
}

async function byKeyboard(page: Page, control: Locator): Promise<void> {
  await tabTo(page, control);
  await page.keyboard.press('Enter');
}

async function byTouch(_page: Page, control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  const { width, height } = await control.boundingBox();
  expect.soft(Math.round(Math.min(width, height)), await control.textContent()).toBeGreaterThanOrEqual(44);
  await control.tap();
}

for (const { game, hero, fight } of GAMES) {
  for (const [way, device, use] of [
    ['keyboard alone', undefined, byKeyboard],
    ['touch at 360 px', NARROW, byTouch],
  ] as const) {
    test(`${game} is tried by ${way}: a roll in three presses, then a fight`, async ({ serve, person }) => {
      const page = await person(device);
      await page.goto(await serve());
      await use(page, button(page, `Try ${game}`));
      await adventureOpens(page);
      await use(page, sheet(page, hero).locator('[data-sheet] button').first());
      await use(page, button(page, /^Roll \d/));
      await expect(
        lastRoll(page)
          .or(page.getByRole('region', { name: 'Newest roll' }))
          .first(),
      ).toContainText(hero);
      await snap(page, `try-${game}-${way}`);

      if (device) await use(page, page.getByRole('navigation').getByRole('button', { name: 'Stage' }));
      await use(page, button(page, fight));
      await snap(page, `fight-dialog-${game}-${way}`);
      await use(page, button(page, 'Begin'));
      const rolling = button(prompt(page), /^Roll/);
      const attacking = button(page.getByRole('region', { name: 'Your turn' }), 'Attack');
      // Quick & Dirty asks each character to roll for the order first.
      for (
        await expect(rolling.or(attacking).first()).toBeVisible();
        await rolling.isVisible();
        await expect(rolling.or(attacking).first()).toBeVisible()
      ) {
        const title = await prompt(page).getByRole('heading').first().textContent();
        await use(page, rolling);
        await expect(page.getByRole('heading', { name: title, exact: true })).toBeHidden();
      }
      await snap(page, `fight-${game}-${way}`);
      const before = await page.locator('[role=log] [data-kind=roll]').last().textContent();
      await use(page, attacking);
      await use(page, button(page, /^(Roll \d|Declare|Attack with)/).last());
      await expect(
        prompt(page)
          .or(page.locator('[role=log] [data-kind=roll]').last().filter({ hasNotText: before }))
          .first(),
      ).toBeAttached();
    });

    test(`${game} is joined by ${way}: a character, a called roll and a word`, async ({ serve, person }) => {
      const gm = await person();
      const { player } = await openTable(gm, await serve(), game);
      const page = await person(device);
      const write = async (field: Locator, text: string) => {
        await (device ? field.tap() : tabTo(page, field));
        await page.keyboard.type(text);
        await page.keyboard.press('Enter');
      };
      await page.goto(player);
      await write(page.getByLabel('Your name'), 'Ana');
      await use(page, button(page, 'Make a character'));
      await use(page, button(page, 'Surprise me'));
      const name = await page.getByLabel('Name', { exact: true }).inputValue();
      await use(page, button(page, 'Join the party'));
      await expect(sheet(gm, name)).toBeVisible();
      // The GM has to allow a Quick & Dirty character's items.
      if (await prompt(gm).isVisible()) await button(prompt(gm), 'Allow').click();

      await button(gm, 'Call for a roll').click();
      await button(gm, 'Ask for the roll').click();
      await use(page, button(prompt(page), /^Roll/));
      await expect(lastRoll(gm)).toContainText(name);

      if (device) await use(page, page.getByRole('navigation').getByRole('button', { name: 'Log' }));
      await write(page.getByLabel('Message', { exact: true }), 'Onward');
      await expect(log(gm)).toContainText('Onward');
    });
  }
}

test('every window off the menus passes axe', async ({ serve, person }) => {
  test.slow();
  const page = await person(NARROW);
  await page.goto(await serve());
  await button(page, 'Try GRIM').click();
  await adventureOpens(page);
  await button(page, 'Menu').click();
  await snap(page, 'menu');
  const items = await page.getByRole('menuitem').allTextContents();
  await page.keyboard.press('Escape');
  for (const item of items.filter((label) => !/game session|Journal|View as|All my/.test(label))) {
    await choose(page, 'Menu', item.trim());
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('status').filter({ hasText: /…$/ })).toHaveCount(0);
    await snap(page, `menu-${item.trim()}`);
    await closeDialog(page);
  }
  await show(page, 'Stage');
  for (const tool of ['Call for a roll', 'Scenes', 'Random tables', 'Resolve check', 'Deal harm']) {
    await useTool(page, tool);
    await expect(page.getByRole('dialog')).toBeVisible();
    await snap(page, `tool-${tool}`);
    await closeDialog(page);
  }
  await show(page, 'Log');
  await expect(log(page)).toContainText('New scene');
});
