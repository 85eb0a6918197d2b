import type { Scenery } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';

/** A scene from release 0.1.0 has only its file's scenery, until a command builds that. */
export function unbuiltScenery({ table, sceneId, walls }: MapState): Scenery | undefined {
  return walls ? undefined : table.inScene('scenery', sceneId)[0];
}

export function hasWalls(mapState: MapState): boolean {
  const { walls = [] } = mapState.walls ?? unbuiltScenery(mapState) ?? {};
  return walls.length > 0;
}
