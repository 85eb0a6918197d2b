import { distance, rounded, type Mark, type Point } from '@offcuff/table';
import { touches } from '../marks';
import type { MapState } from '../map-state.svelte';
import { UNSAVED } from '../predictors';
import type { Drag, ToolState } from './tool-state.svelte';
import { extended, type Tool } from './tool';

const ERASER = 10;

export function inkOf(mapState: MapState): Pick<Mark, 'color' | 'weight'> {
  const { toolState, table } = mapState;
  const color = toolState.color ?? table.find('seat', table.you.seatId)?.color ?? 0;
  return { color, weight: Math.max(0.1, Math.round(mapState.pixels(toolState.weight) * 10) / 10) };
}

export function addMark(mapState: MapState, mark: Mark): Promise<void> {
  return mapState.history.edit({ type: 'drawing.add', sceneId: mapState.sceneId, mark });
}

function trace(mapState: MapState, kind: Exclude<Mark['kind'], 'text'>, at: Point): Drag {
  const from = rounded(at);
  let mark = { kind, points: [from], ...inkOf(mapState) };
  return {
    move(to): void {
      mark = { ...mark, points: kind === 'pen' ? extended(mapState, mark.points, to) : [from, rounded(to)] };
      mapState.toolState.sketch = { mark };
    },
    end(): void {
      mapState.toolState.sketch = undefined;
      void addMark(mapState, mark);
    },
    cancel: () => (mapState.toolState.sketch = undefined),
  };
}

function rub(mapState: MapState, at: Point): Drag {
  const { toolState, table } = mapState;
  const reach = mapState.pixels(ERASER);
  const drawingIds = new Set<string>();
  let last = at;
  const release = (): void => drawingIds.forEach((id) => toolState.erasing.delete(id));
  return {
    move(to): void {
      // A quick stroke jumps between events, and would skip a thin line.
      const steps = Math.ceil(distance(last, to) / reach) || 1;
      const along = Array.from({ length: steps + 1 }, (_, step) => ({
        x: last.x + ((to.x - last.x) * step) / steps,
        y: last.y + ((to.y - last.y) * step) / steps,
      }));
      last = to;
      for (const { id, since, authorId, mark } of mapState.drawings) {
        if (since === UNSAVED) continue;
        if (!table.controls({ ownerId: authorId }) || !along.some((point) => touches(mark, point, reach)))
          continue;
        drawingIds.add(id);
        toolState.erasing.add(id);
      }
    },
    end(): void {
      if (drawingIds.size > 0)
        void mapState.history.edit({ type: 'drawing.erase', drawingIds: [...drawingIds] });
      release();
    },
    cancel: release,
  };
}

export function drawTool(pen: ToolState['pen']): Tool {
  switch (pen) {
    case 'text':
      return {
        hint: 'Tap where the label goes.',
        tap: ({ toolState }, { at }) => (toolState.labelAt = rounded(at)),
      };
    case 'eraser':
      return {
        hint: 'Rub over a drawing to erase it.',
        drag: (mapState, { at }) => rub(mapState, at),
        tap(mapState, { at }): void {
          const dab = rub(mapState, at);
          dab.move(at);
          dab.end();
        },
      };
    case 'pen':
      return {
        hint: '',
        drag: (mapState, { at }) => trace(mapState, pen, at),
        tap: (mapState, { at }) => trace(mapState, pen, at).end(),
      };
    default:
      return { hint: '', drag: (mapState, { at }) => trace(mapState, pen, at) };
  }
}
