import { clamp } from '@offcuff/rules';
import {
  boundsOf,
  boxAround,
  clipped,
  cornersOf,
  distance,
  distanceTo,
  nearestOn,
  offsetFrom,
  segmentsOf,
  type Box,
  type Point,
  type Segment,
  type Size,
} from '../geometry';

export interface Barrier extends Segment {
  kind: 'wall' | 'window' | 'furniture' | 'door';
  id?: string | undefined;
  /** It is the map's edge, or closes a gap. Nobody drew it, so nobody is shown it. */
  isSeam?: boolean;
}

/** A map's barriers, and the doors among them that stand open, by id. */
export interface Layout {
  barriers: Barriers;
  open: ReadonlyMap<string | undefined, Segment>;
}

export function stops({ open }: Layout, { kind, id }: Barrier, what: 'sight' | 'moves'): boolean {
  if (kind === 'door') return !open.has(id);
  return kind !== (what === 'sight' ? 'window' : 'furniture');
}

/** In pixels: only enough to allow for rounding. */
const TOUCHING = 1e-6;
/** No grid or drawn wall is likely to follow this slope. */
const NUDGE = { x: 0.0131, y: 0.0079, clearance: 0.001, tries: 20 };
const FAR = 2 ** 29;
const BARRIERS_A_BUCKET = 8;
/** An end that is near more walls than this is in a tangle that lets nothing through. */
const SEAMS_AN_END = 12;

/** The barriers that pass through one square of a map. */
class Bucket {
  readonly barriers: Barrier[] = [];
  readonly doors: Barrier[] = [];
  /** The ends of whatever always stops sight, as `x, y, x, y` for each. Sight reads numbers far sooner than points. */
  readonly opaque: number[] = [];
  /** The whole pixels between which the barriers lie. */
  private left = FAR;
  private top = FAR;
  private right = -FAR;
  private bottom = -FAR;

  add(barrier: Barrier): void {
    const { kind, from, to } = barrier;
    this.barriers.push(barrier);
    if (kind === 'door') this.doors.push(barrier);
    else if (kind !== 'window') this.opaque.push(from.x, from.y, to.x, to.y);
    this.left = Math.min(this.left, Math.floor(Math.min(from.x, to.x)) - 1);
    this.top = Math.min(this.top, Math.floor(Math.min(from.y, to.y)) - 1);
    this.right = Math.max(this.right, Math.ceil(Math.max(from.x, to.x)) + 1);
    this.bottom = Math.max(this.bottom, Math.ceil(Math.max(from.y, to.y)) + 1);
  }

  reaches({ x, y, width, height }: Box): boolean {
    return x <= this.right && y <= this.bottom && x + width >= this.left && y + height >= this.top;
  }
}

/** What stands in the way on a map, sorted into square buckets so that the near ones are quick to find. */
export class Barriers {
  /** A bucket's width, in pixels. */
  readonly side: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: Bucket[];

  /** Whatever lies off the map is left out, and gaps narrower than `gap` are closed. */
  constructor(
    readonly size: Size,
    drawn: readonly Barrier[],
    gap: number,
  ) {
    const { width, height } = size;
    this.side = Math.max(gap, Math.sqrt((width * height) / (1 + drawn.length / BARRIERS_A_BUCKET)));
    this.columns = Math.ceil(width / this.side);
    this.rows = Math.ceil(height / this.side);
    this.buckets = Array.from({ length: this.columns * this.rows }, () => new Bucket());

    const corners = cornersOf({ x: 0, y: 0 }, { x: width, y: height });
    const edges = segmentsOf([...corners, ...corners.slice(0, 1)]).map((edge): Barrier => ({
      kind: 'wall',
      id: undefined,
      ...edge,
      isSeam: true,
    }));
    const inside = drawn.flatMap(({ kind, id, from, to }) => {
      const part = clipped({ from, to }, boundsOf(size));
      return part ? { kind, id, from: part.from, to: part.to, isSeam: false } : [];
    });
    for (const barrier of [...edges, ...inside]) this.add(barrier);
    // A curve of short walls would otherwise be doubled four times over.
    for (const seam of inside.flatMap((barrier) => this.seamsOf(barrier, gap)))
      if (!this.has(seam)) this.add(seam);
  }

  /** The buckets that may have a barrier in a box. A barrier is in every bucket that it passes through. */
  bucketsIn(box: Box): Bucket[] {
    const found: Bucket[] = [];
    const [left, right] = [this.columnAt(box.x), this.columnAt(box.x + box.width)];
    for (let row = this.rowAt(box.y), last = this.rowAt(box.y + box.height); row <= last; row++)
      for (let column = left; column <= right; column++) {
        const bucket = this.bucketAt(column, row);
        if (bucket.reaches(box)) found.push(bucket);
      }
    return found;
  }

