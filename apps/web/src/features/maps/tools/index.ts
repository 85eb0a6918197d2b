import { SvelteMap } from 'svelte/reactivity';
import { drawTool } from './draw';
import { fogTool } from './fog';
import { gridTool } from './grid';
import type { ToolState } from './tool-state.svelte';
import { move, select } from './move';
import { ping, ruler } from './point';
import type { Tool } from './tool';

/** The wall editor's code is fetched when it is picked, and it then says here what it does. */
export const wallTools = new SvelteMap<ToolState, Tool>();

export function toolOf(toolState: ToolState): Tool {
  const { tool } = toolState;
  if (tool === 'draw') return drawTool(toolState.pen);
  if (tool === 'fog') return fogTool(toolState.fogShape);
  if (tool === 'walls') return wallTools.get(toolState) ?? { hint: '' };
  return { move, select, ruler, ping, grid: gridTool }[tool];
}
