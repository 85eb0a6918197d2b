import type { OpenedTable } from '@offcuff/table';
import { expect, type Page } from '@playwright/test';
import { Guest, NEW_TABLE, request } from '../../support/guest';
import { button, join } from './moves';

/** Opens a table of a defined game through the API, and seats the GM and Ana at it. Returns the GM's seat. */
export async function openDefined(url: string, game: unknown, gm: Page, ana: Page): Promise<Guest> {
  const { body } = await request<OpenedTable>(url, 'api/tables', { ...NEW_TABLE, system: 'custom', game });
  expect(body.error).toBeUndefined();
  const seat = new Guest(url, body);
  await gm.goto(`${url}#/seat/${await seat.link()}`);
  await gm.locator('button.primary').click();
  await expect(button(gm, 'Menu')).toBeVisible();
  await join(ana, `${url}#/join/${body.invites.player}`, 'Ana');
  return seat;
}
