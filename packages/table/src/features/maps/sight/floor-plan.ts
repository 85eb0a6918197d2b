import { refuse } from '@offcuff/rules';
import {
  boundsOf,
  clipped,
  distance,
  distanceTo,
  isInBox,
  offsetFrom,
  pointAlong,
  segmentsOf,
  shareAlong,
  type Point,
  type Segment,
} from '../geometry';
import { WIDEST_GAP, type Gridded } from './in-sight';
import type { Door, Light, Wall } from './walls';

export type WallKind = Wall['kind'] | 'door' | 'secret-door';

/** A window or a door cuts the walls under it, which costs a look at every wall. */
const MOST_OPENINGS = 100;

/** The list itself if an edit has left it as it was, so that nothing is worked out from it again. */
function unlessSame<One>(before: One[], after: One[]): One[] {
  return after.length === before.length && after.every((one, index) => one === before[index])
    ? before
    : after;
}

/** One command's changes to a map's walls, doors and lights. The GM's browser makes them too, to show them at once. */
export class FloorPlan {
  walls: Wall[];
  lights: Light[];

  constructor(
    private readonly map: Gridded & { sceneId: string },
    built: { walls: Wall[]; lights: Light[] },
    public doors: Door[],
    private readonly newId: (what: 'wall' | 'door' | 'light') => string,
  ) {
    this.walls = built.walls;
    this.lights = built.lights;
  }

  add(kind: WallKind, segments: readonly Segment[]): void {
    const parts = this.onMap(segments);
    if (kind !== 'wall' && parts.length > MOST_OPENINGS)
      refuse(`At most ${MOST_OPENINGS} doors or windows can be made at once.`, 'limit');
    if (kind !== 'wall') for (const opening of parts) this.cut(opening);
    if (kind === 'wall' || kind === 'window') this.setWalls([...this.walls, ...this.newWalls(kind, parts)]);
    else {
      const door = {
        type: 'door',
        sceneId: this.map.sceneId,
        state: 'closed',
        secret: kind === 'secret-door',
      } as const;
      this.doors = [...this.doors, ...parts.map((part) => ({ id: this.newId('door'), ...door, ...part }))];
    }
  }

  /** Takes walls and doors away, and returns them. */
  remove(ids: readonly string[]): Segment[] {
    const chosen = new Set(ids);
    const gone = [...this.walls, ...this.doors].filter(({ id }) => chosen.has(id));
    if (gone.length < chosen.size) refuse('That wall is no longer on the map.', 'not-found');
    this.doors = this.doors.filter(({ id }) => !chosen.has(id));
    this.setWalls(this.walls.filter(({ id }) => !chosen.has(id)));
    return gone.map(({ from, to }) => ({ from, to }));
  }

  setKind(ids: readonly string[], kind: WallKind): void {
    const rebuilt = new Set(ids);
    // A door that only becomes secret, or stops being so, is still the same door, and as open or as locked.
    if (kind.endsWith('door'))
      this.doors = this.doors.map((door) =>
        rebuilt.delete(door.id) ? { ...door, secret: kind === 'secret-door' } : door,
      );
    this.add(kind, this.remove([...rebuilt]));
  }

  move(ids: readonly string[], by: Point): void {
    const chosen = new Set(ids);
    this.moveEnds((end, id) => (chosen.has(id) ? { x: end.x + by.x, y: end.y + by.y } : end));
  }

  moveCorner(from: Point, to: Point): void {
    this.moveEnds((end) => (isSameCorner(end, from) ? to : end));
  }

  split(wallId: string, at: Point): void {
    const { kind, from, to } =
      this.walls.find(({ id }) => id === wallId) ?? refuse('That wall is no longer on the map.', 'not-found');
    const halves = this.newWalls(kind, segmentsOf([from, at, to]));
    this.setWalls(this.walls.flatMap((wall) => (wall.id === wallId ? halves : wall)));
  }

  addLight({ x, y, range }: Omit<Light, 'id'>): void {
    this.lights = [...this.lights, this.standing({ id: this.newId('light'), x, y, range })];
  }

  setLight(id: string, wanted: { [Key in 'x' | 'y' | 'range']?: number | undefined }): void {
    const light = this.light(id);
    const { x = light.x, y = light.y, range = light.range } = wanted;
    this.lights = this.lights.map((one) => (one === light ? this.standing({ id, x, y, range }) : one));
  }

  removeLight(id: string): void {
    const light = this.light(id);
    this.lights = this.lights.filter((one) => one !== light);
  }

  private light(lightId: string): Light {
    return (
      this.lights.find(({ id }) => id === lightId) ??
      refuse('That light is no longer on the map.', 'not-found')
    );
  }

  private standing(light: Light): Light {
    return isInBox(light, boundsOf(this.map)) ? light : refuse('A light must be on the map.');
  }

  private onMap(segments: readonly Segment[]): Segment[] {
    return segments.flatMap((one) => clipped(one, boundsOf(this.map)) ?? []);
  }

  private newWalls(kind: Wall['kind'], segments: readonly Segment[]): Wall[] {
    return this.onMap(segments).map((part) => ({ id: this.newId('wall'), kind, ...part }));
  }

  private setWalls(walls: Wall[]): void {
    this.walls = unlessSame(this.walls, walls);
  }

  /** Moves the ends that `placeOf` gives a new place. What is left with no length, or off the map, goes. */
  private moveEnds(placeOf: (end: Point, id: string) => Point): void {
    const moved = <One extends Segment & { id: string }>(one: One): One[] => {
      const [from, to] = [placeOf(one.from, one.id), placeOf(one.to, one.id)];
      return from === one.from && to === one.to
        ? [one]
        : this.onMap([{ from, to }]).map((part) => ({ ...one, ...part }));
    };
    this.setWalls(this.walls.flatMap(moved));
    this.doors = this.doors.flatMap(moved);
  }

  /** Takes out the stretch of any wall that lies along an opening, and any door that lies within it. */
  private cut(opening: Segment): void {
    const slack = WIDEST_GAP * this.map.grid.size;
    this.doors = this.doors.filter(({ from, to }) =>
      [from, to].some((end) => distanceTo(opening, end) > slack),
    );
    this.setWalls(
      this.walls.flatMap((wall) => {
        const shares = [opening.from, opening.to].map((end) => shareAlong(wall, end));
        const under = {
          from: pointAlong(wall, Math.min(...shares)),
          to: pointAlong(wall, Math.max(...shares)),
        };
        const isAlong = [under.from, under.to].every((end) => Math.abs(offsetFrom(opening, end)) <= slack);
        if (!isAlong || distance(under.from, under.to) <= 2 * slack) return wall;
        return this.newWalls(wall.kind, [
          { from: wall.from, to: under.from },
          { from: under.to, to: wall.to },
        ]);
      }),
    );
  }
}

export function isSameCorner(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) <= 0.5 && distance(one, other) <= 0.5;
}
