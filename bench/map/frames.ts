import { chromium, type Page } from '@playwright/test';
import type { Guest } from '../../tests/support/guest';
import { OffcuffProcess } from '../../tests/support/offcuff-process';
import { CHROMIUM_FLAGS, findChromium } from '../../tests/support/programs';
import { median, printTable, spread } from '../figures';
import { SIDE, TOKENS, crowdedMap, picture } from './crowded-map';

const ROUNDS = 5;
const SECONDS = 5;
const WINDOW = { viewport: { width: 1440, height: 900 } };
/** Presses of the zoom button from the whole map, and how far the pan then swings, in screen pixels. */
const VIEWS = [
  { name: 'The whole map', zooms: 0, swing: 300 },
  { name: 'Close up', zooms: 4, swing: 900 },
];
const ZOOM_STEP = 1.4;
const ROLL_EVERY = 700;
const TV = { viewport: { width: 1920, height: 1080 } };

/** Runs in the page: a trackpad's pan round a circle, one step to each frame. Returns frames a second. */
async function panFor({ seconds, swing }: { seconds: number; swing: number }): Promise<number> {
  const target = document.querySelector('[role=application]');
  const start = performance.now();
  let last = { x: 0, y: 0 };
  let frames = 0;
  for (let now = start; now - start < seconds * 1_000; frames++) {
    now = await new Promise<number>(requestAnimationFrame);
    const angle = (2 * Math.PI * (now - start)) / (seconds * 1_000);
    const next = { x: swing * Math.sin(2 * angle), y: (swing / 2) * Math.sin(angle) };
    target?.dispatchEvent(
      new WheelEvent('wheel', { deltaX: next.x - last.x || 1e-3, deltaY: next.y - last.y, cancelable: true }),
    );
    last = next;
  }
  return frames / seconds;
}

/** Runs in the page: a canvas that draws the picture, and nothing else, at each step of a pan. */
async function bareCanvas(given: {
  jpeg: string;
  width: number;
  height: number;
  zoom: number;
}): Promise<void> {
  const { jpeg, width, height, zoom } = given;
  const bitmap = await createImageBitmap(await (await fetch(`data:image/jpeg;base64,${jpeg}`)).blob());
  const canvas = Object.assign(document.createElement('canvas'), { width, height, role: 'application' });
  const context = canvas.getContext('2d');
  const side = Math.min(width, height) * zoom;
  const at = { x: (width - side) / 2, y: (height - side) / 2 };
  canvas.addEventListener('wheel', ({ deltaX, deltaY }) => {
    context?.clearRect(0, 0, width, height);
    context?.drawImage(bitmap, (at.x -= deltaX), (at.y -= deltaY), side, side);
  });
  document.body.replaceChildren(canvas);
}

export async function sitDown(page: Page, guest: Guest): Promise<void> {
  await page.goto(`${guest.url}#/seat/${await guest.link()}`);
  await page.getByRole('button', { name: /^Sit/ }).click();
}

async function shareOfWindow(page: Page): Promise<string> {
  const { width = 0, height = 0 } = (await page.getByRole('application').boundingBox()) ?? {};
  const whole = page.viewportSize() ?? WINDOW.viewport;
  return `${((100 * width * height) / (whole.width * whole.height)).toFixed(1)}%`;
}

/** Prints how much of the window the map has, and leaves the GM's panels folded. */
async function measureShares(page: Page, tv: Page, watchAt: string): Promise<void> {
  const open = await shareOfWindow(page);
  for (const name of ['Fold the party', 'Fold the log']) await page.getByRole('button', { name }).click();
  await tv.goto(`${watchAt}?tv`);
  printTable(
    ['Screen', 'The map’s share of the window'],
    [
      ['1440 × 900, both panels open', open],
      ['1440 × 900, both folded', await shareOfWindow(page)],
      ['A TV, 1920 × 1080', await shareOfWindow(tv)],
    ],
  );
  await tv.close();
}

/** Rolls often enough that dice are tumbling for as long as the work lasts. */
async function whileRolling<Result>(gm: Guest, work: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => void gm.do({ type: 'dice.roll', formula: '6d6' }), ROLL_EVERY);
  return work.finally(() => clearInterval(timer));
}

/** Wiggles a token as fast as the browser takes it, and counts what goes out and what is saved meanwhile. */
async function drag(page: Page, gm: Guest, sent: string[]): Promise<string> {
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.getByRole('application').boundingBox()) ?? {};
  const cell = Math.min(width, height) / 32;
  const from = { x: x + width / 2 + cell / 2, y: y + height / 2 + 1.5 * cell };
  const before = (await gm.view()).seq;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  sent.length = 0;
  let moves = 0;
  for (const end = Date.now() + SECONDS * 1_000; Date.now() < end; moves++)
    await page.mouse.move(from.x + 40 + (moves % 50), from.y);
  const previews = sent.filter((frame) => frame.includes('"drag"')).length;
  const during = (await gm.view()).seq - before;
  await page.mouse.up();
  return `A drag of ${(moves / SECONDS).toFixed(1)} pointer moves a second sent ${(previews / SECONDS).toFixed(1)} previews a second, and made ${during} commits.`;
}

export async function map(quick: boolean): Promise<void> {
  const offcuff = await OffcuffProcess.start({ RATE_LIMITS: 'off' });
  const browser = await chromium.launch({
    executablePath: findChromium() ?? 'chromium',
    args: CHROMIUM_FLAGS,
  });
  try {
    const file = await picture();
    const { gm, spectatorInvite } = await crowdedMap(offcuff.url, file);
    const [table, bare] = [await browser.newPage(WINDOW), await browser.newPage(WINDOW)];
    const sent: string[] = [];
    table.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
    await sitDown(table, gm);
    await measureShares(table, await browser.newPage(TV), `${gm.url}#/watch/${spectatorInvite}`);
    const { width = 0, height = 0 } = (await table.getByRole('application').boundingBox()) ?? {};

    console.log(
      `Frames a second in ${Math.round(width)} × ${Math.round(height)} of a ${SIDE} × ${SIDE} map with ${TOKENS} tokens and fog, in Chromium ${browser.version()} with no GPU:\n`,
    );
    const rows: string[][] = [];
    for (const { name, zooms, swing } of VIEWS) {
      const rates = { table: [] as number[], rolling: [] as number[], bare: [] as number[] };
      await bare.evaluate(bareCanvas, {
        jpeg: file.toString('base64'),
        width,
        height,
        zoom: ZOOM_STEP ** zooms,
      });
      for (let step = 0; step < zooms; step++) await table.getByRole('button', { name: 'Zoom in' }).click();
      for (let round = 0; round < (quick ? 1 : ROUNDS); round++) {
        rates.table.push(await table.evaluate(panFor, { seconds: SECONDS, swing }));
        rates.rolling.push(await whileRolling(gm, table.evaluate(panFor, { seconds: SECONDS, swing })));
        // The last dice leave the stage before the bare canvas is timed.
        await table.waitForTimeout(SECONDS * 1_000);
        rates.bare.push(await bare.evaluate(panFor, { seconds: SECONDS, swing }));
      }
      for (const [label, figures] of [
        [name, rates.table],
        [`${name}, while dice roll`, rates.rolling],
      ] as const)
        rows.push([
          label,
          spread(figures),
          spread(rates.bare),
          (median(figures) / median(rates.bare)).toFixed(2),
        ]);
    }
    printTable(['View', 'Offcuff', 'Bare canvas', '×'], rows);
    console.log(await drag(table, gm, sent));
  } finally {
    await browser.close();
    await offcuff.dispose();
  }
}
