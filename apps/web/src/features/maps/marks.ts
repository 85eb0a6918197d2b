import { boxAround, isInBox, isNearPath, lineOf, type Mark, type Point } from '@offcuff/table';
import { getStroke } from 'perfect-freehand';

/** A label's height, and roughly a letter's width, in line weights. */
export const LETTER = { height: 5, width: 2.8 };

export function pathOf(points: readonly Point[], closed = false): string {
  return points.length === 0 ? '' : `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}${closed ? 'Z' : ''}`;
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
