import { clamp } from '@offcuff/rules';
import { cached } from '../../../core/cached';
import {
  boxAround,
  clipped,
  distance,
  distanceTo,
  isInBox,
  offsetFrom,
  partsWhere,
  shareAlong,
  type Box,
  type Point,
  type Segment,
} from '../geometry';
import { cellsUnder, holds, touches, type Cells, type Mask } from '../mask';
import type { Barrier, Barriers } from './barriers';
import { packedWall } from './packed-walls';
import type { Explored } from './seen';
import type { Watcher } from './watchers';

/** A block is this many of the mask's cells across. */
const BLOCK = 24;
/** Ground this many cells outside a block can bear on the walls in it. */
const NEAR = 4;
/** In the mask's cells. A wall that only butts against the back of a seen one shows less than this. */
const SHORTEST_PART = 1.5;

function cellOf({ raster }: Mask): number {
  return Math.max(raster.width / raster.across, raster.height / raster.down);
}

/** Returns a test of whether a point of a wall or a door has some of a mask's ground beside it. */
export function facing(ground: Mask, { from, to }: Segment): (point: Point) => boolean {
  const scale = cellOf(ground) / distance(from, to);
  const [across, down] = [scale * (to.y - from.y), scale * (from.x - to.x)];
  return ({ x, y }) =>
    holds(ground, { x: x + across, y: y + down }) || holds(ground, { x: x - across, y: y - down });
}

/** The cells in which a mask's ground can face a wall or a door. */
export function reachOf(ground: Mask, { from, to }: Segment): Cells {
  return cellsUnder(ground.raster, boxAround([from, to], 1.01 * cellOf(ground)));
}

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** A wall as far as it is near one block, the cells that can face it, and the parts of it that some do. */
interface Faced extends Cells {
  wall: Barrier;
  near: Segment;
  parts: string;
  /** All of it is faced, so no new ground can add to it. */
  isWhole: boolean;
}

interface Block {
  faced: Faced[];
  parts: string;
}

function overlap(one: Cells, other: Cells): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom
  );
}

/** The blocks near a mask's cells, by their place in reading order, each with a rectangle around the cells near it. */
function blocksNear({ raster, rows }: Mask): Map<number, Cells> {
  const columns = Math.ceil(raster.across / BLOCK);
  const blockAt = (cell: number, cells: number): number => Math.floor(clamp(cell, 0, cells - 1) / BLOCK);
  const found = new Map<number, Cells>();
  rows.forEach((runs, y) => {
    for (let index = 0; index < runs.length; index += 2) {
      const left = runs[index] ?? 0;
      const right = (runs[index + 1] ?? 0) - 1;
      for (let row = blockAt(y - NEAR, raster.down); row <= blockAt(y + NEAR, raster.down); row++)
        for (
          let column = blockAt(left - NEAR, raster.across);
          column <= blockAt(right + NEAR, raster.across);
          column++
        ) {
          const cells = found.get(row * columns + column);
          if (!cells) found.set(row * columns + column, { left, top: y, right, bottom: y });
          else {
            cells.left = Math.min(cells.left, left);
            cells.right = Math.max(cells.right, right);
            cells.bottom = y;
          }
        }
    }
  });
  return found;
}

function byParts(one: Faced, other: Faced): number {
  return one.parts < other.parts ? -1 : Number(one.parts > other.parts);
}

/** The walls that a watcher knows of, as far as they face the ground that has been explored. */
export class SeenWalls {
  private readonly cell: number;

  /** What each block's parts were last made of, so that only the walls beside new ground are looked at again. */
  private readonly blocks: Map<number, Block>;

  /** `secretIds` are the doors that they take for walls. */
  constructor(
    private readonly barriers: Barriers,
    private readonly ground: Mask,
    watcher: Watcher,
    private readonly secretIds: ReadonlySet<string | undefined>,
  ) {
    this.cell = cellOf(ground);
    this.blocks = cached(
      barriers,
      `seen by ${watcher}`,
      [this.cell, ...secretIds],
      () => new Map<number, Block>(),
    );
  }

