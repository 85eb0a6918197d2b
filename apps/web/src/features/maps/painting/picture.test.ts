import { MaskPainter, cornersOf, evenMask, rasterOf, type Mask } from '@offcuff/table';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Picture } from './picture';
import type { Square } from './tiles';

const whole = { x: 0, y: 0, width: 1024, height: 1024 };
const tiling = { side: 1024, levels: [{ width: 1024, height: 1024, tiles: ['tile'] }] };

function shownTo(x: number, y: number): Mask {
  return new MaskPainter(evenMask(rasterOf(whole, 8), false)).polygon(cornersOf(whole, { x, y })).mask;
}

interface Asked {
  square: Square;
  answer: (etag?: string) => Promise<unknown>;
}

function openPicture(): { asked: Asked[]; drawn: (shown?: Mask) => string[] } {
  const asked: Asked[] = [];
  const picture = new Picture(
    tiling,
    (square) =>
      new Promise((resolve) => {
        const wanted = 'key' in square.source ? square.source.key : square.source.imageId;
        asked.push({
          square,
          answer(etag = wanted): Promise<unknown> {
            resolve({ blob: new Blob(), etag: `"${etag}"` });
            return vi.advanceTimersByTimeAsync(0);
          },
        });
      }),
    () => undefined,
  );
  const drawn = (shown?: Mask): string[] => picture.over(whole, whole, 1, shown).map(({ etag }) => etag);
  return { asked, drawn };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('createImageBitmap', () => Promise.resolve({ width: 256, height: 256, close: vi.fn() }));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('an old piece stays until its successor has come, and one with the wrong key is asked for again', async () => {
  const { asked, drawn } = openPicture();
  drawn(shownTo(100, 100));
  await asked[0]?.answer();
  const old = drawn(shownTo(100, 100));
  expect([old.length, asked.length]).toEqual([1, 1]);

  expect(drawn(shownTo(200, 100))).toEqual(old);
  await asked[1]?.answer('behind');
  await vi.advanceTimersByTimeAsync(300);
  await asked[2]?.answer();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(drawn(shownTo(200, 100))).not.toContain('"behind"');
  expect(asked).toHaveLength(3);
});

test('a tile that comes blanked is not kept as the whole one', async () => {
  const { asked, drawn } = openPicture();
  drawn();
  await asked[0]?.answer('tile.blanked');
  await vi.advanceTimersByTimeAsync(300);
  await asked[1]?.answer();
  expect(drawn()).toEqual(['"tile"']);
});

test('a few pieces are fetched at a time, from the middle of the view outwards', () => {
  const { asked, drawn } = openPicture();
  drawn(shownTo(1000, 1000));
  expect(asked).toHaveLength(5);
  expect(asked.slice(0, 4).map(({ square }) => square.id)).toEqual(['0 1 1', '0 2 1', '0 1 2', '0 2 2']);
});
