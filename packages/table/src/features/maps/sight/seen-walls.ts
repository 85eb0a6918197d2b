import {
  boxAround,
  clipped,
  distance,
  distanceTo,
  offsetFrom,
  partsWhere,
  rounded,
  shareAlong,
  type Box,
  type Point,
  type Segment,
} from '../geometry';
import { boxOf, holds, type Mask } from '../mask';
import type { Barrier, Barriers } from './barriers';
import type { Explored } from './seen';

/** A block is this many of the mask's cells across. */
const BLOCK = 96;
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

function byPlace(one: Point, other: Point): number {
  return one.x - other.x || one.y - other.y;
}

/** The walls that a watcher knows of, as far as they face the ground that has been explored. */
export class SeenWalls {
  private readonly cell: number;

  /** `passesForWall` says which doors they take for walls. */
  constructor(
    private readonly barriers: Barriers,
    private readonly ground: Mask,
    private readonly passesForWall: (doorId: string | undefined) => boolean,
  ) {
    this.cell = cellOf(ground);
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
        const parts = this.partsIn({ x: column * side, y: row * side, width: side, height: side });
        if (parts.length > 0) walls[`${column},${row}`] = parts;
      }
    return walls;
  }

  private partsIn(block: Box): Explored['walls'][string] {
    // Looking a little past the block keeps a long wall's last short part from being taken for a stub.
    const around = boxAround([block, { x: block.x + block.width, y: block.y + block.height }], 2 * this.cell);
    const walls = new Set(
      this.barriers
        .bucketsIn(around)
        .flat()
        .filter((one) => this.isWall(one)),
    );
    const secret = [...walls].filter(({ kind }) => kind === 'door');
    const joined = secret.flatMap((door) => (walls.has(door) ? this.joinedUp(door, walls) : []));
    return [...joined, ...walls]
      .flatMap((wall) => {
        const near = clipped(wall, around);
        if (!near) return [];
        const shortest = Math.min(SHORTEST_PART * this.cell, distance(near.from, near.to));
        return partsWhere(near, this.cell, facing(this.ground, wall))
          .filter(({ from, to }) => distance(from, to) >= shortest)
          .flatMap((part) => clipped(part, block) ?? [])
          .map((part) => {
            // Which way a wall was drawn, and in what order, would tell of the rest of it.
            const ends = [rounded(part.from), rounded(part.to)] as const;
            const [from, to] = byPlace(...ends) <= 0 ? ends : [ends[1], ends[0]];
            return { kind: wall.kind === 'window' ? ('window' as const) : ('wall' as const), from, to };
          });
      })
      .sort((one, other) => byPlace(one.from, other.from) || byPlace(one.to, other.to));
  }

  private isWall({ kind, id, isSeam }: Barrier): boolean {
    return !isSeam && (kind !== 'door' || this.passesForWall(id));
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