  /** Works out again the blocks that lie near some new ground. */
  near(added: Mask, before: Explored['walls']): Explored['walls'] {
    const { width, height, across, down } = added.raster;
    const columns = Math.ceil(across / BLOCK);
    const size = { width: (BLOCK * width) / across, height: (BLOCK * height) / down };
    const count = columns * Math.ceil(down / BLOCK);
    const walls = before.length === count ? [...before] : new Array<string>(count).fill('');
    for (const [at, cells] of blocksNear(added)) {
      const box = { x: (at % columns) * size.width, y: Math.floor(at / columns) * size.height, ...size };
      walls[at] = this.partsIn(at, box, added, cells, walls[at] ?? '');
    }
    return walls;
  }

  private partsIn(at: number, box: Box, added: Mask, cells: Cells, before: string): string {
    const last = this.blocks.get(at);
    // It may have been for a command that was then refused, or from before what was explored was wiped.
    const block = last?.parts === before ? last : { faced: this.wallsIn(box), parts: '' };
    const isNews = (one: Faced): boolean =>
      block === last ? !one.isWhole && overlap(one, cells) && touches(added, one) : touches(this.ground, one);
    let hasChanged = false;
    for (const one of block.faced) {
      if (!isNews(one)) continue;
      const found = partsWhere(one.near, this.cell, facing(this.ground, one.wall));
      const parts = this.textOf(one, found, box);
      hasChanged ||= parts !== one.parts;
      one.parts = parts;
      one.isWhole = found[0]?.from === one.near.from && found[0].to === one.near.to;
    }
    // The order in which walls were drawn would tell of the rest of them.
    if (hasChanged)
      block.parts = block.faced
        .sort(byParts)
        .map(({ parts }) => parts)
        .join('');
    this.blocks.set(at, block);
    return block.parts;
  }

  private wallsIn(block: Box): Faced[] {
    // Looking a little past the block keeps a long wall's last short part from being taken for a stub.
    const around = grown(block, 2 * this.cell);
    const walls = new Set<Barrier>();
    for (const bucket of this.barriers.bucketsIn(around))
      for (const one of bucket.barriers) if (this.isWall(one)) walls.add(one);
    const secret = [...walls].filter(({ kind }) => kind === 'door');
    const joined = secret.flatMap((door) => (walls.has(door) ? this.joinedUp(door, walls) : []));
    const faced: Faced[] = [];
    for (const wall of [...joined, ...walls]) {
      const near = isInBox(wall.from, around) && isInBox(wall.to, around) ? wall : clipped(wall, around);
      if (!near) continue;
      const { left, top, right, bottom } = reachOf(this.ground, near);
      faced.push({ left, top, right, bottom, wall, near, parts: '', isWhole: false });
    }
    return faced;
  }

  private textOf({ wall, near }: Faced, faced: Segment[], block: Box): string {
    const shortest = Math.min(SHORTEST_PART * this.cell, distance(near.from, near.to));
    const kind = wall.kind === 'window' ? 'window' : 'wall';
    const parts: string[] = [];
    for (const found of faced) {
      if (distance(found.from, found.to) < shortest) continue;
      const part = isInBox(found.from, block) && isInBox(found.to, block) ? found : clipped(found, block);
      if (part) parts.push(packedWall({ kind, from: part.from, to: part.to }));
    }
    return parts.sort().join('');
  }

  private isWall({ kind, id, isSeam }: Barrier): boolean {
    return !isSeam && (kind !== 'door' || this.secretIds.has(id));
  }

  /** A secret door and the walls in line with it as one wall, with no joints to give it away. They are taken out of `walls`. */
  private joinedUp(door: Barrier, walls: Set<Barrier>): Barrier {
    const whole: Barrier = { kind: 'wall', from: door.from, to: door.to };
    const continues = (wall: Barrier): boolean =>
      wall.kind !== 'window' &&
      Math.max(Math.abs(offsetFrom(door, wall.from)), Math.abs(offsetFrom(door, wall.to))) < this.cell / 4 &&
      Math.min(distanceTo(wall, whole.from), distanceTo(wall, whole.to)) <= this.cell;
    const inLine = (): Barrier[] =>
      [whole.from, whole.to]
        .flatMap((end) => this.barriers.bucketsIn(boxAround([end], this.cell)))
        .flatMap(({ barriers }) => barriers)
        .filter((wall) => walls.has(wall) && continues(wall));
    for (let next = [door]; next.length > 0; next = inLine())
      for (const wall of next) {
        walls.delete(wall);
        for (const end of [wall.from, wall.to]) {
          if (shareAlong(whole, end) < 0) whole.from = end;
          if (shareAlong(whole, end) > 1) whole.to = end;
        }
      }
    return whole;
  }
}
