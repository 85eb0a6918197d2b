import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { PHONE, expect, test } from './support/fixtures';
import { viewport } from './support/map';
import {
  button,
  choose,
  closeDialog,
  join,
  log,
  openTable,
  say,
  sheet,
  show,
  useTool,
} from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const dialog = (page: Page) => page.getByRole('dialog');
const journal = (page: Page) => page.getByRole('region', { name: 'Journal' });
const listed = (page: Page, name: string) => dialog(page).getByRole('region', { name });
const arrival = (page: Page) => page.getByRole('complementary', { name: 'New handout' });
const chosen = (row: Locator) => row.getByRole('button', { pressed: true });

async function png(name: string, width: number, height: number, alpha = 1) {
  const background = { r: name.length * 9, g: 110, b: width % 200, alpha };
  const buffer = await sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
  return { name, mimeType: 'image/png', buffer };
}

async function bring(page: Page, how: 'drop' | 'paste', files: Awaited<ReturnType<typeof png>>[]) {
  await page.evaluate(
    ([way, sent]) => {
      const data = new DataTransfer();
      for (const { name, type, bytes } of sent)
        data.items.add(new File([new Uint8Array(bytes)], name, { type }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        way === 'drop' ? new DragEvent(way, options) : new ClipboardEvent(way, options),
      );
    },
    [how, files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] }))] as const,
  );
}

async function tryOut(page: Page, url: string, game: string): Promise<void> {
  await page.goto(url);
  await button(page, `Try ${game}`).click();
  await expect(button(page, 'Menu')).toBeVisible({ timeout: 30_000 });
}

async function inviteLink(gm: Page): Promise<string> {
  await choose(gm, 'Menu', 'Invite');
  const link = await gm.getByRole('textbox', { name: 'Player link' }).inputValue();
  await closeDialog(gm);
  return link;
}

test('home shows a newcomer a table, and then leads with their own', async ({ serve, person }) => {
  const url = await serve();
  const [page, phone] = [await person(), await person(PHONE)];
  for (const one of [page, phone]) {
    await one.goto(url);
    await expect(one.getByRole('figure', { name: /A table of Wicked Grin/ })).toBeInViewport({ ratio: 1 });
    await expect(button(one, 'Try GRIM')).toBeInViewport();
    await snap(one, `home-new-${one.viewportSize().width}`);
  }
  await expect(button(page, 'Open a table')).toBeInViewport({ ratio: 1 });

  await tryOut(page, url, 'GRIM');
  await expect(viewport(page)).toBeVisible();
  await expect(sheet(page, 'Ash Wolf')).toBeVisible();
  await button(page, 'Journal').click();
  await button(journal(page), 'A strip of birch bark').click();
  await expect(journal(page).getByRole('img', { name: /birch bark/ })).toBeVisible();
  await expect(journal(page)).toContainText('It goes round twice');
  await snap(page, 'try-handout');
  await button(page, 'Close the journal').click();
  await snap(page, 'try-map');

  await join(phone, await inviteLink(page), 'Ana');
  await expect(sheet(phone, 'Road Bandit')).toBeVisible();
  await expect(phone.getByText('Ash Wolf')).toHaveCount(0);

  for (const one of [page, phone]) {
    await choose(one, 'Menu', 'All my tables');
    await expect(one.getByRole('main').locator('section, form').first()).toContainText('Trying GRIM');
    await snap(one, `home-back-${one.viewportSize().width}`);
  }
});

test('dropped pictures are asked about and added, and each bad one is refused by name', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await tryOut(gm, await serve(), 'Wicked Grin');
  const ana = await join(await person(PHONE), await inviteLink(gm), 'Ana');
  const cut = await png('cut short.png', 1300, 1000);
  const uses = {
    Portrait: await png('toll_troll.png', 900, 500),
    Prop: await png('cart.png', 300, 200, 0),
    Handout: await png('ransom-letter.png', 600, 800),
    Map: await png('Cellar 12x8.png', 1200, 800),
    Backdrop: await png('the-wedding.png', 1600, 900),
  };
  await bring(gm, 'drop', [
    ...Object.values(uses),
    { name: 'rules.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') },
  ]);
  for (const [use, { name }] of Object.entries(uses)) await expect(chosen(listed(gm, name))).toHaveText(use);
  await bring(gm, 'paste', [{ ...cut, buffer: cut.buffer.subarray(0, 300) }]);
  await expect(listed(gm, 'cut short.png')).toBeVisible();
  await listed(gm, 'ransom-letter.png').getByLabel('Players see it').selectOption('Now');
  await snap(gm, 'pictures');
  await button(gm, 'Add 6 pictures').click();
  await expect(dialog(gm).getByRole('alert')).toHaveText(
    [/^rules.pdf: That is not a picture/, /^cut short.png: That PNG file is damaged/],
    { timeout: 30_000 },
  );
  await expect(dialog(gm).getByRole('region')).toHaveCount(2);
  await snap(gm, 'pictures-refused');
  await closeDialog(gm);

  await expect(arrival(ana).getByRole('img', { name: 'A picture of Ransom letter' })).toBeVisible();
  await button(ana, 'Put it away').tap();
  await expect(sheet(ana, 'Toll Troll').locator('img')).toBeVisible();
  await button(gm, 'Tokens').click();
  await expect(gm.getByRole('button', { name: /^Cart/ }).first()).toBeVisible();
  await button(gm, 'Scenes').click();
  await expect(dialog(gm)).toContainText(/Cellar 12x8[^]*The wedding/);

  await choose(ana, 'Menu', 'Add pictures');
  await dialog(ana).locator('input[type=file]').setInputFiles([uses.Map, uses.Prop]);
  await expect(listed(ana, 'Cellar 12x8.png').getByRole('group').getByRole('button')).toHaveText(['Handout']);
  await snap(ana, 'pictures-phone');
  await button(ana, 'Leave out cart.png').tap();
  await button(ana, 'Add the handout').tap();
  await expect(dialog(ana)).toBeHidden();
  await expect(log(gm)).toContainText('Ana put the handout Cellar 12x8 on the stage.');
  await expect(arrival(ana)).toBeHidden();
});

