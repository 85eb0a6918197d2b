import { boxAround, type Point } from '../geometry';
import { stops, type Barrier, type Layout } from './barriers';

/*
 * Sight is worked out in four quarters, facing right, down, left and up. Within one, a direction is its slope, from −1
 * to 1, and a wall's nearness (one over its depth) is a straight line in that slope. So what the eye meets is the
 * highest of some straight lines, and walls may cross or overlap with no special case.
 */

/** Between two slopes, the nearest wall so far. Its nearness is `base + rate * slope`. */
interface Span {
  start: number;
  end: number;
  base: number;
  rate: number;
}

const FACINGS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** Each wall is taken to be this much wider in slope, so that rounding cannot open a crack where two meet. */
const OVERLAP = 1e-9;

function nearness({ base, rate }: Span, slope: number): number {
  return base + rate * slope;
}

/** Spreading a span into a new one takes many times as long. */
function spanOf({ base, rate }: Span, start: number, end: number): Span {
  return { start, end, base, rate };
}

class Quarter {
  private readonly spans: Span[];

  constructor(
    private readonly eye: Point,
    private readonly facing: Point,
    range: number,
  ) {
    this.spans = [{ start: -1, end: 1, base: 1 / range, rate: 0 }];
  }

  /** Takes in the barriers a strip of buckets at a time, nearest first, and only where sight still gets that far. */
  look(layout: Layout): this {
    const { barriers } = layout;
    const { eye, facing } = this;
    const met = new Set<Barrier[]>();
    const along = eye.x * facing.x + eye.y * facing.y;
    for (
      let near = 0, far = barriers.side * (Math.floor(along / barriers.side) + 1) - along;
      ;
      near = far, far += barriers.side
    ) {
      const open = this.openBetween(near, far, barriers.side);
      if (open.length === 0) return this;
      const depth = (near + far) / 2;
      for (const { start, end } of open) {
        const box = boxAround([this.pointAt(depth, start), this.pointAt(depth, end)]);
        for (const bucket of barriers.bucketsIn(box)) {
          if (met.has(bucket)) continue;
          met.add(bucket);
          for (const barrier of bucket) if (stops(layout, barrier, 'sight')) this.add(barrier);
        }
      }
    }
  }

  corners(): Point[] {
    const corners: Point[] = [];
    for (const span of this.spans) {
      const { start, end } = span;
      if (end - start <= 10 * OVERLAP) continue;
      const [first, last] = [nearness(span, start), nearness(span, end)];
      corners.push(this.pointAt(1 / first, start / first), this.pointAt(1 / last, end / last));
    }
    return corners;
  }

  private pointAt(depth: number, aside: number): Point {
    const { eye, facing } = this;
    return { x: eye.x + depth * facing.x - aside * facing.y, y: eye.y + depth * facing.y + aside * facing.x };
  }

  /** How far to the side sight passes through a strip. Stretches that are less than `gap` apart count as one. */
  private openBetween(near: number, far: number, gap: number): { start: number; end: number }[] {
    const open: { start: number; end: number }[] = [];
    for (const span of this.spans) {
      const first = nearness(span, span.start) * near < 1;
      const last = nearness(span, span.end) * near < 1;
      if (!first && !last) continue;
      const reached = (1 / near - span.base) / span.rate;
      const low = first ? span.start : reached;
      const high = last ? span.end : reached;
      const start = Math.min(low * near, low * far);
      const end = Math.max(high * near, high * far);
      const previous = open[open.length - 1];
      if (previous && start - previous.end < gap) previous.end = Math.max(previous.end, end);
      else open.push({ start, end });
    }
    return open;
  }

  private add({ from, to }: Barrier): void {
    const { eye, facing } = this;
    // The ends are put in the order in which the slope rises.
    const turn = (from.x - eye.x) * (to.y - eye.y) - (from.y - eye.y) * (to.x - eye.x);
    const first = turn > 0 ? from : to;
    const last = turn > 0 ? to : from;
    const firstDepth = (first.x - eye.x) * facing.x + (first.y - eye.y) * facing.y;
    const lastDepth = (last.x - eye.x) * facing.x + (last.y - eye.y) * facing.y;
    if (turn === 0 || (firstDepth <= 0 && lastDepth <= 0)) return;
    const firstAside = (first.y - eye.y) * facing.x - (first.x - eye.x) * facing.y;
    const lastAside = (last.y - eye.y) * facing.x - (last.x - eye.x) * facing.y;
    const start = firstDepth > 0 ? firstAside / firstDepth : -Infinity;
    const end = lastDepth > 0 ? lastAside / lastDepth : Infinity;
    if (start >= 1 || end <= -1 || end - start < OVERLAP) return;
    const base = (lastAside - firstAside) / Math.abs(turn);
    const rate = (firstDepth - lastDepth) / Math.abs(turn);
    this.insert({ start: start - OVERLAP, end: end + OVERLAP, base, rate });
  }

  private firstEndingAfter(slope: number): number {
    let [low, high] = [0, this.spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.spans[middle]?.end ?? 1) > slope) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  private insert(wall: Span): void {
    const { spans } = this;
    for (let index = this.firstEndingAfter(wall.start); ; index++) {
      const old = spans[index];
      if (!old || old.start >= wall.end) return;
      let start = Math.max(old.start, wall.start);
      let end = Math.min(old.end, wall.end);
      const startLead = nearness(wall, start) - nearness(old, start);
      const endLead = nearness(wall, end) - nearness(old, end);
      if (startLead <= 0 && endLead <= 0) continue;
      const crossing = start + ((end - start) * startLead) / (startLead - endLead);
      if (startLead < 0) start = crossing;
      else if (endLead < 0) end = crossing;
      if (start >= end) continue;

      const previous = spans[index - 1];
      const parts: Span[] = [];
      if (old.start < start) parts.push(spanOf(old, old.start, start));
      if (parts.length === 0 && previous?.base === wall.base && previous.rate === wall.rate)
        previous.end = end;
      else parts.push(spanOf(wall, start, end));
      if (end < old.end) parts.push(spanOf(old, end, old.end));
      spans.splice(index, 1, ...parts);
      index += parts.length - 1;
    }
  }
}

/** The outline of all that is in line of sight from a point, and no further than `range` across or down. */
export function lineOfSight(layout: Layout, from: Point, range = Infinity): Point[] {
  const eye = layout.barriers.standpoint(from);
  const { width, height } = layout.barriers.size;
  const quarters = FACINGS.map((facing) =>
    new Quarter(eye, facing, Math.min(range, width + height)).look(layout).corners(),
  );
  // `flatMap` copies one corner at a time, and there can be thousands.
  return ([] as Point[]).concat(...quarters);
}
