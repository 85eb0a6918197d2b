import {
  PARTY,
  boxOf,
  clearOf,
  evenMask,
  exploredId,
  intersection,
  layoutFrom,
  litBy,
  litByTokens,
  resampled,
  seenFrom,
  seesThrough,
  shownOf,
  sightRaster,
  unionOf,
  unpacked,
  unpackedWalls,
  watcherOf,
  type Door,
  type Fog,
  type Layout,
  type SceneMap,
  type Token,
  type Walls,
} from '@offcuff/table';
import type { Table } from '../../../state/table.svelte';
import type { Vision } from '../painting/sight';
import type { MapPiece } from '../pieces';

/** In cells. The seen parts of one wall can have small gaps between them. */
const SEEN_GAP = 0.2;

interface OnMap {
  table: Table;
  sceneId: string;
  map: SceneMap;
  fog: Fog | undefined;
  walls: Walls | undefined;
  doors: Door[];
  layout: Layout;
  pieces: MapPiece[];
}

/** Returns a function that hands back the last list for as long as the items are the very same. */
function steadyList<Item>(): (items: Item[]) => Item[] {
  let last: Item[] = [];
  return (items) =>
    items.length === last.length && items.every((item, index) => item === last[index])
      ? last
      : (last = items);
}

/**
 * What one person sees of a map. The server sends only what has been explored, so what is in sight now is worked out
 * here. It goes by where tokens are saved, so a drag, or a move that will be refused, shows nothing.
 */
export class SightState {
  private readonly steady = { eyes: steadyList<Token>(), carriers: steadyList<Token>() };

  readonly isOn = $derived.by(() => this.on.map.sight.mode !== 'off');
  private readonly isGm = $derived.by(() => this.on.table.isGm);
  private readonly watcher = $derived.by(() => watcherOf(this.on.table.you, this.on.map) ?? PARTY);
  private readonly explored = $derived.by(() =>
    this.isOn && !this.isGm
      ? this.on.table.find('explored', exploredId(this.on.sceneId, this.watcher))
      : undefined,
  );
  private readonly blocks = $derived(this.explored?.walls);
  private readonly packedGround = $derived(this.explored?.ground);
  private readonly packedLit = $derived(this.explored?.lit);
  private readonly seenWalls = $derived((this.blocks ?? []).flatMap(unpackedWalls));

  /** The walls and windows that this person knows of. */
  readonly walls = $derived.by(() => this.on.walls?.walls ?? this.seenWalls);
  readonly layout: Layout = $derived.by(() =>
    this.isGm ? this.on.layout : layoutFrom(this.on.map, { walls: this.seenWalls }, this.on.doors, SEEN_GAP),
  );
  /** The part of the picture that this person is sent, or nothing if that is all of it. */
  readonly shown = $derived.by(() =>
    this.isGm ? undefined : shownOf(this.on.map, this.on.fog, this.packedGround),
  );
  /** The box around what a player has explored. */
  readonly exploredBox = $derived(this.isOn && this.shown ? boxOf(this.shown) : undefined);

  private readonly eyes = $derived.by(() => this.steady.eyes(this.savedTokens((one) => this.isEye(one))));
  private readonly carriers = $derived.by(() =>
    this.steady.carriers(this.savedTokens((one) => !this.isEye(one)).filter(({ light }) => light > 0)),
  );
  /** In the dark, all the light but what the party carries. A player is not sent the lights, only the ground that they lit. */
  private readonly lit = $derived.by(() => {
    const { map, walls } = this.on;
    if (!map.sight.dark) return undefined;
    if (this.packedLit) return unpacked(this.packedLit, sightRaster(map));
    const standing = (walls?.lights ?? []).map((light) => litBy(map, this.layout, light, light.range));
    return unionOf(map, [...standing, ...litByTokens(map, this.layout, this.carriers)]);
  });

  /** The GM has none until the party is on the map. */
  readonly vision = $derived.by((): Vision | undefined => {
    if (!this.isOn || (this.isGm && this.eyes.length === 0)) return undefined;
    const { layout, eyes, lit, packedGround } = this;
    const { map } = this.on;
    const raster = sightRaster(map);
    const inSight = unionOf(
      map,
      eyes.map((eye) => seenFrom(map, layout, eye, lit)),
    );
    if (this.isGm) {
      const clear = clearOf(this.on.fog, map);
      return { seen: clear ? intersection(inSight, resampled(clear, raster)) : inSight };
    }
    const ground = packedGround ? unpacked(packedGround, raster) : evenMask(raster, false);
    const seen = intersection(inSight, ground);
    if (!lit) return { seen, ground };
    const torches = [...eyes, ...this.carriers]
      .filter(({ light }) => light > 0)
      .map((token) => {
        const range = token.light * map.grid.size;
        return { x: token.x, y: token.y, range, reach: intersection(litBy(map, layout, token, range), seen) };
      });
    return { seen, ground, dark: { lit: intersection(seen, lit), torches } };
  });

  constructor(private readonly on: OnMap) {}

  private isEye({ member }: MapPiece): boolean {
    return member !== undefined && seesThrough(this.watcher, member);
  }

  private savedTokens(counts: (piece: MapPiece) => boolean): Token[] {
    return this.on.pieces.flatMap((piece) => {
      const saved = this.on.table.saved.get(piece.token.id);
      return saved?.type === 'token' && !piece.appearance.hidden && counts(piece) ? saved : [];
    });
  }
}
