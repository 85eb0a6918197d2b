import { boxAround, distance, isInBox, isNearPath, type Box, type Mark, type Point } from '@offcuff/table';
import { getStroke } from 'perfect-freehand';

const ELLIPSE_POINTS = 48;
const HEAD = { angle: 0.45, weights: 5 };
/** A label's height, and roughly a letter's width, in line weights. */
export const LETTER = { height: 5, width: 2.8 };

export function pathOf(points: readonly Point[], closed = false): string {
  return points.length === 0 ? '' : `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${closed ? 'Z' : ''}`;
}

export function cornersOf(from: Point, to: Point): Point[] {
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
}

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
function lineOf({ kind, points, weight }: Mark): Point[] {
  const [from, to] = points;
  if (kind === 'pen' || !from || !to) return points;
  if (kind === 'arrow') return arrow(from, to, weight);
  return kind === 'ellipse' ? ellipse(boxAround(points)) : [...cornersOf(from, to), from];
}

/** SVG path data for any mark but a label. Ink is an outline to fill, and a shape is a line to stroke. */
export function shapeOf(mark: Mark): { data: string; filled: boolean } {
  if (mark.kind !== 'pen') return { data: pathOf(lineOf(mark)), filled: false };
  const outline = getStroke(mark.points, {
    size: mark.weight * 1.4,
    thinning: 0.3,
    streamline: 0.2,
    last: true,
  });
  return {
    data: pathOf(
      outline.map(([x, y]) => ({ x, y })),
      true,
    ),
    filled: true,
  };
}

export function touches(mark: Mark, at: Point, reach: number): boolean {
  if (mark.kind !== 'text') return isNearPath(at, lineOf(mark), reach + mark.weight);
  const { x, y } = boxAround(mark.points);
  const width = mark.text.length * LETTER.width * mark.weight + 2 * reach;
  const height = LETTER.height * mark.weight + 2 * reach;
  return isInBox(at, { x: x - width / 2, y: y - height / 2, width, height });
}
