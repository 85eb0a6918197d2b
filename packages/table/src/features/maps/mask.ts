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

/** A point beyond the map counts as the nearest one on it. */
export function holds({ raster, rows }: Mask, { x, y }: Point): boolean {
  const { width, height, across, down } = raster;
  const row = rows[clamp(Math.floor((y * down) / height), 0, down - 1)] ?? NO_CELLS;
  const column = clamp(Math.floor((x * across) / width), 0, across - 1);
  let passed = 0;
  while ((row[passed] ?? Infinity) <= column) passed++;
  return passed % 2 === 1;
}

/** Whether a mask has any cell in a box of the map's pixels. */
export function touches({ raster, rows }: Mask, { x, y, width, height }: Box): boolean {
  const left = Math.floor((x * raster.across) / raster.width);
  const right = ((x + width) * raster.across) / raster.width;
  const last = Math.min(raster.down - 1, ((y + height) * raster.down) / raster.height);
  for (let at = Math.max(0, Math.floor((y * raster.down) / raster.height)); at <= last; at++) {
    const row = rows[at] ?? NO_CELLS;
    for (let index = 0; index < row.length && (row[index] ?? 0) <= right; index += 2)
      if ((row[index + 1] ?? 0) > left) return true;
  }
  return false;
}

export function isSameRow(one: Row, other: Row | undefined): boolean {
  return one === other || (one.length === other?.length && one.every((edge, index) => edge === other[index]));
}

type Operation = 'union' | 'intersection' | 'difference';

/** A row is built here, and copied only if it turns out to be new. Mostly it does not. */
const scratch = new Int32Array(1 << 16);

function combinedRow(one: Row, other: Row, operation: Operation): Row {
  if (other.length === 0) return operation === 'intersection' && one.length > 0 ? other : one;
  if (one.length === 0) return operation === 'union' ? other : one;
  let length = 0;
  let isSame = true;
  for (let i = 0, j = 0; i < one.length || j < other.length;) {
    // Reading past the end of an array is slow, and this is the innermost loop of sight.
    const edge = Math.min(
      i < one.length ? (one[i] ?? 0) : PAST_ALL,
      j < other.length ? (other[j] ?? 0) : PAST_ALL,
    );
    while (i < one.length && one[i] === edge) i++;
    while (j < other.length && other[j] === edge) j++;
    const inOne = i % 2 === 1;
    const inOther = j % 2 === 1;
    const inside =
      operation === 'union' ? inOne || inOther : inOne && inOther === (operation === 'intersection');
    if (inside === (length % 2 === 1)) continue;
    isSame &&= length < one.length && one[length] === edge;
    scratch[length++] = edge;
  }
  if (isSame && length === one.length) return one;
  const row = new Array<number>(length);
  for (let at = 0; at < length; at++) row[at] = scratch[at] ?? 0;
  return row;
}

function combined(one: Mask, other: Mask, operation: Operation): Mask {
  let rows: Row[] | undefined;
  let row = NO_CELLS;
  one.rows.forEach((mine, y) => {
    const theirs = other.rows[y] ?? NO_CELLS;
    // Rooms are mostly straight, so a row is often the same as the one above.
    const repeats = y > 0 && mine === one.rows[y - 1] && theirs === other.rows[y - 1];
    if (!repeats) row = combinedRow(mine, theirs, operation);
    if (row !== mine) (rows ??= [...one.rows])[y] = row;
  });
  return rows ? { raster: one.raster, rows } : one;
}

/** Masks that are combined must have equal rasters. */
export function union(one: Mask, other: Mask): Mask {
  return combined(one, other, 'union');
}

export function intersection(one: Mask, other: Mask): Mask {
  return combined(one, other, 'intersection');
}

export function difference(one: Mask, other: Mask): Mask {
  return combined(one, other, 'difference');
}

/** The first cell whose centre is at or past a place. */
function cellFrom(pixels: number, length: number, cells: number): number {
  return clamp(Math.ceil((pixels * cells) / length - 0.5), 0, cells) + 0;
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
    const scale = radius / (distance(from, to) || 1);
    const sides = [scale, -scale].map((by): Segment => {
      const beside = ({ x, y }: Point): Point => ({
        x: x + by * (to.y - from.y),
        y: y - by * (to.x - from.x),
      });
      return { from: beside(from), to: beside(to) };
    });
    forRows(raster, Math.min(from.y, to.y) - radius, Math.max(from.y, to.y) + radius, (row, y) => {
      const xs: number[] = [];
      for (const end of [from, to]) {
        const half = Math.sqrt(radius ** 2 - (y - end.y) ** 2);
        if (half >= 0) xs.push(end.x - half, end.x + half);
      }
      for (const side of sides) if (side.from.y > y !== side.to.y > y) xs.push(crossingAt(side, y));
      const start = cellFrom(Math.min(...xs), raster.width, raster.across);
      const end = cellFrom(Math.max(...xs), raster.width, raster.across);
      if (start < end) this.paint(row, [start, end], fills);
    });
    return this;
  }

  private paint(y: number, runs: Row, fills: boolean): void {
    const row = combinedRow(this.rows[y] ?? NO_CELLS, runs, fills ? 'union' : 'difference');
    const above = this.rows[y - 1];
    this.rows[y] = above && isSameRow(row, above) ? above : row;
  }
}

/** A row with the ends of its runs moved. Runs that vanish are left out, and those that meet are joined. */
function withEnds(row: Row, startOf: (edge: number) => number, endOf: (edge: number) => number): Row {
  const moved: number[] = [];
  for (let index = 0; index < row.length; index += 2) {
    const [start, end] = [startOf(row[index] ?? 0), endOf(row[index + 1] ?? 0)];
    if (start >= end) continue;
    if (start <= (moved.at(-1) ?? -1)) moved[moved.length - 1] = end;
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

/** The cells of another raster that a mask holds whole, along with `margin` cells all round. The map's edge is no obstacle. */
export function resampled(mask: Mask, raster: Raster, margin = 0): Mask {
  const from = mask.raster;
  if (margin === 0 && from.across === raster.across && from.down === raster.down)
    return { raster, rows: mask.rows };
  const scaled = mappedRows(mask.rows, (row) =>
    withEnds(
      row,
      (edge) => (edge === 0 ? 0 : Math.ceil((edge * raster.across) / from.across) + margin),
      (edge) =>
        edge >= from.across ? raster.across : Math.floor((edge * raster.across) / from.across) - margin,
    ),
  );
  const rows: Row[] = [];
  let last = { first: 0, end: 0, row: NO_CELLS };
  for (let y = 0; y < raster.down; y++) {
    const first = Math.max(0, Math.floor(((y - margin) * from.down) / raster.down));
    const end = Math.ceil(((y + 1 + margin) * from.down) / raster.down);
    // On a finer raster, many rows in turn lie over the same ones.
    if (first !== last.first || end !== last.end) {
      const over = scaled.slice(first, end);
      last = {
        first,
        end,
        row: over.reduce((row, next) => (row === next ? row : combinedRow(row, next, 'intersection'))),
      };
    }
    rows.push(last.row);
  }
  return { raster, rows };
}

/** The rows of a box of cells, counted from the box's own corner. */
export function rowsIn({ rows }: Mask, { x, y, width, height }: Box): Row[] {
  const inside = (edge: number): number => clamp(edge - x, 0, width);
  return mappedRows(rows.slice(y, y + height), (row) => withEnds(row, inside, inside));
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
