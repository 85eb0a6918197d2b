import { gunzipSync } from 'node:zlib';
import { expect, type Locator, type Page } from '@playwright/test';
import sharp from 'sharp';
import { button, show } from './moves';

type Spot = [x: number, y: number];

export const CELL = 100;

/** A chequered floor, as a Universal VTT file of our own. */
export async function cryptFile(columns: number, rows: number, scenery = {}) {
  const floor = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * CELL}" height="${rows * CELL}">
    <pattern id="p" width="200" height="200" patternUnits="userSpaceOnUse">
      <path d="M0 0h200v200H0z" fill="#6f7d6a"/><path d="M0 0h100v200h100V100H0z" fill="#8a9682"/>
    </pattern><rect width="100%" height="100%" fill="url(#p)"/></svg>`;
  const file = {
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: columns, y: rows }, pixels_per_grid: CELL },
    line_of_sight: [
      [
        { x: 6, y: 0 },
        { x: 6, y: rows },
      ],
    ],
    ...scenery,
    image: (await sharp(Buffer.from(floor)).png().toBuffer()).toString('base64'),
  };
  return {
    name: 'The Crypt.dd2vtt',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(JSON.stringify(file)),
  };
}

export function viewport(page: Page): Locator {
  return page.getByRole('application');
}

export async function importMap(gm: Page, file: Parameters<Locator['setInputFiles']>[0]): Promise<void> {
  await show(gm, 'Stage');
  await button(gm, 'Scenes').click();
  await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(gm.getByRole('dialog')).toBeHidden({ timeout: 60_000 });
  await expect(viewport(gm)).toBeVisible();
}

/** Waits for a sample adventure, whose map is sent and cut into tiles like any other. */
export async function adventureOpens(gm: Page): Promise<void> {
  await gm.locator('[role=application]').waitFor({ state: 'attached', timeout: 60_000 });
}

/** Where a place, counted in cells, is on the screen while the whole map shows. */
export async function locator(page: Page, columns: number, rows: number): Promise<(...cell: Spot) => Spot> {
  await viewport(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await viewport(page).boundingBox();
  const cell = Math.min(width / columns, height / rows);
  return (column, row) => [
    x + width / 2 + (column - columns / 2) * cell,
    y + height / 2 + (row - rows / 2) * cell,
  ];
}

export async function drag(page: Page, from: Spot, to: Spot): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, spots: Spot[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: spots.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    down: (...spots: Spot[]) => send('touchStart', spots),
    move: (...spots: Spot[]) => send('touchMove', spots),
    lift: () => send('touchEnd', []),
  };
}

/** The colour that is really on the screen there. */
export async function colorAt(page: Page, [x, y]: Spot): Promise<string> {
  const shot = await page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 } });
  return (await sharp(shot).removeAlpha().raw().toBuffer()).toString('hex', 0, 3);
}

export function isFloor(color: string): boolean {
  const [red, green, blue] = Buffer.from(color, 'hex');
  return red > 0x60 && green > red && green < 0xa0 && blue < green;
}

export function token(page: Page, name: string): Locator {
  return page.getByRole('region', { name: 'Tokens' }).getByRole('button', { name: new RegExp(`^${name}`) });
}

/** From the open list of tokens, by keyboard, which starts in the middle of the view. */
export async function putOnMap(page: Page, name: string): Promise<void> {
  await button(page, `Put ${name} on the map`).click();
  await page.keyboard.press('Enter');
}

export async function addMarker(gm: Page, label: string): Promise<void> {
  await gm.getByPlaceholder('A marker').fill(label);
  await gm.keyboard.press('Enter');
  await gm.keyboard.press('Enter');
}

/** Every socket frame, unpacked, and HTTP answer in words that a page gets. */
export function record(page: Page): string[] {
  const heard: string[] = [];
  page.on('websocket', (socket) => {
    const parts: Buffer[] = [];
    let last = false;
    socket.on('framereceived', ({ payload }) => {
      if (typeof payload === 'string') {
        heard.push(payload);
        last = /\["part",.*true\]$/.test(payload);
        return;
      }
      parts.push(payload);
      if (last) heard.push(String(gunzipSync(Buffer.concat(parts.splice(0)))));
    });
  });
  page.on('response', async (response) => {
    if (response.headers()['content-type']?.includes('json'))
      heard.push(await response.text().catch(() => ''));
  });
  return heard;
}
