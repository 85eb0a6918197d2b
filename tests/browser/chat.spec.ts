import type { WebSocketRoute } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, log, openTable, say } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

test('Markdown is drawn, and HTML stays text', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  await say(
    gm,
    '**loud** <img src=x onerror=alert(1)> [here](javascript:alert(1)) [there](https://example.org/) a &amp; b',
  );

  const message = log(gm).locator('[data-kind=chat]');
  await expect(message.locator('p strong')).toHaveText('loud');
  await expect(message).toContainText(
    '<img src=x onerror=alert(1)> [here](javascript:alert(1)) there a &amp; b',
  );
  await expect(message.locator('img')).toHaveCount(0);
  await expect(message.getByRole('link')).toHaveAttribute('href', 'https://example.org/');

  await say(gm, `${'> '.repeat(1_900)}deep`);
  await expect(message.last()).toContainText('deep');
});

test('a whisper in a character’s voice reaches only its listener', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(), links.player, 'Ben');
  await buildCharacter(ana, 'Odile', ['Smuggler', 'Soloist', 'Liar', 'Cook']);

  await ana.getByRole('combobox', { name: 'As' }).selectOption('Odile');
  await ana.getByRole('combobox', { name: 'To' }).selectOption('Ben');
  await say(ana, 'Take the bell.');
  await expect(log(ben).locator('[data-kind=chat]')).toContainText(/Odile.*whispers to Ben.*Take the bell/s);
  await say(ben, 'Nothing to see.');
  await expect(log(gm)).toContainText('Nothing to see.');
  await expect(log(gm)).not.toContainText('Take the bell');
});

test('chat is read as people type it', async ({ scripted: { url, dice }, person }) => {
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const message = log(gm).locator('[data-kind=chat]').last();

  await say(ana, '2*3*4 = 24, see https://a.example/Bell_(x_(y))');
  await expect(message).toContainText('2*3*4 = 24');
  await expect(message.getByRole('link')).toHaveAttribute('href', 'https://a.example/Bell_(x_(y))');
  dice(2, 1, 5, 3);
  await say(ana, '[[1d4]][[1d4]] then [[1d6]]{sword} and [[/r 1d6+1>=4 # axe]]');
  await expect(message.locator('p strong')).toHaveText(['2', '1', '5 sword', '4 axe']);
  await expect(message).not.toContainText(/[*{#]/);
  await say(ana, '/me waves');
  await expect(message).toContainText('Ana waves');
  await say(ana, '/w gwen I pocket it');
  await expect(message).toContainText(/whispers to Gwen.*I pocket it/s);
  dice(3, 4);
  await say(ana, '/r 2d6s+1>=8');
  await expect(log(gm)).toContainText('Success');

  await ana.getByLabel('Message', { exact: true }).fill('/w gm /r 1d6!>6');
  await expect(ana.getByText('Whispering to Gwen.')).toBeVisible();
  await expect(ana.getByRole('group', { name: 'How it reads' })).toContainText('can never explode');
  await gm.getByLabel('Message', { exact: true }).fill('/r 10d6');
  await gm.locator('figure .bars span').nth(1).hover();
  await expect(gm.locator('figcaption')).toContainText('12 or more: >99.9%');
  await snap(ana, 'chat-as-typed-phone');
  await snap(gm, 'chat-as-typed');
});

test('a half-typed whisper outlasts View as, a reload and its listener', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  await join(await person(), links.player, 'Ana');
  const [box, to] = [gm.getByLabel('Message', { exact: true }), gm.getByRole('combobox', { name: 'To' })];
  await to.selectOption('Ana');
  await box.fill('Ben is the traitor');
  await choose(gm, 'Menu', 'View as…');
  await expect(box).toHaveValue('');
  await button(gm, 'Back to my view').click();
  await expect(box).toHaveValue('Ben is the traitor');
  await gm.reload();
  await expect(to.locator(':checked')).toHaveText('Ana');

  await choose(gm, 'Menu', 'People');
  await choose(gm, 'Options for Ana', 'Remove from the table');
  await button(gm, 'Remove Ana').click();
  await closeDialog(gm);
  await expect(to.locator(':checked')).toHaveText('Ana (left)');
  await box.press('Enter');
  await expect(gm.getByText('Ana is no longer at the table.')).toBeVisible();
  await expect(box).toHaveValue('Ben is the traitor');
  await snap(gm, 'whisper-listener-gone');
});

test('a refused line says why and stays in the box, and Up brings back the last roll', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await openTable(gm, await serve());
  const box = gm.getByLabel('Message', { exact: true });

  for (const [line, why] of [
    ['/roll 2d', 'sides'],
    ['/tell Ana a secret', 'There is no /tell'],
    ['/w Ana a secret', 'the name of someone else'],
    ['x'.repeat(4_001), '4,000'],
  ]) {
    await say(gm, line);
    await expect(gm.getByRole('alert')).toContainText(why);
    await expect(box).toHaveValue(line);
  }
  await say(gm, '/r 3d1+2');
  await expect(log(gm)).toContainText('= 5');
  await box.press('ArrowUp');
  await expect(box).toHaveValue('/r 3d1+2');
});

test('Enter that confirms an IME composition sends nothing', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  const box = gm.getByLabel('Message', { exact: true });
  await box.fill('にほん');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(box).toHaveValue('にほん');
  await box.press('Enter');
  await expect(log(gm).locator('[data-kind=chat]')).toHaveCount(1);
});

