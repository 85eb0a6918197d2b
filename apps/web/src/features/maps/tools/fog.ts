import { cornersOf, distance, rounded, type Area, type Point } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import type { Drag, ToolState } from './tool-state.svelte';
import { extended, type Tool } from './tool';

const BRUSH = 24;
const CLOSING = 16;

function paint(mapState: MapState, area: Area): void {
  const { toolState, sceneId } = mapState;
  const { covers } = toolState;
  toolState.sketch = undefined;
  void mapState.history.edit({ type: 'fog.paint', sceneId, covers, area });
}

function sweep(mapState: MapState, first: Area, next: (area: Area, to: Point) => Area): Drag {
  let area = first;
  return {
    move(to): void {
      area = next(area, to);
      mapState.toolState.sketch = { area, covers: mapState.toolState.covers };
    },
    end: () => paint(mapState, area),
    cancel: () => (mapState.toolState.sketch = undefined),
  };
}

function dab(mapState: MapState, at: Point): Area {
  return { kind: 'brush', points: [rounded(at)], radius: Math.ceil(mapState.pixels(BRUSH)) };
}

export function closePolygon(mapState: MapState): void {
  const { corners } = mapState.toolState;
  if (corners.length < 3) return;
  mapState.toolState.corners = [];
  paint(mapState, { kind: 'polygon', points: corners });
}

const TOOLS: Record<ToolState['fogShape'], Tool> = {
  rectangle: {
    hint: 'Drag a rectangle.',
    drag: (mapState, { at }) =>
      sweep(mapState, dab(mapState, at), (_area, to) => ({
        kind: 'polygon',
        points: cornersOf(rounded(at), rounded(to)),
      })),
  },
  polygon: {
    hint: 'Tap each corner, then the first one again.',
    tap(mapState, { at }) {
      const { corners } = mapState.toolState;
      const again = [corners[0], corners.at(-1)].some(
        (one) => one && distance(one, at) < mapState.pixels(CLOSING),
      );
      if (again) closePolygon(mapState);
      else mapState.toolState.corners = [...corners, rounded(at)];
    },
  },
  room: {
    hint: 'Tap inside a room.',
    tap(mapState, { at }) {
      const { covers } = mapState.toolState;
      void mapState.table.ui
        .load(import('../walls/paint-room'))
        .then((code) => code?.paintRoom(mapState, at, covers));
    },
  },
  brush: {
    hint: 'Paint. Zoom in for a finer brush.',
    tap: (mapState, { at }) => paint(mapState, dab(mapState, at)),
    drag: (mapState, { at }) =>
      sweep(mapState, dab(mapState, at), (area, to) => ({
        ...area,
        points: extended(mapState, area.points, to, mapState.pixels(BRUSH / 3)),
      })),
  },
};

export function fogTool(shape: ToolState['fogShape']): Tool {
  return TOOLS[shape];
}
