import { boundsOf, clipped, isInBox, segmentsOf, type Point, type Segment } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import { unbuiltScenery } from './has-walls';
import { roomAt } from './room';

const PROBLEMS = {
  wall: 'That is a wall. Tap inside a room.',
  'too-intricate': 'That room has too many corners to trace. Use the polygon or the brush.',
};

/** Covers or reveals the room around a point. */
export async function paintRoom(mapState: MapState, at: Point, covers: boolean): Promise<void> {
  const { table, sceneId, map } = mapState;
  if (!isInBox(at, mapState.bounds)) return;
  const scenery = unbuiltScenery(mapState);
  const onMap = (segments: readonly Segment[]): Segment[] =>
    segments.flatMap((one) => clipped(one, boundsOf(map)) ?? []);
  const walls = mapState.walls?.walls ?? scenery?.walls.flatMap(segmentsOf) ?? [];
  const room = roomAt(map, onMap(walls), onMap(scenery?.doors ?? mapState.doors), at);
  if (typeof room === 'string') table.ui.problem = PROBLEMS[room];
  else
    await mapState.history.edit({
      type: 'fog.paint',
      sceneId,
      covers,
      area: { kind: 'polygon', points: room },
    });
}
