import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const THEMES = ['dark', 'light'];

async function faultsIn(page: Page, theme: string): Promise<string[]> {
  await page.evaluate((chosen) => {
    document.documentElement.dataset.theme = chosen;
    // A colour that is on its way to another is neither.
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }, theme);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ html, failureSummary }) => `${theme} ${id}: ${html.slice(0, 160)} ${failureSummary.slice(0, 260)}`,
    ),
  );
}

/**
 * Marks a screen worth looking at. It must fit its window and pass axe in both themes. When SCREENSHOTS names a
 * folder, a picture of it is saved there.
 */
export async function snap(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });

  const before = await page.evaluate(() => document.documentElement.dataset.theme);
  const faults = [];
  for (const theme of THEMES) faults.push(...(await faultsIn(page, theme)));
  const overflow = await page.evaluate((theme) => {
    document.documentElement.dataset.theme = theme;
    return document.documentElement.scrollWidth - document.documentElement.clientWidth;
  }, before);
  expect.soft({ faults, overflow }, name).toEqual({ faults: [], overflow: 0 });
}