test('a log of 5,000 rolls reads back in order, and new ones do not move it', async ({
  serve,
  person,
  request,
}) => {
  test.slow();
  const url = await serve({ RATE_LIMITS: 'off' });
  const gm = await person();
  const links = await openTable(gm, url);
  const bot = await (
    await request.post(`${url}api/join`, { data: { invite: links.player.split('/').at(-1), name: 'Bot' } })
  ).json();
  const roll = (n: number) =>
    fetch(`${url}api/tables/${bot.tableId}/commands`, {
      method: 'POST',
      headers: { authorization: `Bearer ${bot.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ id: String(n), type: 'dice.roll', formula: `1d1+${n - 1}` }),
    }).then((response) => response.text());
  const table = gm.url();
  const seat = await asGm(gm);
  await gm.goto('about:blank');
  for (let n = 1; n <= 5_000; n++) await roll(n);
  // Otherwise the log would jump from its end to what is new.
  await seat.markRead();
  const pages: number[] = [];
  gm.on('requestfinished', (fetched) => {
    const cursor = new URL(fetched.url()).searchParams.get('before');
    if (cursor) pages.push(Number(cursor));
  });
  let line: WebSocketRoute | undefined;
  await gm.routeWebSocket(/socket\.io/, (socket) => {
    line = socket;
    socket.connectToServer();
  });
  await gm.goto(table);

  const totals = () =>
    log(gm)
      .locator('article strong.serif:not(header *)')
      .allTextContents()
      .then((texts) => texts.map(Number));
  await expect.poll(async () => (await totals()).at(-1)).toBe(5_000);
  await log(gm).hover();
  await expect(async () => {
    await gm.mouse.wheel(0, -3_000);
    expect((await totals())[0]).toBeLessThan(4_700);
  }).toPass({ intervals: [50] });

  await gm.getByLabel('Message', { exact: true }).fill('half a thought');
  const shown = await totals();
  expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
  expect(shown.length).toBeLessThan(60);
  const card = log(gm).getByText(`1d1+${shown[Math.floor(shown.length / 2)] - 1}`, { exact: true });
  await card.hover();
  const before = await card.boundingBox();
  await roll(5_001);
  await expect(gm.locator('[aria-live=polite]').getByText('= 5001')).toBeAttached();
  expect(await card.boundingBox()).toEqual(before);
  await expect(gm.getByLabel('Message', { exact: true })).toHaveValue('half a thought');

  // The last page to be fetched again is the oldest that had been read.
  const oldestPage = pages.at(-1) ?? 0;
  pages.length = 0;
  await line?.close();
  await roll(5_002);
  await expect.poll(() => pages.at(-1) ?? Infinity).toBeLessThanOrEqual(oldestPage);
  await roll(5_003);
  await expect(gm.locator('[aria-live=polite]').getByText('= 5003')).toBeAttached();
  expect((await card.boundingBox()).y).toBeCloseTo(before.y, 0);

  await button(gm, 'Newest').click();
  await expect(log(gm).getByText('1d1+5001', { exact: true })).toBeInViewport();
});
