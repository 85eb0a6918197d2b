/** In the pixels of a map's full-size picture. */
export interface Point {
  x: number;
  y: number;
}

export interface Segment {
  from: Point;
  to: Point;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export function distance(from: Point, to: Point): number {
  // `Math.hypot` takes many times as long.
  return Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
}

/** The point that is this share of the way along a segment. Its ends come back exactly. */
export function pointAlong({ from, to }: Segment, share: number): Point {
  if (share <= 0 || share >= 1) return share <= 0 ? from : to;
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** How far along a segment's line a point lies: 0 is level with its start, and 1 with its end. */
export function shareAlong({ from, to }: Segment, point: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  return ((point.x - from.x) * across + (point.y - from.y) * down) / (across ** 2 + down ** 2 || 1);
}

export function nearestOn(segment: Segment, point: Point): Point {
  return pointAlong(segment, shareAlong(segment, point));
}

export function distanceTo(segment: Segment, point: Point): number {
  return distance(point, nearestOn(segment, point));
}

/** How far a point is from a segment's endless line. The sign says on which side. */
export function offsetFrom({ from, to }: Segment, { x, y }: Point): number {
  return ((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x)) / distance(from, to);
}

export function segmentsOf(path: readonly Point[]): Segment[] {
  return path.slice(1).map((to, index) => ({ from: path[index] ?? to, to }));
}

export function isNearPath(point: Point, path: readonly Point[], reach: number): boolean {
  return path.some((from, index) => distanceTo({ from, to: path[index + 1] ?? from }, point) <= reach);
}

/** The part of a segment that is in a box, if that has any length. */
export function clipped(segment: Segment, box: Box): Segment | undefined {
  const { from, to } = segment;
  let [enters, leaves] = [0, 1];
  for (const [start, step, length] of [
    [from.x - box.x, to.x - from.x, box.width],
    [from.y - box.y, to.y - from.y, box.height],
  ] as const) {
    if (step === 0 && (start < 0 || start > length)) return undefined;
    if (step === 0) continue;
    enters = Math.max(enters, ((step > 0 ? 0 : length) - start) / step);
    leaves = Math.min(leaves, ((step > 0 ? length : 0) - start) / step);
  }
  const part = { from: pointAlong(segment, enters), to: pointAlong(segment, leaves) };
  return enters < leaves && distance(part.from, part.to) > 0 ? part : undefined;
}

/**
 * The parts of a segment that pass a test. It is tried between the lines of a lattice that is `step` wide, so where a
 * part ends says nothing of how far the segment goes on.
 */
export function partsWhere(segment: Segment, step: number, test: (point: Point) => boolean): Segment[] {
  const { from, to } = segment;
  const axis = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? 'x' : 'y';
  const run = to[axis] - from[axis];
  const parts: Segment[] = [];
  let part: Segment | undefined;
  let line = run > 0 ? Math.floor(from[axis] / step) : Math.ceil(from[axis] / step);
  for (let start = 0, end: number; start < 1; start = end) {
    line += Math.sign(run);
    end = run === 0 ? 1 : Math.min(1, (line * step - from[axis]) / run);
    if (!test(pointAlong(segment, (start + end) / 2))) part = undefined;
    else if (part) part.to = pointAlong(segment, end);
    else parts.push((part = { from: pointAlong(segment, start), to: pointAlong(segment, end) }));
  }
  return parts;
}

/** Tenths of a pixel are plenty, and keep records short. Adding zero turns −0 into 0. */
export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 10) / 10 + 0, y: Math.round(y * 10) / 10 + 0 };
}

export function cornersOf(from: Point, to: Point): Point[] {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

export function boundsOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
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
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x - margin);
    top = Math.min(top, y - margin);
    right = Math.max(right, x + margin);
    bottom = Math.max(bottom, y + margin);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function isInBox({ x, y }: Point, box: Box): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}
