import { distance, distanceTo, pointAlong, type Mask, type Point } from '@offcuff/table';

/** In the mask's cells: how far a straightened line may stray. */
const STRAY = 0.4;

/** The rings of cell corners that go round a mask and its holes. */
function ringsOf({ rows }: Mask): Point[][] {
  // Every corner ends one side that goes across and one that goes down, so each kind pairs off in order along its line.
  const corners: Point[] = [];
  const joined = new Map<number, number>();
  const waiting = new Map<number, number>();
  for (let y = 0; y <= rows.length; y++) {
    const [above = [], row = []] = [rows[y - 1], rows[y]];
    if (above === row) continue;
    const edges = [...above, ...row].sort((left, right) => left - right);
    edges.forEach((x, index) => {
      if (x === edges[index - 1] || x === edges[index + 1]) return;
      const top = waiting.get(x);
      if (top === undefined) waiting.set(x, corners.length);
      else if (waiting.delete(x)) joined.set(top, corners.length).set(corners.length, top);
      corners.push({ x, y });
    });
  }
  const rings: Point[][] = [];
  for (const start of joined.keys()) {
    const ring: Point[] = [];
    for (let at = start, next = joined.get(at); next !== undefined; at = next ^ 1, next = joined.get(at)) {
      for (const index of [at, next]) if (joined.delete(index)) ring.push(corners[index] ?? { x: 0, y: 0 });
    }
    rings.push(ring);
  }
  return rings;
}

/** The middles of a staircase's steps lie on the slope that it stands for. Other corners are kept. */
function withoutSteps(ring: readonly Point[]): Point[] {
  return ring.flatMap((from, index) => {
    const [before = from, to = from, after = from] = [-1, 1, 2].map((by) =>
      ring.at((index + by) % ring.length),
    );
    const goesOn = (from.x - before.x) * (after.x - to.x) + (from.y - before.y) * (after.y - to.y) > 0;
    const length = distance(from, to);
    const isStep = length === 1 || (goesOn && distance(before, from) === 1 && distance(to, after) === 1);
    return (isStep ? [0.5] : [0.5 / length, 1 - 0.5 / length]).map((share) =>
      pointAlong({ from, to }, share),
    );
  });
}

/** By Douglas and Peucker's method. The last point is left out. */
function straightened(line: readonly Point[], stray: number): Point[] {
  const [from, to] = [line[0], line.at(-1)];
  if (!from || !to) return [];
  let [farthest, most] = [0, stray];
  line.forEach((point, index) => {
    const strays = distanceTo({ from, to }, point);
    if (strays > most) [farthest, most] = [index, strays];
  });
  if (farthest === 0) return [from];
  return [...straightened(line.slice(0, farthest + 1), stray), ...straightened(line.slice(farthest), stray)];
}

/** A mask as polygons in the map's pixels, to fill by the even-odd rule. Its slopes are straight, not staircases. */
export function outlineOf(mask: Mask, stray = STRAY): Point[][] {
  const { width, height, across, down } = mask.raster;
  return ringsOf(mask)
    .map(withoutSteps)
    .map((ring) => straightened([...ring, ...ring.slice(0, 1)], stray))
    .map((ring) => ring.map(({ x, y }) => ({ x: (x * width) / across, y: (y * height) / down })));
}
