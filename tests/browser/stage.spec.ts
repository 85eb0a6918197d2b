import type { Locator, Page } from '@playwright/test';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { adventureOpens, viewport } from './support/map';
import {
  button,
  choose,
  closeDialog,
  join,
  lastRoll,
  openTable,
  prompt,
  say,
  sheet,
  show,
} from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';
import { expectTidy } from './support/stage';
import { buildCharacter } from './support/wicked-grin';

const LARGE = [DESKTOP.viewport, { width: 1024, height: 768 }];
const SMALL = [PHONE.viewport, { width: 360, height: 640 }];
const TV = { viewport: { width: 1920, height: 1080 }, colorScheme: 'dark' } as const;

function strip(page: Page) {
  return page.getByRole('region', { name: 'Who acts' });
}

async function shareOfWindow(page: Page): Promise<number> {
  const { width, height } = await viewport(page).boundingBox();
  return (width * height) / (page.viewportSize().width * page.viewportSize().height);
}

/** How much of the map's width stays in view beside something that lies at its right. */
async function shareLeftBy(page: Page, cover: Locator): Promise<number> {
  const { x, width } = await viewport(page).boundingBox();
  return ((await cover.boundingBox()).x - x) / width;
}

/** Looks at a screen in each size, and ends in the first. */
async function inEachSize(page: Page, sizes: { width: number; height: number }[], name: string) {
  for (const size of sizes.toReversed()) {
    await page.setViewportSize(size);
    await show(page, 'Stage');
    await expect(strip(page)).toBeInViewport({ ratio: 0.99 });
    await expectTidy(page, `${name}-${size.width}`);
  }
}

for (const game of ['Wicked Grin', '2d6 Quick & Dirty', 'GRIM']) {
  test(`a fight in ${game} fits every screen, with a map and without`, async ({ serve, person }) => {
    const name = `stage-${game.split(' ').at(-1).toLowerCase()}`;
    const gm = await person();
    await gm.goto(await serve({ RATE_LIMITS: 'off' }));
    await button(gm, `Try ${game}`).click();
    await adventureOpens(gm);
    await choose(gm, 'Menu', 'Invite');
    const playerLink = await gm.getByRole('textbox', { name: 'Player link' }).inputValue();
    const spectatorLink = await gm.getByRole('textbox', { name: 'Spectator link' }).inputValue();
    await closeDialog(gm);
    const ana = await join(await person(PHONE), playerLink, 'Ana');
    const tv = await person(TV);
    await tv.goto(`${spectatorLink}?tv`);
    const program = await asGm(gm);
    await program.do({
      type: 'character.handOver',
      characterId: (await program.all('character')).find(({ side }) => side === 'party').id,
      seatId: (await program.all('seat')).find((seat) => seat.name === 'Ana').id,
    });

    const before = await viewport(gm).boundingBox();
    await button(gm, /^Start a/).click();
    await button(gm, 'Begin').click();
    await expect(strip(gm)).toBeVisible();
    await expect(button(gm, 'Call for a roll')).toBeFocused();
    for (const { id } of await program.all('prompt'))
      await program.do({ type: 'prompt.answer', promptId: id });
    await expect(strip(tv)).toContainText(/Round\s*1/);
    expect(await viewport(gm).boundingBox()).toEqual(before);
    await inEachSize(gm, [...LARGE, ...SMALL], `${name}-map`);
    await inEachSize(ana, SMALL, `${name}-map-player`);
    await expectTidy(tv, `${name}-map-tv`);
    expect(await shareOfWindow(tv)).toBeGreaterThanOrEqual(0.95);

    await button(strip(gm), /Round/).click();
    await expect(gm.getByRole('complementary', { name: 'The fight' })).toBeFocused();
    await gm.keyboard.press('Escape');
    await expect(button(strip(gm), /Round/)).toBeFocused();
    await gm.keyboard.press('Enter');
    await inEachSize(gm, [...LARGE, ...SMALL], `${name}-drawer`);
    await snap(gm, `${name}-drawer`);
    await gm.setViewportSize(LARGE[1]);
    const drawer = gm.getByRole('complementary', { name: 'The fight' });
    await expect.poll(() => shareLeftBy(gm, drawer)).toBeGreaterThan(0.75);

    const [{ shownSceneId }] = await program.all('table');
    const opening = (await program.all('scene')).find(({ id }) => id !== shownSceneId);
    await program.do({ type: 'scene.show', sceneId: opening.id });
    await expect(viewport(tv)).toBeHidden();
    await inEachSize(gm, [...LARGE, ...SMALL], `${name}-backdrop`);
    await inEachSize(ana, SMALL, `${name}-backdrop-player`);
    await expectTidy(tv, `${name}-backdrop-tv`);
    await snap(ana, `${name}-backdrop-phone`);

    await expect(gm.getByText('in a scene that no player sees')).toBeVisible();
    await button(gm, 'End the fight').click();
    await expect(strip(ana)).toBeHidden();
  });
}