test('a handout opens once, leaves a typist alone, and is read in two taps a scene later', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const { player } = await openTable(gm, await serve());
  const [ana, ben] = [
    await join(await person(PHONE), player, 'Ana'),
    await join(await person(), player, 'Ben'),
  ];
  await useTool(gm, 'Add pictures');
  await dialog(gm)
    .locator('input[type=file]')
    .setInputFiles(await png('letter.png', 700, 500));
  await button(gm, 'Add the handout').click();
  await button(gm, 'Show to the table').click();
  await expect(log(ben)).toContainText('New scene: Letter');

  await show(ana, 'Log');
  for (const page of [ana, ben]) await page.getByLabel('Message', { exact: true }).pressSequentially('Wait');
  await button(gm, 'Reveal Letter').click();
  for (const page of [ana, ben]) {
    const message = page.getByLabel('Message', { exact: true });
    await expect(arrival(page).getByRole('img')).toBeVisible();
    await page.keyboard.type(' for me');
    await expect(message).toHaveValue('Wait for me');
    await snap(page, `handout-arrives-${page.viewportSize().width}`);
    await message.click();
    await page.keyboard.press('Escape');
    await expect(arrival(page)).toBeHidden();
    await expect(message).toBeFocused();
  }
  await expect(arrival(gm)).toBeHidden();

  await bring(gm, 'drop', [await png('the-road.png', 1600, 900)]);
  await dialog(gm).getByLabel('For').selectOption('A new scene, not shown yet');
  await button(gm, 'Add the backdrop').click();
  await button(gm, 'Show to the table').click();
  await expect(log(ana)).toContainText('New scene: The road');
  await ana.reload();

  await ana.evaluate(() => {
    sessionStorage.taps = 0;
    addEventListener('pointerdown', () => sessionStorage.taps++);
  });
  await button(ana, 'Journal').tap();
  await expect(button(journal(ana), 'Letter')).toBeVisible();
  await snap(ana, 'handouts');
  await button(journal(ana), 'Letter').tap();
  await expect(journal(ana).getByRole('img', { name: 'A picture of Letter' })).toBeVisible();
  expect(await ana.evaluate(() => Number(sessionStorage.taps))).toBe(2);
  await expect(gm.getByRole('banner')).toContainText('The road');
  await button(ana, 'All pages').tap();
  await expect(arrival(ana)).toBeHidden();

  await button(log(ben), 'Read Letter').click();
  await expect(journal(ben).getByRole('img')).toBeVisible();
  await button(log(gm), 'Read Letter').click();
  await button(gm, 'Take it back').click();
  await expect(journal(ben)).toContainText('hidden or removed');
  await expect(button(journal(ana), 'Letter')).toBeHidden();
  await show(ana, 'Log');
  await expect(button(log(ana), 'Read Letter')).toBeHidden();
});

test('a handout that is still open, or still waiting, keeps its words when its scene goes', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const { player } = await openTable(gm, await serve());
  const ana = await join(await person(PHONE), player, 'Ana');
  const prep = await asGm(gm);
  const [sceneId, road] = [await prep.scene('Inn'), await prep.scene('Road')];
  await prep.do({ type: 'scene.show', sceneId });
  await prep.do({ type: 'card.add', sceneId, kind: 'handout', title: 'Letter', text: 'Come alone.' });
  await expect(arrival(ana)).toContainText('Come alone.');
  await prep.do({ type: 'card.add', sceneId, kind: 'handout', title: 'Poster', text: 'Wanted alive.' });
  await prep.do({ type: 'scene.show', sceneId: road });
  await show(ana, 'Log');
  await expect(log(ana)).toContainText('New scene: Road');
  await expect(arrival(ana)).toContainText('Come alone.');
  await button(ana, 'Next, 1 more').tap();
  await expect(arrival(ana)).toContainText('Wanted alive.');
});

test('the overlay adds the turn order and fits a long roll, and its preview is no spectator', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await tryOut(gm, await serve(), 'Wicked Grin');
  await button(gm, 'Start a conflict').click();
  await button(gm, 'Begin').click();
  await say(gm, '/roll 1d6');
  await choose(gm, 'Menu', 'Spectators and streaming');
  await gm.getByLabel('Add the turn order').check();
  await gm.getByRole('spinbutton', { name: 'Seconds on screen' }).fill('60');
  const preview = gm.getByRole('figure', { name: 'A preview of the overlay' });
  await expect(preview).toContainText(/Toll Troll[^]*1d6/);
  const stream = await person({ viewport: { width: 1280, height: 720 } });
  await stream.goto(await gm.getByRole('textbox', { name: 'Overlay link' }).inputValue());
  const turns = stream.getByRole('region', { name: 'Who acts' });
  await expect(turns).toContainText('Toll Troll');
  await expect(gm.getByRole('button', { name: /1 watching/, includeHidden: true })).toBeAttached();
  await snap(gm, 'overlay-preview');
  await closeDialog(gm);

  await say(gm, '/roll 20#4d6kh3');
  const card = stream.getByRole('article');
  await expect(card.locator('[data-face]')).toHaveCount(80);
  await expect(card).toBeInViewport({ ratio: 1 });
  await expect(turns).toBeInViewport({ ratio: 1 });
  await snap(stream, 'overlay-turns');
});
