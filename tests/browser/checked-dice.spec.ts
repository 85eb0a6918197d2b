import { fairDice } from '@offcuff/rules';
import type { Page } from '@playwright/test';
import { systemChance } from '../../apps/server/src/chance';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, join, lastRoll, openTable, say, show } from './support/moves';
import { snap } from './support/snap';
import { tamper } from './support/wire';

async function expectCaught(page: Page, reason: string) {
  await expect(page.getByRole('alert')).toContainText('A roll by Ana failed its check');
  await snap(page, `check-alarm-${page.viewportSize()?.width}`);
  await button(lastRoll(page), 'Failed its check').click();
  await expect(page.getByRole('dialog')).toContainText(reason);
}

test('an honest roll is checked by everyone, over plain HTTP', async ({ serve, person }) => {
  const url = await serve();
  const gm = await person();
  const links = await openTable(gm, url);
  const link = new URL(links.player);
  link.hostname = 'table.test';
  const ana = await join(await person(PHONE), link.href, 'Ana');
  expect(await ana.evaluate(() => isSecureContext)).toBe(false);
  const spectator = await person();
  await spectator.goto(links.spectator);
  await expect(spectator.getByRole('log')).toContainText('Ana');

  await say(ana, '/roll 3d6+1');
  for (const [page, whose] of [
    [ana, 'Your'],
    [gm, 'Ana’s'],
    [spectator, 'Ana’s'],
  ] as const) {
    await button(lastRoll(page), 'Checked').click();
    await expect(page.getByRole('dialog')).toContainText(`${whose} browser took part`);
    await page.getByText('The proof', { exact: true }).click();
    await snap(page, `check-honest-${page.viewportSize()?.width}`);
    await closeDialog(page);
  }

  await ana.reload();
  await expect(button(ana, 'Menu')).toBeVisible();
  await show(ana, 'Log');
  await button(lastRoll(ana), 'Recomputed').click();
  await expect(ana.getByRole('dialog')).toContainText('only half of the check');

  await say(gm, '/gmroll 2d6');
  await button(lastRoll(gm), 'Unchecked').click();
  await expect(gm.getByRole('dialog')).toContainText('rolled in secret');
});

test('the player catches a server that alters a face', async ({ serve, person }) => {
  const loaded = (secret: string, nonce: string) => {
    const dice = fairDice(secret, nonce);
    return { roll: (sides: number) => (dice.roll(sides) % sides) + 1 };
  };
  const gm = await person();
  const links = await openTable(gm, await serve({}, { chance: { ...systemChance, fairDice: loaded } }));
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await say(ana, '/roll 1d20');
  for (const page of [ana, gm]) await expectCaught(page, 'The dice are not those');
});

test('the player catches a server that swaps the secret for one with the same faces', async ({
  serve,
  person,
}) => {
  const links = await openTable(await person(), await serve());
  const ana = await person();
  await tamper(ana, 'received', (frame) =>
    // A packed proof is the secret, the nonce and the draws.
    frame.replace(/\["\w+","(\w+)",\[\[6,(\d)\]\]\]/, (_whole, nonce: string, face: string) => {
      const secret = Array.from({ length: 1_000 }, (_, index) => `handpicked ${index}`).find(
        (candidate) => fairDice(candidate, nonce).roll(6) === Number(face),
      );
      return JSON.stringify([secret, nonce, [[6, Number(face)]]]);
    }),
  );
  await join(ana, links.player, 'Ana');
  await say(ana, '/roll 1d6');
  await expectCaught(ana, 'did not use the secret');
});

test('the player catches a server that swaps the nonce, which nobody else can', async ({ serve, person }) => {
  const gm = await person();
  const links = await openTable(gm, await serve());
  const ana = await person();
  await tamper(ana, 'sent', (frame) => frame.replace(/"nonce":"\w+"/, '"nonce":"handpicked"'));
  await join(ana, links.player, 'Ana');
  await say(ana, '/roll 2d6');
  await expectCaught(ana, 'did not use the random number');
  await expect(button(lastRoll(gm), 'Checked')).toBeVisible();
});

test('the player catches a server that ignores the nonce and sends no proof', async ({ serve, person }) => {
  const links = await openTable(await person(), await serve());
  const ana = await person();
  await tamper(ana, 'sent', (frame) => frame.replace('"fair":', '"ignored":'));
  await join(ana, links.player, 'Ana');
  await say(ana, '/roll 2d6');
  await expectCaught(ana, 'sent one with no proof');
});

test('luck charts the faces of the table and of each player', async ({ scripted, person }) => {
  const gm = await person(DESKTOP);
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  await choose(ana, 'Menu', 'Luck');
  await expect(ana.getByRole('dialog')).toContainText('No dice have been rolled yet');
  await closeDialog(ana);

  scripted.dice(...Array.from({ length: 24 }, (_, index) => 4 + (index % 3)), 1, 2, 2, 6, 17);
  await say(ana, '/roll 24d6');
  await expect(lastRoll(gm)).toContainText('24d6');
  await say(gm, '/roll 4d6+1d20');
  await expect(lastRoll(ana)).toContainText('1d20');

  for (const page of [ana, gm]) {
    await choose(page, 'Menu', 'Luck');
    const chart = (name: string) => page.getByRole('dialog').getByRole('region', { name });
    await expect(chart('Ana')).toContainText('24 dice, averaging 5.00 against a fair 3.5. Running high');
    await expect(chart('The whole table').getByRole('row').last()).toHaveAccessibleName('6 9 4.7');
    await snap(page, `luck-${page.viewportSize()?.width}`);
    await page.getByRole('combobox', { name: 'Die' }).selectOption('20');
    await expect(chart('Gwen')).toContainText('1 die');
    await expect(chart('Ana')).toHaveCount(0);
    if (page === gm) await page.getByLabel('Show as tables').check();
    await snap(page, `luck-d20-${page.viewportSize()?.width}`);
  }
});
