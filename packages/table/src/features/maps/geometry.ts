/** In the pixels of a map's full-size picture. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function distanceToSegment(point: Point, from: Point, to: Point): number {
  const run = { x: to.x - from.x, y: to.y - from.y };
  const along = ((point.x - from.x) * run.x + (point.y - from.y) * run.y) / (run.x ** 2 + run.y ** 2 || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, { x: from.x + share * run.x, y: from.y + share * run.y });
}

export function isNearPath(point: Point, path: readonly Point[], reach: number): boolean {
  return path.some((from, index) => distanceToSegment(point, from, path[index + 1] ?? from) <= reach);
}

/** By the even-odd rule, which is also how the browser fills fog. */
export function isInPolygon({ x, y }: Point, corners: readonly Point[]): boolean {
  let inside = false;
  corners.forEach((from, index) => {
    const to = corners.at(index - 1) ?? from;
    if (from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y))
      inside = !inside;
  });
  return inside;
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function isInBox({ x, y }: Point, box: Box): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}
