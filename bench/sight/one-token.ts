import { cornersOf, layoutFrom, lineOfSight, segmentsOf, type Point, type Segment } from '@offcuff/table';
import visibility from 'visibility-polygon';
import { median, printTable } from '../figures';
import { CELL, SIZE, cellIn, planOf } from './dungeon';

const EYES = Array.from({ length: 16 }, (_, eye) => {
  const { x, y } = cellIn((eye * 37) % 80, eye % 6, eye % 5);
  // The package goes wrong for an eye that is exactly in line with two corners.
  return { x: x + 0.37, y: y + 0.21 };
});

function areaOf(outline: Point[]): number {
  const sides = segmentsOf([...outline, ...outline.slice(0, 1)]);
  return Math.abs(sides.reduce((sum, { from, to }) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
}

/** Milliseconds of CPU for one eye, after a round to warm up. */
function timeOf(look: (eye: Point) => Point[], repeats: number, rounds: number): number {
  const times = Array.from({ length: rounds + 1 }, () => {
    const before = process.cpuUsage();
    for (let repeat = 0; repeat < repeats; repeat++) EYES.forEach(look);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1_000 / repeats / EYES.length;
  });
  return median(times.slice(1));
}

function compared(walls: Segment[], quick: boolean): { ours: number; theirs: number } {
  const map = { ...SIZE, grid: { size: CELL }, sight: { objects: false } };
  const layout = layoutFrom(map, { walls: walls.map((wall) => ({ ...wall, kind: 'wall' })) }, []);
  const corners = cornersOf({ x: 0, y: 0 }, { x: SIZE.width, y: SIZE.height });
  const pairs = [...walls, ...segmentsOf([...corners, ...corners.slice(0, 1)])].map(({ from, to }) =>
    [from, to].map(({ x, y }): [number, number] => [x, y]),
  );
  const ours = (eye: Point): Point[] => lineOfSight(layout, eye);
  const theirs = (eye: Point): Point[] =>
    visibility.compute([eye.x, eye.y], pairs).map(([x, y]) => ({ x, y }));
  const apart = median(EYES.slice(0, 3).map((eye) => Math.abs(areaOf(ours(eye)) / areaOf(theirs(eye)) - 1)));
  if (!(apart < 0.01)) throw new Error(`The two outlines differ in area by a share of ${apart}.`);
  return {
    ours: timeOf(ours, walls.length < 5_000 ? 10 : 2, quick ? 1 : 3),
    theirs: timeOf(theirs, 1, quick ? 1 : 3),
  };
}

/** The outline of what one token sees. An open hall is the worst case for an index, as nothing is out of reach. */
export function oneToken(counts: [number, number], quick: boolean): void {
  const rows = ['Rooms', 'One hall of pillars'].map((name, isHall) => {
    const [few, many] = counts.map((count) => {
      const { partitions, pillars, doors } = planOf(count);
      return compared(isHall ? pillars : [...partitions, ...pillars, ...doors], quick);
    });
    const times = [few?.ours, few?.theirs, many?.ours, many?.theirs].map((time = NaN) => time.toFixed(2));
    return [name, ...times, `${(Number(many?.ours) / Number(few?.ours)).toFixed(1)}×`];
  });
  const heads = counts.flatMap((count) =>
    ['Offcuff', 'visibility-polygon'].map((who) => `${who}, ${count.toLocaleString('en')}`),
  );
  printTable(['Sight for one token, ms', ...heads, 'Ten times the walls'], rows);
}
