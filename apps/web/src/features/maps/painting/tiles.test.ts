import { expect, test } from 'vitest';
import { tilesOver } from './tiles';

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
  expect(tilesOver(map, tiling, whole, 0.3)).toEqual([{ imageId: 'small', ...whole }]);
});

test('close up, only the full-size tiles in sight are wanted, and edge tiles are not stretched', () => {
  expect(tilesOver(map, tiling, { x: 1100, y: 1000, width: 200, height: 200 }, 4)).toEqual([
    { imageId: 'b', x: 1024, y: 0, width: 476, height: 1024 },
    { imageId: 'd', x: 1024, y: 1024, width: 476, height: 76 },
  ]);
});
