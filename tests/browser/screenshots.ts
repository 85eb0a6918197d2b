import type { Page } from '@playwright/test';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { adventureOpens, viewport } from './support/map';
import { button, choose, closeDialog, join, lastRoll, say, sheet, show } from './support/moves';
import { asGm } from './support/prepare';
import { savePicture } from './support/snap';

function dice(page: Page) {
  return page.locator('[data-stage-dice] canvas');
}

async function compose(page: Page, character: string, trait: string, tryingTo: string): Promise<void> {
  await show(page, 'Party');
  await button(sheet(page, character), new RegExp(`^${trait}`)).click();
  await button(page, 'Nothing').click();
  await page.getByLabel('Trying to').fill(tryingTo);
}

// The dice are the server's own, so that the browsers can check them. Every run gives other pictures.
test('the sample adventure is played for the manual’s pictures', async ({ serve, person }) => {
  const gm = await person({ ...DESKTOP, deviceScaleFactor: 2 });
  await gm.clock.install();
  await gm.goto(await serve());
  await button(gm, 'Try Wicked Grin').click();
  await adventureOpens(gm);
  await choose(gm, 'Menu', 'Invite');
  const link = await gm.getByRole('textbox', { name: 'Player link' }).inputValue();
  await closeDialog(gm);
  const ana = await join(await person({ ...PHONE, deviceScaleFactor: 2 }), link, 'Ana');
  const ben = await join(await person(PHONE), link, 'Ben');
  const cho = await join(await person(PHONE), link, 'Cho');

  const table = await asGm(gm);
  await table.do({ type: 'table.rename', name: 'Friday night' });
  const [characters, seats] = [await table.all('character'), await table.all('seat')];
  for (const [character, player] of [
    ['Tamsin Quill', 'Ana'],
    ['Brother Aldous', 'Ben'],
    ['Nix Farthing', 'Cho'],
  ])
    await table.do({
      type: 'character.handOver',
      characterId: characters.find(({ name }) => name === character).id,
      seatId: seats.find(({ name }) => name === player).id,
    });

  await button(gm, 'Start a conflict').click();
  await button(gm, 'Begin').click();
  await say(gm, 'The troll licks its lips. *“Top tier, or nobody crosses.”*');
  await gm.getByLabel('Message', { exact: true }).blur();
  await show(ana, 'Party');
  await savePicture(ana, 'phone-party');

  // Dice land in the middle of the stage, so the GM zooms until the bridge lies below it.
  await viewport(gm).hover({ position: { x: 340, y: 210 } });
  for (let notch = 0; notch < 3; notch++) await gm.mouse.wheel(0, -100);

  await compose(ben, 'Brother Aldous', 'Terrifying Baritone', 'sing the goose to sleep');
  await button(ben, 'Roll 3 dice').click();
  await expect(lastRoll(gm)).toContainText('Checked');
  await say(cho, 'Keep them busy. I’ll get the cake past.');
  await expect(dice(gm)).toHaveCount(0);

  // The GM's clock is held, because the dice would leave the stage before a slow computer had their picture.
  await compose(ana, 'Tamsin Quill', 'Disgraced Mapmaker', 'prove that this bridge is not on any map');
  await gm.clock.pauseAt(Date.now() + 5_000);
  await button(ana, 'Roll 4 dice').click();
  await expect(dice(gm)).toBeAttached();
  await gm.clock.runFor(1_500);
  await expect(lastRoll(gm)).toContainText('Checked');
  await savePicture(gm, 'table');

  await expect(dice(ana)).toHaveCount(0);
  await show(ana, 'Log');
  await savePicture(ana, 'phone-log');
  await show(ana, 'Stage');
  await savePicture(ana, 'phone-stage');
});
