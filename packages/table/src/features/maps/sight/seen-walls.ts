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
interface Faced {
  wall: Barrier;
  near: Segment;
  reach: Cells;
  parts: string;
  /** All of it is faced, so no new ground can add to it. */
  isWhole: boolean;
}

interface Block {
  faced: Faced[];
  parts: string;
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
    const { raster } = added;
    const side = BLOCK * this.cell;
    const [columns, rows] = [Math.ceil(raster.across / BLOCK), Math.ceil(raster.down / BLOCK)];
    const walls = new Array<string>(columns * rows).fill('');
    for (let row = 0; row < rows; row++) {
      const strip = { x: 0, y: row * side, width: raster.width, height: side };
      const isNear = (box: Box): boolean => touches(added, cellsUnder(raster, grown(box, 4 * this.cell)));
      const isStripNear = isNear(strip);
      for (let column = 0; column < columns; column++) {
        const at = row * columns + column;
        const block = { x: column * side, y: strip.y, width: side, height: side };
        const parts = before[at] ?? '';
        walls[at] = isStripNear && isNear(block) ? this.partsIn(at, block, added, parts) : parts;
      }
    }
    return walls;
  }

  private partsIn(at: number, box: Box, added: Mask, before: string): string {
    const last = this.blocks.get(at);
    // It may have been for a command that was then refused, or from before what was explored was wiped.
    const block = last?.parts === before ? last : { faced: this.wallsIn(box), parts: '' };
    const ground = block === last ? added : this.ground;
    let hasChanged = false;
    for (const one of block.faced) {
      if (one.isWhole || !touches(ground, one.reach)) continue;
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
    return [...joined, ...walls].flatMap((wall) => {
      const near = isInBox(wall.from, around) && isInBox(wall.to, around) ? wall : clipped(wall, around);
      return near ? { wall, near, reach: reachOf(this.ground, near), parts: '', isWhole: false } : [];
    });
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
