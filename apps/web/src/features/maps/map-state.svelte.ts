import { clamp, type Character } from '@offcuff/rules';
import {
  distance,
  fogId,
  isUnderFog,
  pointAlong,
  layoutFrom,
  wallsId,
  type Box,
  type HeardSignal,
  type Point,
  type SceneMap,
} from '@offcuff/table';
import { SvelteMap, SvelteSet } from 'svelte/reactivity';
import { recall, remember } from '../../browser/storage';
import type { Table } from '../../state/table.svelte';
import { Camera } from './camera.svelte';
import { latticeOf } from './grid';
import { historyOf } from './history.svelte';
import { piecesOn, type MapPiece } from './pieces';
import { MAP_PREDICTORS } from './predictors';
import { LiveSignals } from './signals/live-signals.svelte';
import { Signaller } from './signals/signaller';
import { SightState } from './sight/sight-state.svelte';
import { ToolState } from './tools/tool-state.svelte';
import { tvScale } from './tv-view.svelte';

/** However far out the map is zoomed, a finger can pick a token up from this many screen pixels away. */
const TOUCH_RADIUS = 14;
const DECLINED = { name: 'placings-declined', kept: 100 };

/** Holds one person's state for one map: their camera, their tool, their selection and what is being dragged. */
export class MapState {
  readonly sceneId: string;

  readonly signaller: Signaller;
  readonly toolState = new ToolState();
  readonly camera = new Camera(
    () => this.bounds,
    () => this.map.grid.size,
    () => tvScale(this.map.grid.size),
    () => (this.table.seated ? undefined : this.sight.exploredBox),
  );
  readonly sight: SightState = new SightState(this);
  readonly liveSignals = new LiveSignals((id) => this.table.find('token', id));
  readonly selectedIds = new SvelteSet<string>();
  /** The GM can choose a door in place of tokens. */
  chosenDoorId = $state<string>();
  /** Where the tokens that this person is dragging are. */
  readonly carried = new SvelteMap<string, Point>();
  /** The element that takes the map's keys. */
  viewport: HTMLElement | undefined;
  /** Tokens have been put down, and the server has not answered yet. */
  awaitsPlacing = $state(false);
  /** The scenes and sides for which this browser has turned down the offer to place them, or to turn on sight. */
  private declined = $state.raw(recall<string[]>(DECLINED.name, []));

  readonly map: SceneMap = $derived.by(() => this.currentMap());
  readonly history = $derived.by(() => historyOf(this.table, this.map));
  readonly bounds: Box = $derived({ x: 0, y: 0, width: this.map.width, height: this.map.height });
  readonly lattice = $derived(latticeOf(this.map.grid));
  readonly fog = $derived.by(() => this.table.find('fog', fogId(this.sceneId)));
  /** Only a GM is sent the walls, furniture and lights. */
  readonly walls = $derived.by(() => this.table.find('walls', wallsId(this.sceneId)));
  /** A player has those that they have seen, as they last saw them. */
  readonly doors = $derived.by(() => this.table.inScene('door', this.sceneId));
  /** What stands in the way, as the GM knows it. */
  readonly layout = $derived(layoutFrom(this.map, this.walls, this.doors));
  /** The doors that have an icon. */
  readonly shownDoors = $derived.by(() =>
    this.sight.isOn
      ? this.doors.filter((door) => this.table.isGm || !isUnderFog(this.fog, pointAlong(door, 0.5)))
      : [],
  );
  /** This person can see none of the map. */
  readonly allInFog = $derived.by(
    () => !this.table.isGm && this.fog?.filled === true && this.fog.patches.every(({ covers }) => covers),
  );
  readonly pieces = $derived.by(() => piecesOn(this.table, this.sceneId));
  readonly selection = $derived(this.pieces.filter(({ token }) => this.selectedIds.has(token.id)));
  readonly movable = $derived(this.selection.filter(({ own }) => own));
  /** This person's characters that have no token here. */
  readonly unplaced = $derived.by(() =>
    this.table.playable.filter(({ id }) => !this.pieces.some(({ token }) => token.characterId === id)),
  );
  readonly drawings = $derived.by(() =>
    this.table.inScene('drawing', this.sceneId).sort((left, right) => left.since - right.since),
  );

  constructor(
    readonly table: Table,
    private readonly currentMap: () => SceneMap,
  ) {
    this.sceneId = currentMap().sceneId;
    table.predictions.learn(MAP_PREDICTORS);

    this.signaller = new Signaller((signal) => table.client.signal(signal));
  }

  focus(): void {
    this.viewport?.focus({ preventScroll: true });
  }

  offers(side: Character['side'] | 'sight'): boolean {
    return !this.declined.includes(`${this.sceneId} ${side}`);
  }

  stopOffering(side: Character['side'] | 'sight'): void {
    if (!this.offers(side)) return;
    this.declined = [...this.declined, `${this.sceneId} ${side}`].slice(-DECLINED.kept);
    remember(DECLINED.name, this.declined);
  }

  /** Converts a length from screen pixels to map pixels. */
  pixels(onScreen: number): number {
    return onScreen / this.camera.framing.scale;
  }

  onMap({ x, y }: Point): Point {
    return { x: clamp(x, 0, this.map.width), y: clamp(y, 0, this.map.height) };
  }

  /** Where a token is shown while somebody is moving it. */
  liftedTo({ token }: MapPiece): Point | undefined {
    const drag = this.liveSignals.drags.get(token.id);
    return this.carried.get(token.id) ?? (drag?.before === token ? drag.at : undefined);
  }

  placeOf(piece: MapPiece): Point {
    const { x, y } = this.liftedTo(piece) ?? piece.token;
    return { x, y };
  }

  pieceAt(at: Point): MapPiece | undefined {
    const within = (least: number): MapPiece[] =>
      this.pieces.filter(
        (piece) =>
          distance(at, this.placeOf(piece)) <= Math.max(least, (piece.token.size * this.map.grid.size) / 2),
      );
    const under = within(0);
    const near = under.length > 0 ? under : within(this.pixels(TOUCH_RADIUS));
    return near.findLast(({ own }) => own) ?? near.at(-1);
  }

  select(pieces: readonly MapPiece[]): void {
    this.chosenDoorId = undefined;
    this.selectedIds.clear();
    for (const { token } of pieces) this.selectedIds.add(token.id);
  }

  toggle({ token }: MapPiece): void {
    if (!this.selectedIds.delete(token.id)) this.selectedIds.add(token.id);
  }

  ping(at: Point): void {
    const signal = { kind: 'ping', sceneId: this.sceneId, at: this.onMap(at) } as const;
    this.signaller.send(signal);
    this.hear({ ...signal, seatId: this.table.you.seatId ?? '' });
  }

  pullView(): void {
    const { x, y, width, height } = this.camera.framing;
    this.signaller.send({ kind: 'view', sceneId: this.sceneId, box: { x, y, width, height } });
  }

  hear(signal: HeardSignal): void {
    if (signal.sceneId !== this.sceneId) return;
    if (signal.kind === 'view') this.camera.show(signal.box);
    else if (signal.kind !== 'follow') this.liveSignals.take(signal);
  }
}
