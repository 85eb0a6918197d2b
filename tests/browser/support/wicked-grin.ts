import { expect, type Page } from '@playwright/test';
import { button, sheet, show } from './moves';

/** Fills the builder's four rows, which start at 4, 3, 2 and 1 dice. */
export async function buildCharacter(page: Page, name: string, traits: string[]): Promise<void> {
  await show(page, 'Party');
  await button(page, 'Make a character').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  for (const [index, trait] of traits.entries())
    await page.getByLabel(`Trait ${index + 1}`, { exact: true }).fill(trait);
  await button(page, 'Join the party').click();
  await expect(sheet(page, name)).toBeVisible();
}