test('the keyboard stays on the stage when a fight on a map is ended', async ({ serve, person }) => {
  const gm = await person();
  await gm.goto(await serve());
  await button(gm, 'Try GRIM').click();
  await adventureOpens(gm);
  const program = await asGm(gm);
  const characterIds = (await program.all('character')).filter(({ sceneId }) => !sceneId).map(({ id }) => id);
  await program.do({ type: 'grim.fight.start', characterIds });
  await button(strip(gm), /Round/).click();
  await button(gm, 'End it').press('Enter');
  await expect(button(gm, 'The scene’s words and cards')).toBeFocused();
});

test('panels fold to rails, keep what was typed, and stay as they were left', async ({ serve, person }) => {
  const gm = await person();
  await gm.goto(await serve());
  await button(gm, 'Try Wicked Grin').click();
  await adventureOpens(gm);
  expect(await shareOfWindow(gm)).toBeGreaterThanOrEqual(0.55);
  await gm.getByLabel('Message', { exact: true }).fill('Half a thou');
  await button(gm, 'Fold the party').click();
  await button(gm, 'Fold the log').click();
  expect(await shareOfWindow(gm)).toBeGreaterThanOrEqual(0.85);
  await (await asGm(gm)).do({ type: 'chat.say', text: 'Anyone there?' });
  await expect(button(gm, 'Log has new messages')).toBeVisible();
  await snap(gm, 'stage-folded');

  await gm.keyboard.press('/');
  await expect(gm.getByLabel('Message', { exact: true })).toBeFocused();
  await expect(gm.getByLabel('Message', { exact: true })).toHaveValue('Half a thou');
  await gm.reload();
  await expect(gm.getByRole('log')).toBeVisible();
  await expect(gm.getByRole('region', { name: 'Party' })).toBeHidden();
  await button(gm, 'Party').click();
  await expect(gm.getByRole('region', { name: 'Party' })).toBeVisible();
});

test('an empty table suggests what is next, and a phone has one form open at a time', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const steps = gm.getByRole('group', { name: 'First steps' });
  await expect(steps.locator('.primary')).toHaveText('Send the link');
  const ana = await join(await person({ ...PHONE, viewport: SMALL[1] }), links.player, 'Ana');
  await expect(steps.locator('.primary')).toHaveText('Set a scene');
  await snap(gm, 'stage-empty');
  await buildCharacter(ana, 'Mara', ['Duelist', 'Cook', 'Liar', 'Poet']);

  await button(sheet(ana, 'Mara'), /^Cook/).click();
  const composer = ana.getByRole('region', { name: 'Roll for Mara' });
  await composer.getByPlaceholder(/Trying to/).fill('make a stew');
  await button(gm, 'Call for a roll').click();
  await gm.getByRole('dialog').locator('button.primary').click();
  await expect(prompt(ana)).toBeVisible();
  await expect(composer).toBeHidden();
  await expectTidy(ana, 'stage-one-form');
  await prompt(ana).locator('button.primary').click();
  await expect(lastRoll(gm)).toContainText('Mara');
  await expect(composer.getByPlaceholder(/Trying to/)).toHaveValue('make a stew');
  await expectTidy(ana, 'stage-form-back');
  await ana.keyboard.press('Escape');
  await expect(ana.getByRole('region', { name: 'Newest roll' })).toContainText('Mara');
});

test('a pause can be lifted from within a dialog, and leaves its close button free', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const ana = await join(await person(PHONE), (await openTable(gm, await serve())).player, 'Ana');
  const program = await asGm(gm);
  await say(ana, 'One moment');
  for (const way of ['Carry on', 'Close']) {
    if (way === 'Carry on') await button(ana, 'Rules').click();
    await program.do({ type: 'safety.pause', paused: true });
    await expect(ana.getByRole('heading', { name: 'The game is paused' })).toBeVisible();
    await snap(ana, 'paused-dialog-phone');
    await button(ana.getByRole('dialog'), way).click();
    await expect(ana.getByRole('heading', { name: 'The game is paused' })).toBeVisible({
      visible: way === 'Close',
    });
  }
  await expect(ana.getByRole('dialog')).toBeHidden();
});
