import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  distance,
  distanceTo,
  isInPolygon,
  offsetFrom,
  segmentsOf,
  type Point,
  type Segment,
} from '../geometry';
import { Barriers, type Barrier, type Layout } from './barriers';
import { lineOfSight } from './line-of-sight';

const SIZE = { width: 1_000, height: 700 };

function layoutOf(walls: Segment[], gap = 0): Layout {
  return {
    barriers: new Barriers(
      SIZE,
      walls.map((wall): Barrier => ({ kind: 'wall', ...wall })),
      gap,
    ),
    open: new Map(),
  };
}

function chain(...numbers: number[]): Segment[] {
  return segmentsOf(
    numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] ?? 0 } : [])),
  );
}

/** Casts one ray at every wall, with no index. A ray that only grazes a wall could fairly go either way. */
function castRay(walls: Segment[], ray: Segment): 'clear' | 'blocked' | 'grazes' {
  const parts = (line: Segment, { from, to }: Segment) => offsetFrom(line, from) * offsetFrom(line, to) < 0;
  const grazes = (wall: Segment) =>
    Math.min(distanceTo(ray, wall.from), distanceTo(ray, wall.to), distanceTo(wall, ray.to)) < 1e-4;
  if (walls.some((wall) => !grazes(wall) && parts(ray, wall) && parts(wall, ray))) return 'blocked';
  return walls.some(grazes) ? 'grazes' : 'clear';
}

const share = fc.integer({ min: 1, max: 99_990 }).map((value) => value / 99_991);
const anywhere = fc.record({ x: share.map((x) => x * SIZE.width), y: share.map((y) => y * SIZE.height) });
// Few places, so that walls often share ends, overlap, line up with the eye and have no length.
const onLattice = fc.record({
  x: fc.integer({ min: 0, max: 10 }).map((x) => x * 100),
  y: fc.integer({ min: 0, max: 7 }).map((y) => y * 100),
});
const farOff = fc.record({ x: fc.integer({ min: -1e6, max: 1e6 }), y: fc.integer({ min: -1e6, max: 1e6 }) });
const place = fc.oneof(
  { weight: 5, arbitrary: onLattice },
  { weight: 3, arbitrary: anywhere },
  { weight: 1, arbitrary: farOff },
);
const shortWall = fc
  .tuple(
    fc.oneof(onLattice, anywhere),
    fc.constantFrom(-100, -7, 0, 7, 100),
    fc.constantFrom(-100, -7, 0, 7, 100),
  )
  .map(([from, across, down]) => ({ from, to: { x: from.x + across, y: from.y + down } }));
const someWalls = fc.oneof(
  fc.array(fc.record({ from: place, to: place }), { maxLength: 15 }),
  fc.array(shortWall, { maxLength: 150, size: 'max' }),
);

test('sight agrees with a ray cast at every wall', () => {
  const counts = { clear: 0, blocked: 0, grazes: 0 };
  fc.assert(
    fc.property(
      someWalls,
      fc.oneof(onLattice, anywhere),
      fc.array(anywhere, { minLength: 40, maxLength: 40 }),
      (walls, at, targets) => {
        const layout = layoutOf([...walls, ...walls.slice(0, 3)]);
        const outline = lineOfSight(layout, at);
        const eye = layout.barriers.standpoint(at);
        expect(distance(eye, at)).toBeLessThan(0.2);
        for (const to of targets) {
          const ray = castRay(walls, { from: eye, to });
          counts[ray]++;
          if (ray === 'grazes') continue;
          expect(isInPolygon(to, outline)).toBe(ray === 'clear');
          expect(layout.barriers.crosses({ from: eye, to }, () => true)).toBe(ray === 'blocked');
        }
      },
    ),
    { seed: 18, numRuns: 600 },
  );
  expect(Math.min(counts.clear, counts.blocked)).toBeGreaterThan(5_000);
  expect(counts.grazes).toBeLessThan(100);
});

const ROOM = chain(200, 200, 400, 200, 400, 400, 200, 400, 200, 200);

function sees(layout: Layout, from: Point, to: Point): boolean {
  return isInPolygon(to, lineOfSight(layout, from));
}

test.each([
  ['on a wall', { x: 200, y: 300 }, { x: 100, y: 300 }],
  ['on the far wall', { x: 400, y: 300 }, { x: 500, y: 300 }],
  ['on a corner', { x: 400, y: 400 }, { x: 500, y: 500 }],
  ['in line with a wall', { x: 100, y: 200 }, { x: 50, y: 50 }],
])('an eye %s sees one side of it', (_where, eye, outside) => {
  const layout = layoutOf(ROOM);
  expect([sees(layout, eye, { x: 300, y: 300 }), sees(layout, eye, outside)].sort()).toEqual([false, true]);
});

test.each([
  ['between two ends', chain(200, 299, 200, 200, 400, 200, 400, 400, 200, 400, 200, 301)],
  ['between ends that pass each other', chain(198, 310, 198, 200, 400, 200, 400, 400, 200, 400, 200, 290)],
  [
    'short of another wall',
    chain(200, 400, 200, 150, 150, 150).concat(chain(203, 200, 400, 200, 400, 400, 200, 400)),
  ],
])('no ray escapes through a hairline gap %s', (_how, walls) => {
  const escapes = (gap: number) =>
    [
      { x: 300, y: 300 },
      { x: 199, y: 230 },
      { x: 201.5, y: 390 },
    ]
      .filter(({ x }) => x > (walls[0]?.from.x ?? 0))
      .some((eye) =>
        lineOfSight(layoutOf(walls, gap), eye).some(({ x, y }) => x < 190 || y < 190 || y > 410),
      );
  expect([escapes(0), escapes(7)]).toEqual([true, false]);
});
