import { cornersOf, rounded, type Grid } from '@offcuff/table';
import { gridThrough } from '../grid';
import type { MapState } from '../map-state.svelte';
import { type Tool } from './tool';

export function setGrid(mapState: MapState, grid: Partial<Grid>): Promise<void> {
  return mapState.history.edit({ type: 'map.setGrid', sceneId: mapState.sceneId, grid });
}

export const gridTool: Tool = {
  hint: '',
  drag(mapState, { at: from }) {
    const { toolState } = mapState;
    const { kind } = mapState.map.grid;
    let last = from;
    return {
      move(to): void {
        last = to;
        toolState.sketch = { outline: kind === 'square' ? cornersOf(from, to) : [from, to] };
      },
      end(): void {
        toolState.sketch = undefined;
        const { size, ...origin } = gridThrough(kind, from, last, toolState.span);
        void setGrid(mapState, { ...rounded(origin), size: Math.round(size * 100) / 100 });
      },
      cancel: () => (toolState.sketch = undefined),
    };
  },
};
