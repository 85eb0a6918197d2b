import { distance, type Area, type Point } from '@offcuff/table';
import { cornersOf } from '../marks';
import type { Mat } from '../map-state.svelte';
import type { Kit } from './tool-state.svelte';
import { extended, rounded, type Drag, type Tool } from './tool';

const BRUSH = 24;
const CLOSING = 16;

function paint(mat: Mat, area: Area): void {
  const { kit, sceneId } = mat;
  const { covers } = kit;
  void kit.showUntil({ area, covers }, mat.history.edit({ type: 'fog.paint', sceneId, covers, area }));
}

function sweep(mat: Mat, first: Area, next: (area: Area, to: Point) => Area): Drag {
  let area = first;
  return {
    move(to): void {
      area = next(area, to);
      mat.kit.sketch = { area, covers: mat.kit.covers };
    },
    end: () => paint(mat, area),
    cancel: () => (mat.kit.sketch = undefined),
  };
}

function dab(mat: Mat, at: Point): Area {
  return { kind: 'brush', points: [rounded(at)], radius: Math.ceil(mat.pixels(BRUSH)) };
}

export function closePolygon(mat: Mat): void {
  const { corners } = mat.kit;
  if (corners.length < 3) return;
  mat.kit.corners = [];
  paint(mat, { kind: 'polygon', points: corners });
}

const TOOLS: Record<Kit['fogShape'], Tool> = {
  rectangle: {
    hint: 'Drag a rectangle.',
    drag: (mat, { at }) =>
      sweep(mat, dab(mat, at), (_area, to) => ({
        kind: 'polygon',
        points: cornersOf(rounded(at), rounded(to)),
      })),
  },
  polygon: {
    hint: 'Tap each corner, then the first one again.',
    tap(mat, { at }) {
      const { corners } = mat.kit;
      const again = [corners[0], corners.at(-1)].some(
        (one) => one && distance(one, at) < mat.pixels(CLOSING),
      );
      if (again) closePolygon(mat);
      else mat.kit.corners = [...corners, rounded(at)];
    },
  },
  brush: {
    hint: 'Paint. Zoom in for a finer brush.',
    tap: (mat, { at }) => paint(mat, dab(mat, at)),
    drag: (mat, { at }) =>
      sweep(mat, dab(mat, at), (area, to) => ({
        ...area,
        points: extended(mat, area.points, to, mat.pixels(BRUSH / 3)),
      })),
  },
};

export function fogTool(shape: Kit['fogShape']): Tool {
  return TOOLS[shape];
}
