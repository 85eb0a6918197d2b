import { drawTool } from './draw';
import { fogTool } from './fog';
import { gridTool } from './grid';
import type { ToolState } from './tool-state.svelte';
import { move, select } from './move';
import { ping, ruler } from './point';
import type { Tool } from './tool';

export function toolOf(toolState: ToolState): Tool {
  const { tool } = toolState;
  if (tool === 'draw') return drawTool(toolState.pen);
  if (tool === 'fog') return fogTool(toolState.fogShape);
  return { move, select, ruler, ping, grid: gridTool }[tool];
}
