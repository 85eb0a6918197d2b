import type { Mark } from './fields';
import { boxAround, cornersOf, distance, type Box, type Point } from './geometry';

const ELLIPSE_POINTS = 48;
const HEAD = { angle: 0.45, weights: 5 };

function arrow(from: Point, to: Point, weight: number): Point[] {
  const back = Math.atan2(from.y - to.y, from.x - to.x);
  const length = Math.min(distance(from, to), weight * HEAD.weights);
  const barb = (turn: number): Point => ({
    x: to.x + length * Math.cos(back + turn),
    y: to.y + length * Math.sin(back + turn),
  });
  return [from, to, barb(HEAD.angle), to, barb(-HEAD.angle)];
}

function ellipse({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: ELLIPSE_POINTS + 1 }, (_, index) => {
    const angle = (2 * Math.PI * index) / ELLIPSE_POINTS;
    return { x: x + (width / 2) * (1 + Math.cos(angle)), y: y + (height / 2) * (1 + Math.sin(angle)) };
  });
}

/** The line that a mark follows. */
export function lineOf({ kind, points, weight }: Mark): Point[] {
  const [from, to] = points;
  if (kind === 'pen' || !from || !to) return points;
  if (kind === 'arrow') return arrow(from, to, weight);
  return kind === 'ellipse' ? ellipse(boxAround(points)) : [...cornersOf(from, to), from];
}
