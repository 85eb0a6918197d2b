import { expect, test } from './support/fixtures';
import { button, join, log, openTable, say } from './support/moves';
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

test('a refused line says why and stays in the box, and Up brings back the last roll', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await openTable(gm, await serve());
  const box = gm.getByLabel('Message', { exact: true });

  for (const [line, why] of [
    ['/roll 2d', 'sides'],
    ['/w Ana a secret', 'There is no /w'],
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
  await gm.goto('about:blank');
  for (let n = 1; n <= 5_000; n++) await roll(n);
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

  await button(gm, 'Newest').click();
  await expect(log(gm).getByText('1d1+5000', { exact: true })).toBeInViewport();
});
