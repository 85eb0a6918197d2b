import { MaskPainter, evenMask, holds, isInPolygon, rasterOf, distanceTo, segmentsOf } from '@offcuff/table';
import { expect, test } from 'vitest';
import { outlineOf } from './outline';

const CELL = 10;
const blank = (): MaskPainter =>
  new MaskPainter(evenMask(rasterOf({ width: 600, height: 400 }, CELL), false));

test('a slope is one straight line, with no steps', () => {
  const corners = [
    { x: 20, y: 20 },
    { x: 580, y: 120 },
    { x: 200, y: 380 },
  ];
  const rings = outlineOf(blank().polygon(corners).mask);
  expect(rings).toHaveLength(1);
  expect(rings.flat().length).toBeLessThan(16);
});

test('holes, islands and cells that touch at a corner are all kept', () => {
  const painter = blank();
  for (let index = 0; index < 40; index++) {
    const from = { x: (index * 137) % 600, y: (index * 251) % 400 };
    painter.stroke({ from, to: { x: from.x + 90, y: from.y - 70 } }, 6 + (index % 5) * 9, index % 3 > 0);
  }
  const rings = outlineOf(painter.mask);
  const sides = rings.flatMap((ring) => segmentsOf([...ring, ...ring.slice(0, 1)]));
  for (let x = CELL / 2; x < 600; x += CELL)
    for (let y = CELL / 2; y < 400; y += CELL) {
      const isInside = rings.filter((ring) => isInPolygon({ x, y }, ring)).length % 2 === 1;
      if (isInside !== holds(painter.mask, { x, y }))
        expect(Math.min(...sides.map((side) => distanceTo(side, { x, y })))).toBeLessThan(CELL / 2);
    }
  expect(rings.length).toBeGreaterThan(3);
});
