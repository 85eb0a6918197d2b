import type { Browser, Page } from '@playwright/test';
import type { Guest } from '../../tests/support/guest';
import { sitDown } from '../map/frames';

/** Notes the end of the frame after each picture is decoded. It is text, as the page cannot run what tsx compiles. */
const WATCH = `{
  const decode = createImageBitmap;
  window.paintedAt = 0;
  window.createImageBitmap = (...given) =>
    decode(...given).finally(() =>
      requestAnimationFrame(() => requestAnimationFrame(() => (window.paintedAt = Date.now()))),
    );
}`;
/** In milliseconds. With nothing new for this long, the page has all that it asked for. */
const QUIET = 400;

/** A player's browser, showing the whole map. */
export async function screenOf(browser: Browser, player: Guest): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(WATCH);
  await sitDown(page, player);
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  return page;
}

/** When the last picture was painted, once the page has gone quiet. With `since`, it waits for one that is later. */
export async function paintedAt(page: Page, since = -1): Promise<number> {
  const called = Date.now();
  while (Date.now() - called < 30_000) {
    await page.waitForTimeout(QUIET / 2);
    const painted = await page.evaluate<number>('paintedAt');
    if (painted > since && Date.now() - Math.max(painted, called) > QUIET) return painted;
  }
  throw new Error('The room was never painted.');
}
