import { expect, test } from 'vitest';
import { solidFor } from './solids';
import { dot, rotate } from './space';
import { markSolid, restingPose, type Label, type ThrownDie } from './thrown-die';
import { patchFor, placingAt, planTumbles } from './tumble';

const color = 'gold';

/** What is written on the face that is squarest to the viewer, a second after the throw. */
function landsOn(die: ThrownDie, chance: number): Label | undefined {
  const marked = markSolid(die);
  const [tumble] = planTumbles(patchFor(1, { width: 400, height: 300 }, 40), 1, 850, () => chance);
  if (!tumble) throw new Error('No tumble was planned');
  const { pose, height } = placingAt(tumble, restingPose(marked, tumble.twist), 40, 1_000);
  const [top] = marked.solid.faces.toSorted((a, b) => dot(pose[2], b.normal) - dot(pose[2], a.normal));
  expect(height).toBe(0);
  // It is the right way up, and not mirrored.
  expect(top && Math.min(rotate(pose, top.down)[1], rotate(pose, top.right)[0])).toBeGreaterThan(0.5);
  return top && marked.labels.get(top);
}

test.each([
  [4, 3],
  [6, 4],
  [8, 3],
  [10, 4],
  [12, 5],
  [20, 3],
])('a d%i is a solid with that many faces, each with %i corners and its own number', (sides, corners) => {
  const { faces } = solidFor(sides);
  expect(faces.map(({ points }) => points.length)).toEqual(Array.from({ length: sides }, () => corners));
  expect(faces.map(({ number }) => number).sort((a, b) => a - b)).toEqual(faces.map((_face, at) => at + 1));
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 20, 30, 99, 1_000])(
  'a d%i lands on every face that it is given',
  (sides) => {
    for (let face = 1; face <= sides; face++) {
      const label = landsOn({ sides, face, color }, (face * 0.37) % 1);
      expect(Number(label)).toBe(face);
      for (const other of markSolid({ sides, face, color }).labels.values())
        expect(Number(other) >= 1 && Number(other) <= sides).toBe(true);
    }
  },
);

test('Fate dice and the two dice of a d100 have their own markings', () => {
  expect([-1, 0, 1].map((face) => landsOn({ sides: 3, face, marking: 'fate', color }, 0))).toEqual([
    '−',
    '',
    '+',
  ]);
  expect([0, 7].map((face) => landsOn({ sides: 10, face, marking: 'tens', color }, 0))).toEqual(['00', '70']);
  expect([0, 7].map((face) => landsOn({ sides: 10, face, marking: 'units', color }, 0))).toEqual(['0', '7']);
});

test('a secret die has nothing on any face', () => {
  expect(markSolid({ sides: 6, color }).labels.size).toBe(0);
});

test('any number of dice lie apart, within the room that they are given', () => {
  for (let count = 1; count <= 20; count++) {
    const { width, height, radius, spots } = patchFor(count, { width: 348, height: 256 }, 38);
    expect(width <= 348.01 && height <= 256.01).toBe(true);
    const gaps = spots.flatMap((a, at) => spots.slice(at + 1).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThan(2 * radius);
  }
});
