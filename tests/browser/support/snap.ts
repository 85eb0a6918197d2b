import { join } from 'node:path';
import type { Page } from '@playwright/test';

/** Saves a picture of the screen when SCREENSHOTS names a folder. The README's come from here. */
export async function snap(page: Page, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}
