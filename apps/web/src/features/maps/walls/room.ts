import { LIMITS, sum } from '@offcuff/rules';
import {
  cornersOf,
  distance,
  isNearPath,
  pointAlong,
  rounded,
  segmentsOf,
  type Gridded,
  type Mask,
  type Point,
  type Segment,
} from '@offcuff/table';
import { outlineOf } from '../painting/outline';

/** The plan is drawn with this many dots to a cell, unless that would make it more than `most` dots long. */
const DOTS = { aCell: 24, most: 2_048 };
/** In cells. Walls are drawn twice this thick, which closes the gaps that are narrower. */
const HALF_WALL = 1 / 8;
/** In cells: how far a room reaches past the middle of its walls. */
const INTO_WALLS = 1 / 6;
/** In square cells. A hole in a room that is smaller, and has no door, is a pillar. */
const LARGEST_PILLAR = 1.5;
/** In dots. An outline is simplified by the first of these that leaves it few enough corners. */
const TOLERANCES = [0.6, 1.5, 3];
const [GROUND, WALL, ROOM] = [0, 1, 2];

class Dots {
  readonly values: Uint8Array;

  constructor(
    readonly across: number,
    readonly down: number,
  ) {
    this.values = new Uint8Array(across * down);
  }

  disc(x: number, y: number, radius: number, value: number): void {
    for (let row = Math.max(0, Math.ceil(y - radius - 0.5)); row <= y + radius - 0.5; row++) {
      const half = Math.sqrt(Math.max(0, radius ** 2 - (row + 0.5 - y) ** 2));
      const start = Math.max(0, Math.ceil(x - half - 0.5));
      const end = Math.min(this.across, Math.floor(x + half + 0.5));
      if (start < end) this.values.fill(value, row * this.across + start, row * this.across + end);
    }
  }

  /** Marks the ground that can be reached from a dot, and returns the dots of it that touch a wall. */
  flood(start: number): number[] {
    const { values, across } = this;
    const [waiting, edge, steps] = [[start], new Array<number>(), [-1, 1, -across, across]];
    values[start] = ROOM;
    for (let dot = waiting.pop(); dot !== undefined; dot = waiting.pop())
      for (const step of steps) {
        if (values[dot + step] === WALL && edge.at(-1) !== dot) edge.push(dot);
        if (values[dot + step] !== GROUND) continue;
        values[dot + step] = ROOM;
        waiting.push(dot + step);
      }
    return edge;
  }

  room(): Mask {
    const { values, across, down } = this;
    const rows = Array.from({ length: down }, (_, y) => {
      const edges: number[] = [];
      for (let x = 0; x <= across; x++)
        if ((x < across && values[y * across + x] === ROOM) !== (edges.length % 2 === 1)) edges.push(x);
      return edges;
    });
    return { raster: { width: across, height: down, across, down }, rows };
  }
}

function areaOf(ring: readonly Point[]): number {
  return Math.abs(sum(segmentsOf(ring).map(({ from, to }) => from.x * to.y - to.x * from.y))) / 2;
}

/**
 * One polygon that leaves out its holes by the even-odd rule. Each is joined straight up to the nearest edge, because
 * a join counts as part of the polygon, and so must not cross another room. A ring ends where it starts.
 */
function joined(outer: Point[], holes: Point[][]): Point[] {
  const fromTop = holes.map((hole) => {
    const ys = hole.map(({ y }) => y);
    const top = ys.indexOf(Math.min(...ys));
    return [...hole.slice(top, -1), ...hole.slice(0, top + 1)] as [Point, ...Point[]];
  });
  let ring = outer;
  for (const hole of fromTop.sort(([one], [other]) => one.y - other.y)) {
    const [{ x, y }] = hole;
    let join = { index: 0, y: -Infinity };
    for (const [index, { from, to }] of segmentsOf(ring).entries()) {
      const crossing = from.y + ((x - from.x) * (to.y - from.y)) / (to.x - from.x);
      if (from.x > x !== to.x > x && crossing <= y && crossing > join.y)
        join = { index: index + 1, y: crossing };
    }
    if (join.index > 0) ring = ring.toSpliced(join.index, 0, { x, y: join.y }, ...hole, { x, y: join.y });
  }
  return ring;
}

/** The outline of the room around a point, with every door shut. The same room always has the same outline. */
export function roomAt(
  map: Gridded,
  walls: readonly Segment[],
  doors: readonly Segment[],
  at: Point,
): Point[] | 'wall' | 'too-intricate' {
  const dot = Math.max(map.grid.size / DOTS.aCell, Math.max(map.width, map.height) / DOTS.most);
  const cell = map.grid.size / dot;
  const halfWall = Math.max(1, HALF_WALL * cell);
  const reach = halfWall + INTO_WALLS * cell;
  // The map's edge is a wall like any other, so there must be room to reach past it.
  const margin = Math.ceil(reach) + 1;
  const toDots = ({ x, y }: Point): Point => ({ x: x / dot + margin, y: y / dot + margin });
  const dots = new Dots(Math.ceil(map.width / dot) + 2 * margin, Math.ceil(map.height / dot) + 2 * margin);

  const corners = cornersOf({ x: 0, y: 0 }, { x: map.width, y: map.height });
  for (const wall of [...segmentsOf([...corners, { x: 0, y: 0 }]), ...walls, ...doors]) {
    const steps = Math.ceil(distance(wall.from, wall.to) / dot) || 1;
    for (let step = 0; step <= steps; step++) {
      const { x, y } = toDots(pointAlong(wall, step / steps));
      dots.disc(x, y, halfWall, WALL);
    }
  }
  const start = Math.floor(toDots(at).y) * dots.across + Math.floor(toDots(at).x);
  if (dots.values[start] !== GROUND) return 'wall';
  for (const edge of dots.flood(start))
    dots.disc((edge % dots.across) + 0.5, Math.floor(edge / dots.across) + 0.5, reach + 0.25, ROOM);

  const room = dots.room();
  const toPixels = ({ x, y }: Point): Point => rounded({ x: (x - margin) * dot, y: (y - margin) * dot });
  const isInnerRoom = (hole: Point[]): boolean =>
    areaOf(hole) > LARGEST_PILLAR * map.grid.size ** 2 ||
    doors.some((door) => isNearPath(pointAlong(door, 0.5), hole, reach * dot));
  for (const tolerance of TOLERANCES) {
    const [outer = [], ...holes] = outlineOf(room, tolerance)
      .map((ring) => [...ring, ...ring.slice(0, 1)].map(toPixels))
      .sort((one, other) => areaOf(other) - areaOf(one));
    const inner = holes.filter(isInnerRoom);
    if (sum([outer, ...inner].map(({ length }) => length + 2)) <= LIMITS.stage.shapePoints)
      return joined(outer, inner);
  }
  return 'too-intricate';
}
