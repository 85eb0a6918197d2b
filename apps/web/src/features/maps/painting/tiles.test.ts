import { MaskPainter, cornersOf, evenMask, rasterOf, type Mask } from '@offcuff/table';
import { expect, test } from 'vitest';
import { levelFor, squaresOver } from './tiles';

const map = { width: 1500, height: 1100 };
const whole = { x: 0, y: 0, ...map };
const tiling = {
  side: 1024,
  levels: [
    { width: 750, height: 550, tiles: ['small'] },
    { ...map, tiles: ['a', 'b', 'c', 'd'] },
  ],
};

test('from far off, one small picture covers the whole map', () => {
  expect(squaresOver(map, tiling, levelFor(map, tiling, 0.3), whole)).toMatchObject([
    { source: { imageId: 'small' }, ...whole },
  ]);
});

test('close up, only the full-size tiles in sight are wanted, and edge tiles are not stretched', () => {
  expect(
    squaresOver(map, tiling, levelFor(map, tiling, 4), { x: 1100, y: 1000, width: 200, height: 200 }),
  ).toMatchObject([
    { source: { imageId: 'b' }, x: 1024, y: 0, width: 476, height: 1024 },
    { source: { imageId: 'd' }, x: 1024, y: 1024, width: 476, height: 76 },
  ]);
});

test('a tile that is partly shown comes in pieces, and only those that show more are fetched again', () => {
  const shown = (x: number, y: number): Mask =>
    new MaskPainter(evenMask(rasterOf(map, 10), false)).polygon(cornersOf({ x: 0, y: 0 }, { x, y })).mask;
  const sources = (mask: Mask, blanked = false): unknown[] =>
    squaresOver(map, tiling, 1, whole, mask, () => blanked).map(({ source }) => source);
  const [before, after] = [sources(shown(300, 200)), sources(shown(400, 200))];
  expect(before).toMatchObject([
    { column: 0, row: 0 },
    { column: 1, row: 0 },
  ]);
  expect(after[0]).toEqual(before[0]);
  expect(after[1]).not.toEqual(before[1]);
  expect(sources(shown(1100, 1100))).toContainEqual({ imageId: 'a' });
  expect(sources(shown(1100, 1100), true)).not.toContainEqual({ imageId: 'a' });
});
