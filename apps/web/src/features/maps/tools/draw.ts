import { distance, type Mark, type Point } from '@offcuff/table';
import { touches } from '../marks';
import type { Mat } from '../map-state.svelte';
import type { Kit } from './tool-state.svelte';
import { extended, rounded, type Drag, type Tool } from './tool';

const ERASER = 10;

export function inkOf(mat: Mat): Pick<Mark, 'color' | 'weight'> {
  const { kit, table } = mat;
  const color = kit.color ?? table.find('seat', table.you.seatId)?.color ?? 0;
  return { color, weight: Math.max(0.1, Math.round(mat.pixels(kit.weight) * 10) / 10) };
}

export function addMark(mat: Mat, mark: Mark): Promise<void> {
  return mat.history.edit({ type: 'drawing.add', sceneId: mat.sceneId, mark });
}

function trace(mat: Mat, kind: Exclude<Mark['kind'], 'text'>, at: Point): Drag {
  const from = rounded(at);
  let mark = { kind, points: [from], ...inkOf(mat) };
  return {
    move(to): void {
      mark = { ...mark, points: kind === 'pen' ? extended(mat, mark.points, to) : [from, rounded(to)] };
      mat.kit.sketch = { mark };
    },
    end: () => void mat.kit.showUntil({ mark }, addMark(mat, mark)),
    cancel: () => (mat.kit.sketch = undefined),
  };
}

function rub(mat: Mat, at: Point): Drag {
  const { kit, table } = mat;
  const reach = mat.pixels(ERASER);
  const drawingIds = new Set<string>();
  let last = at;
  const release = (): void => drawingIds.forEach((id) => kit.erasing.delete(id));
  return {
    move(to): void {
      // A quick stroke jumps between events, and would skip a thin line.
      const steps = Math.ceil(distance(last, to) / reach) || 1;
      const along = Array.from({ length: steps + 1 }, (_, step) => ({
        x: last.x + ((to.x - last.x) * step) / steps,
        y: last.y + ((to.y - last.y) * step) / steps,
      }));
      last = to;
      for (const { id, authorId, mark } of mat.drawings) {
        if (!table.controls({ ownerId: authorId }) || !along.some((point) => touches(mark, point, reach)))
          continue;
        drawingIds.add(id);
        kit.erasing.add(id);
      }
    },
    end(): void {
      if (drawingIds.size > 0)
        void mat.history.edit({ type: 'drawing.erase', drawingIds: [...drawingIds] }).then(release);
    },
    cancel: release,
  };
}

export function drawTool(pen: Kit['pen']): Tool {
  switch (pen) {
    case 'text':
      return { hint: 'Tap where the label goes.', tap: ({ kit }, { at }) => (kit.labelAt = rounded(at)) };
    case 'eraser':
      return {
        hint: 'Rub over a drawing to erase it.',
        drag: (mat, { at }) => rub(mat, at),
        tap(mat, { at }): void {
          const dab = rub(mat, at);
          dab.move(at);
          dab.end();
        },
      };
    case 'pen':
      return {
        hint: '',
        drag: (mat, { at }) => trace(mat, pen, at),
        tap: (mat, { at }) => trace(mat, pen, at).end(),
      };
    default:
      return { hint: '', drag: (mat, { at }) => trace(mat, pen, at) };
  }
}
