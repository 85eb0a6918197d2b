import { clamp } from '@offcuff/rules';
import { boxAround, distance, type Box, type Point, type Segment, type Size } from './geometry';

/** A map cut into equal cells, so many across and so many down. */
export interface Raster extends Size {
  across: number;
  down: number;
}

/** The columns at which a row's runs of cells start and stop, in order. `[2, 5]` holds cells 2, 3 and 4. */
export type Row = readonly number[];

/** Some part of a map. An operation that changes nothing returns the same mask, and shares the rows that it left alone. */
export interface Mask {
  raster: Raster;
  rows: readonly Row[];
}

const NO_CELLS: Row = [];
const PAST_ALL = 2 ** 29;

export function rasterOf({ width, height }: Size, cell: number): Raster {
  return { width, height, across: Math.ceil(width / cell), down: Math.ceil(height / cell) };
}

export function evenMask(raster: Raster, filled: boolean): Mask {
  return { raster, rows: new Array<Row>(raster.down).fill(filled ? [0, raster.across] : NO_CELLS) };
}

export function isEmpty({ rows }: Mask): boolean {
  return rows.every(({ length }) => length === 0);
}

/** How many of a row's edges are at or before a column. The cell there is in a run if that is odd. */
function edgesUpTo(row: Row, column: number): number {
  let low = 0;
  for (let high = row.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((row[middle] ?? 0) > column) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The cell that a place is in, or the nearest. */
function cellAt(pixels: number, length: number, cells: number): number {
  return Math.max(0, Math.min(cells - 1, Math.floor((pixels * cells) / length))) | 0;
}

/** A point beyond the map counts as the nearest one on it. */
export function holds({ raster, rows }: Mask, { x, y }: Point): boolean {
  const row = rows[cellAt(y, raster.height, raster.down)] ?? NO_CELLS;
  return edgesUpTo(row, cellAt(x, raster.width, raster.across)) % 2 === 1;
}

/** A rectangle of a raster's cells, by its first and last columns and rows. */
export interface Cells {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function cellsUnder({ width, height, across, down }: Raster, box: Box): Cells {
  return {
    left: cellAt(box.x, width, across),
    top: cellAt(box.y, height, down),
    right: cellAt(box.x + box.width, width, across),
    bottom: cellAt(box.y + box.height, height, down),
  };
}

/** Whether a mask has any of these cells. */
export function touches({ rows }: Mask, { left, top, right, bottom }: Cells): boolean {
  for (let y = top; y <= bottom; y++) {
    const row = rows[y] ?? NO_CELLS;
    const passed = edgesUpTo(row, left);
    if (passed % 2 === 1 || (passed < row.length && (row[passed] ?? 0) <= right)) return true;
  }
  return false;
}

export function isSameRow(one: Row, other: Row | undefined): boolean {
  return one === other || (one.length === other?.length && one.every((edge, index) => edge === other[index]));
}

/** Which cells are kept when two masks are combined: those in the first alone, in the second alone, and in both. */
interface Operation {
  first: boolean;
  second: boolean;
  both: boolean;
}

const UNION: Operation = { first: true, second: true, both: true };
const INTERSECTION: Operation = { first: false, second: false, both: true };
const DIFFERENCE: Operation = { first: true, second: false, both: false };
const EITHER: Operation = { first: true, second: true, both: false };

/** A row is built here, and copied only if it turns out to be new. Mostly it does not. */
const scratch = new Int32Array(1 << 16);

/** Writes two rows combined in `scratch`, and returns the length. Most of the longer one is copied or skipped in bulk. */
function merge(long: Row, short: Row, keepsLong: boolean, keepsShort: boolean, keepsBoth: boolean): number {
  let length = 0;
  for (let i = 0, j = 0; ; j++) {
    const edge = j < short.length ? (short[j] ?? 0) : PAST_ALL;
    const wasInShort = (j & 1) === 1;
    // Up to the short row's next edge, the long row's edges either all count or all do not.
    if (wasInShort ? keepsBoth !== keepsShort : keepsLong)
      while (i < long.length && (long[i] ?? 0) < edge) scratch[length++] = long[i++] ?? 0;
    else while (i < long.length && (long[i] ?? 0) < edge) i++;
    if (j === short.length) return length;
    if (i < long.length && long[i] === edge) i++;
    const inLong = (i & 1) === 1;
    const isKept = wasInShort ? inLong && keepsLong : inLong ? keepsBoth : keepsShort;
    if (isKept !== ((length & 1) === 1)) scratch[length++] = edge;
  }
}

function combinedRow(one: Row, other: Row, { first, second, both }: Operation): Row {
  if (other.length === 0) return first || one.length === 0 ? one : other;
  if (one.length === 0) return second ? other : one;
  if (one === other) return both ? one : NO_CELLS;
  const length =
    one.length < other.length
      ? merge(other, one, second, first, both)
      : merge(one, other, first, second, both);
  if (length === 0) return NO_CELLS;
  let same = 0;
  if (length === one.length) while (same < length && one[same] === scratch[same]) same++;
  if (same === one.length) return one;
  const row = new Array<number>(length);
  for (let at = 0; at < length; at++) row[at] = scratch[at] ?? 0;
  return row;
}

function combined(one: Mask, other: Mask, operation: Operation): Mask {
  let rows: Row[] | undefined;
  let row = NO_CELLS;
  for (let y = 0; y < one.rows.length; y++) {
    const mine = one.rows[y] ?? NO_CELLS;
    const theirs = other.rows[y] ?? NO_CELLS;
    // Rooms are mostly straight, so a row is often the same as the one above.
    const repeats = y > 0 && mine === one.rows[y - 1] && theirs === other.rows[y - 1];
    if (!repeats) row = combinedRow(mine, theirs, operation);
    if (row !== mine) (rows ??= one.rows.slice())[y] = row;
  }
  return rows ? { raster: one.raster, rows } : one;
}

/** Masks that are combined must have equal rasters. */
export function union(one: Mask, other: Mask): Mask {
  return combined(one, other, UNION);
}

export function intersection(one: Mask, other: Mask): Mask {
  return combined(one, other, INTERSECTION);
}

export function difference(one: Mask, other: Mask): Mask {
  return combined(one, other, DIFFERENCE);
}

/** The cells that are in one mask or the other, but not both. */
export function toggled(one: Mask, other: Mask): Mask {
  return combined(one, other, EITHER);
}

/** The first cell whose centre is at or past a place. */
function cellFrom(pixels: number, length: number, cells: number): number {
  return Math.max(0, Math.min(cells, Math.ceil((pixels * cells) / length - 0.5))) | 0;
}

/** Calls `visit` with each row whose centre is between two heights, and the height of that centre. */
function forRows(
  { height, down }: Raster,
  one: number,
  other: number,
  visit: (row: number, y: number) => void,
): void {
  const end = cellFrom(Math.max(one, other), height, down);
  for (let row = cellFrom(Math.min(one, other), height, down); row < end; row++)
    visit(row, ((row + 0.5) * height) / down);
}

function crossingAt({ from, to }: Segment, y: number): number {
  return from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
}

/** Puts an edge in its place in a row, or takes it out if it is there, as two edges in one place enclose nothing. */
function toggle(row: number[], edge: number): void {
  let at = row.length;
  while (at > 0 && (row[at - 1] ?? 0) > edge) at--;
  if (at > 0 && row[at - 1] === edge) {
    for (; at < row.length; at++) row[at - 1] = row[at] ?? 0;
    row.pop();
  } else {
    for (let last = row.length; last > at; last--) row[last] = row[last - 1] ?? 0;
    row[at] = edge;
  }
}

/** Paints on a mask's rows in place. Each shape takes in the cells whose centres it holds. */
export class MaskPainter {
  private readonly rows: Row[];
  private readonly raster: Raster;

  constructor(start: Mask) {
    this.raster = start.raster;
    this.rows = [...start.rows];
  }

  get mask(): Mask {
    return { raster: this.raster, rows: this.rows };
  }

  /** By the even-odd rule. */
  polygon(corners: readonly Point[], fills = true): this {
    const { raster } = this;
    const { width, height, across, down } = raster;
    const crossings = new Array<number[] | undefined>(down);
    let from = corners.at(-1);
    for (const to of corners) {
      const side = { from: from ?? to, to };
      from = to;
      const end = cellFrom(Math.max(side.from.y, to.y), height, down);
      for (let row = cellFrom(Math.min(side.from.y, to.y), height, down); row < end; row++)
        toggle(
          (crossings[row] ??= []),
          cellFrom(crossingAt(side, ((row + 0.5) * height) / down), width, across),
        );
    }
    crossings.forEach((runs, row) => this.paint(row, runs ?? NO_CELLS, fills));
    return this;
  }

  /** Everything within `radius` of a segment, which for one of no length is a disc. */
  stroke({ from, to }: Segment, radius: number, fills = true): this {
    const { raster } = this;
    const ends = [from, to];
    const scale = radius / (distance(from, to) || 1);
    const sides = [scale, -scale].map((by): Segment => {
      const beside = ({ x, y }: Point): Point => ({
        x: x + by * (to.y - from.y),
        y: y - by * (to.x - from.x),
      });
      return { from: beside(from), to: beside(to) };
    });
    forRows(raster, Math.min(from.y, to.y) - radius, Math.max(from.y, to.y) + radius, (row, y) => {
      let [left, right] = [Infinity, -Infinity];
      const reach = (x: number, half: number): void => {
        left = Math.min(left, x - half);
        right = Math.max(right, x + half);
      };
      for (const end of ends)
        if (Math.abs(y - end.y) <= radius) reach(end.x, Math.sqrt(radius ** 2 - (y - end.y) ** 2));
      for (const side of sides) if (side.from.y > y !== side.to.y > y) reach(crossingAt(side, y), 0);
      const start = cellFrom(left, raster.width, raster.across);
      const end = cellFrom(right, raster.width, raster.across);
      if (start < end) this.paint(row, [start, end], fills);
    });
    return this;
  }

  private paint(y: number, runs: Row, fills: boolean): void {
    const row = combinedRow(this.rows[y] ?? NO_CELLS, runs, fills ? UNION : DIFFERENCE);
    const above = this.rows[y - 1];
    this.rows[y] = above && isSameRow(row, above) ? above : row;
  }
}

/** A row with the ends of its runs moved. Runs that vanish are left out, and those that meet are joined. */
function withEnds(row: Row, startOf: (edge: number) => number, endOf: (edge: number) => number): Row {
  const moved: number[] = [];
  for (let index = 0; index < row.length; index += 2) {
    const start = startOf(row[index] ?? 0) | 0;
    const end = endOf(row[index + 1] ?? 0) | 0;
    if (start >= end) continue;
    if (moved.length > 0 && start <= (moved[moved.length - 1] ?? 0)) moved[moved.length - 1] = end;
    else moved.push(start, end);
  }
  return moved;
}

function mappedRows(rows: readonly Row[], change: (row: Row) => Row): Row[] {
  let changed = NO_CELLS;
  return rows.map((row, y) => (row === rows[y - 1] ? changed : (changed = change(row))));
}

/** A mask that reaches two cells further all round. */
export function widened({ raster, rows }: Mask): Mask {
  const by = (cells: number): Row[] =>
    mappedRows(rows, (row) =>
      withEnds(
        row,
        (edge) => Math.max(0, edge - cells),
        (edge) => Math.min(raster.across, edge + cells),
      ),
    );
  const shifted = (from: Row[], down: number): Mask => ({
    raster,
    rows: from.map((_, y) => from[y + down] ?? NO_CELLS),
  });
  const [wide, narrow] = [by(2), by(1)];
  return [shifted(wide, -1), shifted(wide, 1), shifted(narrow, -2), shifted(narrow, 2)].reduce(union, {
    raster,
    rows: wide,
  });
}

/** The runs of a row that reach between two columns. */
function runsBetween(row: Row, left: number, right: number): Row {
  const [first, last] = [edgesUpTo(row, left), edgesUpTo(row, right)];
  return row.slice(first - (first % 2), last + (last % 2));
}

/**
 * The cells of another raster that a mask holds whole, along with `margin` cells all round. The map's edge is no
 * obstacle. Only those in a box of that raster's cells are given, counted from the box's own corner.
 */
export function rowsIn(mask: Mask, raster: Raster, margin: number, box: Box): Row[] {
  const from = mask.raster;
  const firstUnder = (y: number): number => Math.max(0, Math.floor(((y - margin) * from.down) / raster.down));
  const endUnder = (y: number): number => Math.ceil(((y + 1 + margin) * from.down) / raster.down);
  const inBox = (edge: number): number => clamp(edge - box.x, 0, box.width);
  const startOf = (edge: number): number =>
    inBox(edge === 0 ? 0 : Math.ceil((edge * raster.across) / from.across) + margin);
  const endOf = (edge: number): number =>
    inBox(edge >= from.across ? raster.across : Math.floor((edge * raster.across) / from.across) - margin);

  const top = firstUnder(box.y);
  const bottom = Math.min(raster.down, box.y + box.height);
  const left = (box.x * from.across) / raster.across;
  const right = ((box.x + box.width) * from.across) / raster.across;
  const scaled = mappedRows(mask.rows.slice(top, endUnder(bottom - 1)), (row) =>
    withEnds(runsBetween(row, left, right), startOf, endOf),
  );
  const rows: Row[] = [];
  let last = { first: 0, end: 0, row: NO_CELLS };
  for (let y = box.y; y < bottom; y++) {
    const first = firstUnder(y) - top;
    const end = endUnder(y) - top;
    // On a finer raster, many rows in turn lie over the same ones.
    if (first !== last.first || end !== last.end) {
      const row = scaled.slice(first, end).reduce((one, next) => combinedRow(one, next, INTERSECTION));
      last = { first, end, row };
    }
    rows.push(last.row);
  }
  return rows;
}

/** The whole of a mask on another raster, by the rule of `rowsIn`. */
export function resampled(mask: Mask, raster: Raster, margin = 0): Mask {
  const { across, down } = raster;
  const isSame = margin === 0 && mask.raster.across === across && mask.raster.down === down;
  return {
    raster,
    rows: isSame ? mask.rows : rowsIn(mask, raster, margin, { x: 0, y: 0, width: across, height: down }),
  };
}

/** The box around a mask, in the map's pixels. */
export function boxOf({ raster, rows }: Mask): Box | undefined {
  const top = rows.findIndex(({ length }) => length > 0);
  if (top < 0) return undefined;
  const filled = rows.filter(({ length }) => length > 0);
  const left = Math.min(...filled.map((row) => row[0] ?? 0));
  const right = Math.max(...filled.map((row) => row.at(-1) ?? 0));
  const bottom = rows.findLastIndex(({ length }) => length > 0) + 1;
  const inPixels = (x: number, y: number): Point => ({
    x: (x * raster.width) / raster.across,
    y: (y * raster.height) / raster.down,
  });
  return boxAround([inPixels(left, top), inPixels(right, bottom)]);
}
