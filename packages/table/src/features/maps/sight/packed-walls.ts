import type { Point, Segment } from '../geometry';

export interface SeenWall extends Segment {
  kind: 'wall' | 'window';
}

export const PACKED_WALLS = /^[-\d,;w]*$/;

function inTenths({ x, y }: Point): Point {
  return { x: Math.round(x * 10), y: Math.round(y * 10) };
}

function byPlace(one: Point, other: Point): number {
  return one.x - other.x || one.y - other.y;
}

/**
 * A seen wall as it is stored and sent: its ends in tenths of a pixel, as `x,y,x,y;`, with `w` before the `;` for a
 * window. Which way it was drawn is left out, since that would tell of the rest of it.
 */
export function packedWall({ kind, from, to }: SeenWall): string {
  const [one, other] = [inTenths(from), inTenths(to)];
  const [first, last] = byPlace(one, other) <= 0 ? [one, other] : [other, one];
  return `${first.x},${first.y},${last.x},${last.y}${kind === 'window' ? 'w' : ''};`;
}

export function unpackedWalls(text: string): SeenWall[] {
  return Array.from(
    text.matchAll(/(-?\d{1,9}),(-?\d{1,9}),(-?\d{1,9}),(-?\d{1,9})(w?);/g),
    ([, x, y, toX, toY, isWindow]) => ({
      kind: isWindow ? 'window' : 'wall',
      from: { x: Number(x) / 10, y: Number(y) / 10 },
      to: { x: Number(toX) / 10, y: Number(toY) / 10 },
    }),
  );
}
