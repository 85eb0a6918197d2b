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
import { boxOf, holds, touches, type Mask } from '../mask';
import type { Barrier, Barriers } from './barriers';
import { packedWall } from './packed-walls';
import type { Explored } from './seen';
import type { Watcher } from './watchers';

/** A block is this many of the mask's cells across. */
const BLOCK = 48;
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

function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** A wall within one block, the box in which ground can face it, and the parts of it that some does. */
interface Faced {
  wall: Barrier;
  near: Segment;
  reach: Box;
  parts: string;
}

interface Block {
  faced: Faced[];
  parts: string;
}

/** The walls that a watcher knows of, as far as they face the ground that has been explored. */
export class SeenWalls {
  private readonly cell: number;

  /** What each block's parts were last made of, so that only the walls beside new ground are looked at again. */
  private readonly blocks: Map<string, Block>;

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
      () => new Map<string, Block>(),
    );
  }

  /** Works out again the blocks that lie near some new ground. */
  near(added: Mask, before: Explored['walls']): Explored['walls'] {
    const box = boxOf(added);
    if (!box) return before;
    const side = BLOCK * this.cell;
    const blockAt = (pixels: number): number => Math.max(0, Math.floor(pixels / side));
    const margin = 4 * this.cell;
    const walls = { ...before };
    for (let row = blockAt(box.y - margin); row <= blockAt(box.y + box.height + margin); row++)
      for (let column = blockAt(box.x - margin); column <= blockAt(box.x + box.width + margin); column++) {
        const block = { x: column * side, y: row * side, width: side, height: side };
        if (!touches(added, grown(block, margin))) continue;
        const key = `${column},${row}`;
        const parts = this.partsIn(key, block, added, before[key]);
        if (parts.length > 0) walls[key] = parts;
      }
    return walls;
  }

  private partsIn(key: string, block: Box, added: Mask, before = ''): string {
    const last = this.blocks.get(key);
    // It may have been for a command that was then refused, or from before what was explored was wiped.
    const known = last?.parts === before ? last.faced : undefined;
    const faced = (known ?? this.wallsIn(block)).map((one) => {
      if (!touches(known ? added : this.ground, one.reach)) return one;
      const parts = this.partsOf(one, block);
      return parts === one.parts ? one : { wall: one.wall, near: one.near, reach: one.reach, parts };
    });
    if (known && faced.every((one, index) => one === known[index])) return before;
    // The order in which walls were drawn would tell of the rest of them.
    const parts = faced
      .map((one) => one.parts)
      .filter(Boolean)
      .sort()
      .join('');
    this.blocks.set(key, { faced, parts });
    return parts;
  }

  private wallsIn(block: Box): Faced[] {
    // Looking a little past the block keeps a long wall's last short part from being taken for a stub.
    const around = grown(block, 2 * this.cell);
    const walls = new Set<Barrier>();
    for (const bucket of this.barriers.bucketsIn(around))
      for (const one of bucket) if (this.isWall(one)) walls.add(one);
    const secret = [...walls].filter(({ kind }) => kind === 'door');
    const joined = secret.flatMap((door) => (walls.has(door) ? this.joinedUp(door, walls) : []));
    return [...joined, ...walls].flatMap((wall) => {
      const near = isInBox(wall.from, around) && isInBox(wall.to, around) ? wall : clipped(wall, around);
      return near ? { wall, near, reach: boxAround([near.from, near.to], 1.01 * this.cell), parts: '' } : [];
    });
  }

  private partsOf({ wall, near }: Faced, block: Box): string {
    const shortest = Math.min(SHORTEST_PART * this.cell, distance(near.from, near.to));
    const kind = wall.kind === 'window' ? 'window' : 'wall';
    const parts: string[] = [];
    for (const found of partsWhere(near, this.cell, facing(this.ground, wall))) {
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
        .flatMap((end) => this.barriers.bucketsIn(boxAround([end], this.cell)).flat())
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
