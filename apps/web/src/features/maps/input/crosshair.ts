import { isInBox, type Point } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import { toolOf } from '../tools';

/** A fine step is this share of a cell. */
const FINE = 0.25;
/** The map moves to keep the crosshair this share of the screen from its edges, where bars float. */
const MARGIN = 0.12;

/** Whether the arrow keys move a crosshair, which does from the keyboard whatever a pointer does with the tool. */
export function isPointing({ table, toolState }: MapState): boolean {
  return table.seated && (!['move', 'select'].includes(toolState.tool) || toolState.placing !== undefined);
}

export function showCrosshair(mapState: MapState): Point {
  const { toolState, lattice, camera } = mapState;
  const findsRoom = toolState.tool === 'fog' && toolState.fogShape === 'room';
  // Fog, walls and the grid go by the corners of squares, which is where a token two cells across would rest.
  const cells = ['fog', 'walls', 'grid'].includes(toolState.tool) && !findsRoom ? 2 : 1;
  return (toolState.crosshair ??= mapState.onMap(lattice.snap(camera.centre, cells)));
}

export function hideCrosshair({ toolState }: MapState): void {
  toolState.held?.drag.cancel();
  toolState.crosshair = toolState.held = undefined;
}

export function moveCrosshair(mapState: MapState, by: Point, fine: boolean): void {
  const { toolState, lattice, camera, map, bounds } = mapState;
  const from = showCrosshair(mapState);
  const length = FINE * map.grid.size;
  const wanted = fine ? { x: from.x + by.x * length, y: from.y + by.y * length } : lattice.step(from, by);
  mapState.focus();
  if (!isInBox(wanted, bounds)) return;
  toolState.crosshair = wanted;
  if (toolState.held) {
    toolState.held.drag.move(wanted);
    toolState.held.moved = true;
  }

  const { x, y, width, height } = camera.framing;
  const [across, down] = [MARGIN * width, MARGIN * height];
  const inner = { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
  const showsAll = x <= 0.5 && y <= 0.5 && x + width >= map.width - 0.5 && y + height >= map.height - 0.5;
  if (!showsAll && !isInBox(wanted, inner))
    camera.lookAt({ x: camera.centre.x + wanted.x - from.x, y: camera.centre.y + wanted.y - from.y });
}

/** The first press starts a drag, and the second ends it. Two presses in one place are a tap. */
export function pressCrosshair(mapState: MapState): void {
  const { toolState } = mapState;
  const { held, placing } = toolState;
  const tool = toolOf(toolState);
  const press = { at: showCrosshair(mapState), adding: false, free: false, by: 'keys' } as const;
  const drag = held || placing ? undefined : tool.drag?.(mapState, press);
  toolState.held = drag && { drag, moved: false };
  if (drag) return;
  if (held?.moved) held.drag.end();
  else {
    held?.drag.cancel();
    tool.tap?.(mapState, press);
  }
}

/** What the next press would do. */
export function crosshairHint({ toolState }: MapState): string {
  if (toolState.held) return 'Enter ends';
  if (toolState.placing) return 'Arrows move · Enter places';
  if (toolState.corners.length > 0) return 'Enter adds a corner · twice to finish';
  const tool = toolOf(toolState);
  return tool.enterHint ?? (tool.drag ? 'Arrows move · Enter starts' : 'Arrows move · Enter taps');
}
