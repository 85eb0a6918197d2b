import { expect, test } from 'vitest';
import { cellsOf, gridFromName } from './map-grid';

const picture = { width: 3000, height: 2001 };

test.each([
  'Crypt 30x20.jpg',
  'crypt_[30X20]_night.png',
  'Crypt (30 × 20).webp',
  'crypt_30_x_20.png',
  'Crypt 20x30.jpg',
  'Crypt 3000x2001 30x20.jpg',
  '2x30x20.jpg',
  'crypt_100ppi.png',
  'Crypt (100 DPI).tif',
  'crypt_30x20_140ppi.png',
])('%s has squares of 100 pixels', (name) => {
  const grid = gridFromName(name, picture);
  expect([grid.size, grid.drawn, cellsOf(picture, grid)]).toEqual([100, false, { columns: 30, rows: 20 }]);
});

test.each([
  'Crypt.jpg',
  'Crypt 30x21.jpg',
  'Crypt 3000x2001.jpg',
  'Crypt 0x0.jpg',
  'Crypt 130x20.jpg',
  'Crypt 2ppi.jpg',
])('%s gets a drawn grid of 70 pixels', (name) => {
  const grid = gridFromName(name, picture);
  expect([grid.size, grid.drawn, cellsOf(picture, grid)]).toEqual([70, true, { columns: 43, rows: 29 }]);
});