  /** Where a token or a light at this point is taken to be: a hair's breadth away, on the map, and on one side of every wall. */
  standpoint({ x, y }: Point): Point {
    const { width, height } = this.size;
    const point = { x: clamp(x, 0, width), y: clamp(y, 0, height) };
    const step = { x: x < width - 1 ? NUDGE.x : -NUDGE.x, y: y < height - 1 ? NUDGE.y : -NUDGE.y };
    for (let tries = 1; tries <= NUDGE.tries; tries++) {
      point.x += step.x;
      // Each step bends a little, so that no straight wall can lie under all of them.
      point.y += step.y * Math.sqrt(tries);
      const near = this.bucketsIn(boxAround([point], NUDGE.clearance));
      if (
        !near.some(({ barriers }) => barriers.some((barrier) => distanceTo(barrier, point) < NUDGE.clearance))
      )
        break;
    }
    return point;
  }

  /** Whether a path touches a barrier that `counts`. */
  crosses(path: Segment, counts: (barrier: Barrier) => boolean): boolean {
    const straddles = (one: Segment, { from, to }: Segment): boolean =>
      offsetFrom(one, from) * offsetFrom(one, to) <= 0;
    const touches = (barrier: Barrier): boolean =>
      (straddles(path, barrier) && straddles(barrier, path)) ||
      Math.min(distanceTo(path, barrier.from), distanceTo(path, barrier.to)) < TOUCHING;
    return this.bucketsAlong(path).some(({ barriers }) =>
      barriers.some((barrier) => counts(barrier) && touches(barrier)),
    );
  }

  private bucketAt(column: number, row: number): Bucket {
    return this.buckets[row * this.columns + column] ?? new Bucket();
  }

  private columnAt(x: number): number {
    return clamp(Math.floor(x / this.side), 0, this.columns - 1);
  }

  private rowAt(y: number): number {
    return clamp(Math.floor(y / this.side), 0, this.rows - 1);
  }

  private bucketsAlong({ from, to }: Segment): Bucket[] {
    const [left, right] = from.x <= to.x ? [from, to] : [to, from];
    const heightAt = (x: number): number =>
      x <= left.x
        ? left.y
        : x >= right.x
          ? right.y
          : left.y + ((x - left.x) * (right.y - left.y)) / (right.x - left.x);
    const found: Bucket[] = [];
    for (
      let column = this.columnAt(left.x - TOUCHING);
      column <= this.columnAt(right.x + TOUCHING);
      column++
    ) {
      const [one, other] = [
        heightAt(column * this.side - TOUCHING),
        heightAt((column + 1) * this.side + TOUCHING),
      ];
      const last = this.rowAt(Math.max(one, other) + TOUCHING);
      for (let row = this.rowAt(Math.min(one, other) - TOUCHING); row <= last; row++)
        found.push(this.bucketAt(column, row));
    }
    return found;
  }

  private add(barrier: Barrier): void {
    for (const bucket of this.bucketsAlong(barrier)) bucket.add(barrier);
  }

  /** Whether one of this kind already has these very ends. */
  private has({ kind, from, to }: Barrier): boolean {
    const joins = (one: Point, other: Point): boolean => distance(one, from) + distance(other, to) === 0;
    return this.bucketAt(this.columnAt(from.x), this.rowAt(from.y)).barriers.some(
      (one) => one.kind === kind && (joins(one.from, one.to) || joins(one.to, one.from)),
    );
  }

  /** Joins each end of a barrier to whatever it nearly touches. */
  private seamsOf(barrier: Barrier, gap: number): Barrier[] {
    return [barrier.from, barrier.to].flatMap((from) => {
      const seams: Barrier[] = [];
      let near = 0;
      for (const bucket of this.bucketsIn(boxAround([from], gap)))
        for (const other of bucket.barriers) {
          const to = nearestOn(other, from);
          if (Math.abs(to.x - from.x) > gap || Math.abs(to.y - from.y) > gap || distance(from, to) > gap)
            continue;
          // A seam stops no more than the weaker of the two that it joins.
          const weak = [barrier.kind, other.kind].find((kind) => kind === 'window' || kind === 'furniture');
          if (distance(from, to) > 0)
            seams.push({ kind: weak ?? 'wall', id: undefined, from, to, isSeam: true });
          if (++near > SEAMS_AN_END) return seams;
        }
      return seams;
    });
  }
}
