import { LIMITS } from '@offcuff/rules';
import { cornersOf, isUnderFog, segmentsOf, type Point, type Segment } from '@offcuff/table';
import { expect, test } from 'vitest';
import { roomAt } from './room';

const CELL = 60;
const MAP = { width: 20 * CELL, height: 14 * CELL, grid: { size: CELL } };
type Spot = [number, number];

function at(x: number, y: number): Point {
  return { x: x * CELL, y: y * CELL };
}

function chain(...spots: Spot[]): Segment[] {
  return segmentsOf(spots.map((spot) => at(...spot)));
}

function box(left: number, top: number, right: number, bottom: number): Segment[] {
  return segmentsOf([...cornersOf(at(left, top), at(right, bottom)), at(left, top)]);
}

/** Whether the server takes a place to be in the room around (3, 3). */
function room(walls: Segment[], doors: Segment[] = [], map = MAP): (...spot: Spot) => boolean {
  const points = roomAt(map, walls, doors, at(3, 3));
  if (typeof points === 'string') throw new Error(points);
  expect(points.length).toBeLessThanOrEqual(LIMITS.stage.shapePoints);
  const patches = [{ id: 'room', covers: true, area: { kind: 'polygon' as const, points } }];
  return (...spot) =>
    isUnderFog({ id: 'fog', type: 'fog', sceneId: 'scene', filled: false, patches }, at(...spot));
}

test('a room reaches a sixth of a cell into its walls, and is the same from anywhere in it', () => {
  const holds = room(box(2, 2, 8, 6));
  expect([holds(1.9, 4), holds(8.1, 4), holds(5, 1.9), holds(5, 6.1), holds(8, 6)]).not.toContain(false);
  expect([holds(1.77, 4), holds(8.23, 4), holds(5, 1.77), holds(5, 6.23)]).not.toContain(true);
  expect(roomAt(MAP, box(2, 2, 8, 6), [], at(7.5, 5.5))).toEqual(roomAt(MAP, box(2, 2, 8, 6), [], at(3, 3)));
  expect(roomAt(MAP, box(2, 2, 8, 6), [], at(2, 3))).toBe('wall');
});

test('doors and small gaps are shut, and a doorway is not', () => {
  const withGap = (width: number) => chain([5, 2], [2, 2], [2, 6], [8, 6], [8, 2], [5 + width, 2]);
  expect(room(withGap(0.15))(12, 12)).toBe(false);
  expect(room(withGap(1), chain([5, 2], [6, 2]))(12, 12)).toBe(false);
  const outside = room(withGap(1));
  expect([outside(12, 12), outside(0, 0), outside(20, 14), outside(0, 7)]).not.toContain(false);
});

test('inner rooms and closets are left out, one above another too, but pillars are not', () => {
  const closet = chain([15, 4], [15, 5], [16, 5], [16, 4]);
  const walls = [
    ...box(1, 1, 19, 13),
    ...box(6, 3, 10, 6),
    ...box(7, 8, 9, 11),
    ...box(12, 8, 13, 9),
    ...closet,
  ];
  const holds = room(walls, chain([15, 4], [16, 4]));
  expect([holds(8, 9.5), holds(15.5, 4.5)]).toEqual([false, false]);
  for (let x = 6.3; x < 9.7; x += 1 / 600) expect(holds(x, 4.5)).toBe(false);
  expect([holds(12.5, 8.5), holds(8, 7), holds(8, 2), holds(18, 12)]).not.toContain(false);
});

test('a hall of many rooms fits the limit on a shape, or is refused', () => {
  const map = { ...MAP, width: 80 * CELL, height: 80 * CELL };
  const rooms = (count: number) =>
    Array.from({ length: count }, (_, index) => {
      const [x, y] = [4 + 3 * (index % 25), 4 + 3 * Math.floor(index / 25)];
      return box(x, y, x + 2, y + 2);
    }).flat();
  const holds = room(rooms(100), [], map);
  expect([holds(5, 5), holds(6.5, 5), holds(77, 14)]).toEqual([false, true, false]);
  expect(roomAt(map, rooms(400), [], at(3, 3))).toBe('too-intricate');
});
