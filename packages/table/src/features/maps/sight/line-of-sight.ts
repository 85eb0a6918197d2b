import { boxAround, type Point } from '../geometry';
import { stops, type Layout } from './barriers';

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
/** In pixels. A strip is taken to be this much thinner, so that it lies in one line of buckets. */
const INSET = 1e-7;

function nearness({ base, rate }: Span, slope: number): number {
  return base + rate * slope;
}

/** Spreading a span into a new one takes many times as long. */
function spanOf({ base, rate }: Span, start: number, end: number): Span {
  return { start, end, base, rate };
}

class Quarter {
  private readonly spans: Span[];
  /** Outside these slopes, sight has already been stopped. */
  private lowest = -1;
  private highest = 1;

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
    const met = new Set<object>();
    const along = eye.x * facing.x + eye.y * facing.y;
    for (
      let near = 0, far = barriers.side * (Math.floor(along / barriers.side) + 1) - along;
      ;
      near = far, far += barriers.side
    ) {
      const open = this.openBetween(near, far, barriers.side);
      if (open.length === 0) return this;
      for (const { start, end } of open) {
        const box = boxAround([this.pointAt(near + INSET, start), this.pointAt(far - INSET, end)]);
        for (const bucket of barriers.bucketsIn(box)) {
          if (met.has(bucket)) continue;
          met.add(bucket);
          for (let at = 0; at < bucket.opaque.length; at += 4) this.add(bucket.opaque, at);
          for (const door of bucket.doors)
            if (stops(layout, door, 'sight')) this.add([door.from.x, door.from.y, door.to.x, door.to.y], 0);
        }
      }
    }
  }

  corners(): Point[] {
    const corners: Point[] = [];
    for (const span of this.spans) {
      const { start, end } = span;
      if (end - start <= 10 * OVERLAP) continue;
      const first = nearness(span, start);
      const last = nearness(span, end);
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
    const { spans, lowest, highest } = this;
    for (let index = this.firstEndingAfter(lowest); index < spans.length; index++) {
      const span = spans[index];
      if (!span || span.start >= highest) break;
      const first = nearness(span, span.start) * near < 1;
      const last = nearness(span, span.end) * near < 1;
      if (!first && !last) continue;
      if (open.length === 0) this.lowest = span.start;
      this.highest = span.end;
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

  /** Takes in the barrier whose ends are the four numbers from `at`. */
  private add(ends: readonly number[], at: number): void {
    const { eye, facing } = this;
    const x = (ends[at] ?? 0) - eye.x;
    const y = (ends[at + 1] ?? 0) - eye.y;
    const toX = (ends[at + 2] ?? 0) - eye.x;
    const toY = (ends[at + 3] ?? 0) - eye.y;
    // The ends are put in the order in which the slope rises.
    const turn = x * toY - y * toX;
    const firstX = turn > 0 ? x : toX;
    const firstY = turn > 0 ? y : toY;
    const lastX = turn > 0 ? toX : x;
    const lastY = turn > 0 ? toY : y;
    const firstDepth = firstX * facing.x + firstY * facing.y;
    const lastDepth = lastX * facing.x + lastY * facing.y;
    if (turn === 0 || (firstDepth <= 0 && lastDepth <= 0)) return;
    const firstAside = firstY * facing.x - firstX * facing.y;
    const lastAside = lastY * facing.x - lastX * facing.y;
    const start = firstDepth > 0 ? firstAside / firstDepth : -Infinity;
    const end = lastDepth > 0 ? lastAside / lastDepth : Infinity;
    if (start >= this.highest || end <= this.lowest || end - start < OVERLAP) return;
    const base = (lastAside - firstAside) / Math.abs(turn);
    const rate = (firstDepth - lastDepth) / Math.abs(turn);
    this.insert({ start: start - OVERLAP, end: end + OVERLAP, base, rate });
  }

  private firstEndingAfter(slope: number): number {
    let low = 0;
    let high = this.spans.length;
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

      if (end < old.end) spans.splice(index + 1, 0, spanOf(old, end, old.end));
      const previous = index > 0 ? spans[index - 1] : undefined;
      if (old.start < start) {
        old.end = start;
        spans.splice(++index, 0, spanOf(wall, start, end));
      } else if (previous?.base === wall.base && previous.rate === wall.rate) {
        previous.end = end;
        spans.splice(index--, 1);
      } else spans[index] = spanOf(wall, start, end);
      if (end >= wall.end) return;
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
