import type { Grid } from '@offcuff/table';
import { gridThrough } from '../grid';
import { cornersOf } from '../marks';
import type { Mat } from '../map-state.svelte';
import { rounded, type Tool } from './tool';

export function setGrid(mat: Mat, grid: Partial<Grid>): Promise<void> {
  return mat.history.edit({ type: 'map.setGrid', sceneId: mat.sceneId, grid });
}

export const gridTool: Tool = {
  hint: '',
  drag(mat, { at: from }) {
    const { kit } = mat;
    const { kind } = mat.map.grid;
    let last = from;
    return {
      move(to): void {
        last = to;
        kit.sketch = { outline: kind === 'square' ? cornersOf(from, to) : [from, to] };
      },
      end(): void {
        kit.sketch = undefined;
        const { size, ...origin } = gridThrough(kind, from, last, kit.span);
        void setGrid(mat, { ...rounded(origin), size: Math.round(size * 100) / 100 });
      },
      cancel: () => (kit.sketch = undefined),
    };
  },
};
