import {
  distance,
  isSameCorner,
  rounded,
  type Door,
  type Light,
  type Point,
  type Segment,
  type TableIntent,
  type Wall,
  type WallKind,
} from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import type { Press } from '../tools/tool';
import { hasWalls } from './has-walls';
import { WALL_PREDICTORS, isSaved } from './predictors';
import { lineAt, linesNear, nearest, snapped } from './snapping';

export type WallOrDoor = Wall | Door;
export type WallMode = WallKind | 'choose' | 'light' | 'eraser';

/** What a drag would leave, shown in place of the walls, doors or lights that it has `lifted`. */
export interface Draft {
  lines?: Segment[];
  corner?: Point;
  light?: Light;
}

export const KIND_NAMES: Record<WallKind, string> = {
  wall: 'Wall',
  window: 'Window',
  door: 'Door',
  'secret-door': 'Secret door',
};

/** How near a press must be to what it means, in screen pixels. */
const REACH = { mouse: 10, finger: 22 };
/** In cells. The crosshair's fine steps come this near to every point. */
const KEYS_REACH = 0.18;
const NONE: ReadonlySet<string> = new Set();

/** A set of thousands is replaced whole, which is far quicker than a reactive one. */
function idsOf(things: readonly { id: string }[]): ReadonlySet<string> {
  return new Set(things.map(({ id }) => id));
}

export function kindOf(line: WallOrDoor): WallKind {
  return 'kind' in line ? line.kind : line.secret ? 'secret-door' : 'door';
}

/** Holds the wall editor's settings, what is chosen in it, and the chain that is being drawn. */
export class WallEditor {
  mode = $state<WallMode>('wall');
  snaps = $state(true);
  /** A new light's range, in cells. */
  range = $state(4);
  draft = $state.raw<Draft>();
  lifted = $state.raw(NONE);
  /** Where the one chosen wall was tapped, which is where it would be split. */
  chosenAt: Point | undefined;
  private chosenIds = $state.raw(NONE);
  private tapped = $state.raw<Point[]>([]);

  private readonly built = $derived.by(() => this.mapState.walls);
  private readonly walls = $derived(this.built?.walls);
  readonly furniture = $derived(this.built?.furniture ?? []);
  readonly lights = $derived(this.built?.lights ?? []);
  readonly lines: WallOrDoor[] = $derived.by(() => [...(this.walls ?? []), ...this.mapState.doors]);
  readonly chosen = $derived(
    this.chosenIds.size === 0 ? [] : this.lines.filter(({ id }) => this.chosenIds.has(id)),
  );
  readonly chosenLight = $derived(this.lights.find(({ id }) => this.chosenIds.has(id)));
  /** Each wall of a chain is saved as it is drawn. The chain goes on from the last one that has not been undone. */
  readonly chain = $derived.by(() => {
    const stands = (corner: Point, index: number): boolean => {
      const before = this.tapped[index - 1];
      return !before || this.isJoined(before, corner);
    };
    return this.tapped.slice(0, this.tapped.findLastIndex(stands) + 1);
  });

  constructor(readonly mapState: MapState) {
    mapState.table.predictions.learn(WALL_PREDICTORS);
    if (hasWalls(mapState)) this.mode = 'choose';
  }

  pick(mode: WallMode): void {
    this.mode = mode;
    this.mapState.toolState.dropUnfinished();
    this.letGo();
  }

  /** Ends the chain, and chooses nothing. */
  letGo(): void {
    this.tapped = [];
    this.choose([]);
  }

  choose(things: readonly { id: string }[], at?: Point): void {
    this.chosenIds = idsOf(things.filter(isSaved));
    this.chosenAt = at;
  }

  extendChain(corner: Point): void {
    this.tapped = [...this.chain, corner];
  }

  lift(things: readonly { id: string }[]): void {
    this.lifted = idsOf(things);
  }

  dropDraft(): void {
    this.draft = undefined;
    this.lifted = NONE;
  }

  edit(intent: TableIntent): Promise<void> {
    return this.mapState.history.edit(intent);
  }

  /** Whether a wall runs between two corners already. */
  isJoined(one: Point, other: Point): boolean {
    return linesNear(this.endingAt(one), other, 0.5).length > 0;
  }

  endingAt(corner: Point): WallOrDoor[] {
    return this.lines.filter(({ from, to }) => isSameCorner(from, corner) || isSameCorner(to, corner));
  }

  reachOf({ by }: Pick<Press, 'by'>): number {
    return by === 'keys' ? KEYS_REACH * this.mapState.map.grid.size : this.mapState.pixels(REACH[by]);
  }

  lineAt(press: Press): WallOrDoor | undefined {
    return lineAt(this.lines, press.at, this.reachOf(press));
  }

  lightAt(press: Press): Light | undefined {
    return nearest(this.lights, (light) => distance(light, press.at), this.reachOf(press));
  }

  /** Where a corner would go. What is being dragged does not snap to itself. */
  snap(press: Press, wanted = press.at): Point {
    const { mapState, lifted } = this;
    const at = mapState.onMap(wanted);
    if (press.free) return rounded(at);
    const { grid } = mapState.map;
    // The crosshair is on the grid already, unless it was moved off on purpose.
    const toGrid = this.snaps && grid.kind !== 'none' && press.by !== 'keys';
    const lines = lifted.size === 0 ? this.lines : this.lines.filter(({ id }) => !lifted.has(id));
    const start = this.chain.slice(0, 1).map((corner) => ({ from: corner, to: corner }));
    return mapState.onMap(snapped(at, [...lines, ...start], toGrid ? grid : undefined, this.reachOf(press)));
  }

  removeChosen(): void {
    const { chosen, chosenLight, mapState } = this;
    const { sceneId } = mapState;
    if (chosenLight) void this.edit({ type: 'light.remove', sceneId, lightId: chosenLight.id });
    if (chosen.length > 0)
      void this.edit({ type: 'wall.remove', sceneId, wallIds: chosen.map(({ id }) => id) });
    this.letGo();
    mapState.focus();
  }
}

const editors = new WeakMap<MapState, WallEditor>();

/** The editor's bar and its layer over the map share one, and it keeps its settings while another tool is used. */
export function editorOf(mapState: MapState): WallEditor {
  const editor = editors.get(mapState) ?? new WallEditor(mapState);
  editors.set(mapState, editor);
  return editor;
}
