import type { Grid } from '@offcuff/table';
import { expect, test } from 'vitest';
import { openingIn, snapped } from './snapping';

const GRID: Grid = { kind: 'square', size: 100, x: 0, y: 0, drawn: true };
const at = (x: number, y: number) => ({ x, y });
const WALL = { from: at(107, 110), to: at(607, 110) };

test('a corner goes to an end first, then onto a wall, then to the grid', () => {
  expect(snapped(at(100, 100), [WALL], GRID, 20)).toEqual(WALL.from);
  expect(snapped(at(310, 100), [WALL], GRID, 20)).toEqual(at(300, 110));
  expect(snapped(at(310, 260), [WALL], GRID, 20)).toEqual(at(300, 250));
  expect(snapped(at(310, 260), [WALL], undefined, 20)).toEqual(at(310, 260));
});

test('from far out, whole corners are preferred, and the next one is not swallowed by an end', () => {
  expect(snapped(at(330, 300), [], GRID, 200)).toEqual(at(300, 300));
  expect(snapped(at(100, 205), [WALL], GRID, 200)).toEqual(at(100, 200));
});

test('on hexes a corner goes to a corner of a hex', () => {
  const { x, y } = snapped(at(3, -50), [], { ...GRID, kind: 'pointy-hex' }, 10);
  expect([x, y]).toEqual([0, -57.7]);
});

test('a tap opens one cell of a wall, within its ends, or all of a short one', () => {
  const ends = (...[wall, ...rest]: Parameters<typeof openingIn>) =>
    Object.values(openingIn(wall, ...rest)).map(({ x }: { x: number }) => Math.round(x));
  expect(ends(WALL, at(320, 115), GRID, true)).toEqual([300, 400]);
  expect(ends(WALL, at(320, 115), GRID, false)).toEqual([270, 370]);
  expect(ends(WALL, at(605, 115), GRID, true)).toEqual([507, 607]);
  expect(ends({ from: at(0, 0), to: at(120, 0) }, at(9, 0), GRID, true)).toEqual([0, 120]);
});
