import type { SeenOf, SeenRecord } from '@offcuff/table';
import { expect, type Page } from '@playwright/test';
import { Guest } from '../../support/guest';

/** Sends commands from the seat that a GM's page holds, to set a table up faster than its screens can. */
export async function asGm(page: Page) {
  const seat = await page.evaluate(() =>
    Object.entries(localStorage).find(([key]) => key.startsWith('offcuff:seat:')),
  );
  const gm = new Guest(new URL('.', page.url()).href, JSON.parse(seat[1]));
  const all = async <Type extends SeenRecord['type']>(type: Type) =>
    (await gm.view()).records.filter((record): record is SeenOf<Type> => record.type === type);

  async function scene(title: string): Promise<string> {
    const { seq } = await gm.do({ type: 'scene.create', title });
    return (await all('scene')).find(({ since }) => since === seq).id;
  }

  const markRead = async () => gm.request('/read', { readThrough: (await gm.view()).seq });

  return { do: (command: Record<string, unknown>) => gm.do(command), all, scene, markRead, token: gm.token };
}

/** Waits until the page has the answer to each of its commands, which comes after that command's update. */
export function answered(page: Page): Promise<void> {
  const outbox = () => Object.keys(localStorage).filter((key) => key.startsWith('offcuff:outbox:'));
  return expect.poll(() => page.evaluate(outbox)).toEqual([]);
}
