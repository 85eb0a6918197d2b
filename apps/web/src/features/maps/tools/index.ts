import { drawTool } from './draw';
import { fogTool } from './fog';
import { gridTool } from './grid';
import type { Kit } from './tool-state.svelte';
import { move, select } from './move';
import { ping, ruler } from './point';
import type { Tool } from './tool';

export function toolOf(kit: Kit): Tool {
  const { tool } = kit;
  if (tool === 'draw') return drawTool(kit.pen);
  if (tool === 'fog') return fogTool(kit.fogShape);
  return { move, select, ruler, ping, grid: gridTool }[tool];
}
