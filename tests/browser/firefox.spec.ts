import puppeteer, { type Page } from 'puppeteer-core';
import { freePort } from '../support/free-port';
import { findFirefox } from '../support/programs';
import { expect, test } from './support/fixtures';
import { cryptFile, importMap } from './support/map';
import { button, join, lastRoll, facesOn } from './support/moves';

const press = (page: Page, text: string) => page.locator(`button::-p-text(${text})`).click();

// Playwright drives only its own patched Firefox, and Puppeteer drives the one that people have.
test('in Firefox a GM opens a table, rolls checked dice with a player, and sees a map', async ({
  serve,
  person,
}) => {
  test.skip(!findFirefox(), 'Firefox is not installed');
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1440, height: 900 },
    // Whatever it would fetch for itself goes nowhere. Loopback is never proxied.
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.socks': '127.0.0.1',
      'network.proxy.socks_port': await freePort(),
      'network.proxy.socks5_remote_dns': true,
      'network.proxy.socks_remote_dns': true,
      'network.proxy.failover_direct': false,
    },
  });
  try {
    const gm = await firefox.newPage();
    const faults: unknown[] = [];
    gm.on('pageerror', (error) => faults.push(error));
    await gm.goto(await serve());
    await gm.locator('input[autocomplete=nickname]').fill('Gwen');
    await press(gm, 'Open a table');
    const link = await gm
      .locator('input[aria-label="Player link"]')
      .map((field) => field.value)
      .wait();
    await press(gm, 'Go to the table');
    const ana = await join(await person(), link, 'Ana');

    await gm.locator('[data-chat-box]').fill('/roll 4d6');
    await gm.keyboard.press('Enter');
    await gm.locator('[role=log] ::-p-text(Checked)').wait();
    const faces = await gm.$$eval('[role=log] [data-face]', (dice) =>
      dice.map((die) => Number(die.dataset.face)),
    );
    await expect.poll(() => facesOn(lastRoll(ana))).toEqual(faces);
    expect(faces).toHaveLength(4);

    await gm.locator('button[title^="Here"]').click();
    await gm.locator('dialog button[aria-label$="Ana"][aria-haspopup]').click();
    await press(gm, 'co-GM');
    await gm.keyboard.press('Escape');
    await importMap(ana, await cryptFile(12, 8));
    await button(ana, 'Show to the table').click();
    const green = () =>
      gm.evaluate(() => {
        const canvas = document.querySelector<HTMLCanvasElement>('[role=application] canvas');
        return (
          canvas?.width &&
          canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[1]
        );
      });
    await expect.poll(green).toBeGreaterThan(0x70);
    if (process.env.SCREENSHOTS) await gm.screenshot({ path: `${process.env.SCREENSHOTS}/firefox.png` });
    expect(faults).toEqual([]);
  } finally {
    await firefox.close();
  }
});
