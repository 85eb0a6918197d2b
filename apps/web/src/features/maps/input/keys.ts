import type { Point } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import { placingNow, stopPlacing } from '../placing';
import { duplicate, nudge, remove } from '../token-edits';
import { toolOf } from '../tools';
import { closePolygon } from '../tools/fog';
import { isPointing, moveCrosshair, pressCrosshair } from './crosshair';

export const ZOOM_STEP = 1.4;
const PAN_STEP = 70;

export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
} as const;

function arrow(mapState: MapState, by: Point, fine: boolean): void {
  if (isPointing(mapState)) moveCrosshair(mapState, by, fine);
  else if (mapState.movable.length > 0) nudge(mapState, by);
  else mapState.camera.pan({ x: -by.x * PAN_STEP, y: -by.y * PAN_STEP });
}

function withControl(mapState: MapState, { key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const { history } = mapState;
  return {
    z: () => (shiftKey ? history.redo() : history.undo()),
    y: () => history.redo(),
    d: () => mapState.movable.length > 0 && duplicate(mapState),
    a: () => mapState.select(mapState.pieces.filter(({ own }) => own)),
  }[key.toLowerCase()];
}

/** Each press of Escape takes back one thing: unfinished work, then the tool and the selection. */
function escape(mapState: MapState): void {
  const { toolState } = mapState;
  if (placingNow(mapState)) stopPlacing(mapState);
  else if (toolState.held ?? toolState.ruler ?? toolState.corners[0]) toolState.dropUnfinished();
  else {
    toolState.pick('move');
    mapState.select([]);
  }
}

function alone(mapState: MapState, { key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const { camera, toolState } = mapState;
  if (key in ARROWS) return () => arrow(mapState, ARROWS[key as keyof typeof ARROWS], shiftKey);
  const taken = toolOf(toolState).keys?.[key];
  // Enter on a button is that button's.
  if (taken && (key !== 'Enter' || target === mapState.viewport)) return taken;
  const presses = (key === 'Enter' || key === ' ') && target === mapState.viewport && isPointing(mapState);
  if (presses && (toolState.crosshair ?? toolState.corners.length === 0))
    return () => pressCrosshair(mapState);
  if (key === 'Enter') return toolState.corners.length > 0 ? (): void => closePolygon(mapState) : undefined;
  if (key === 'Delete' || key === 'Backspace') return () => mapState.movable.length > 0 && remove(mapState);
  return {
    '+': () => camera.zoom(ZOOM_STEP),
    '=': () => camera.zoom(ZOOM_STEP),
    '-': () => camera.zoom(1 / ZOOM_STEP),
    '0': () => camera.show(),
    '.': () => mapState.table.seated && mapState.ping(camera.centre),
    Escape: () => escape(mapState),
  }[key];
}

export function onMapKey(mapState: MapState, event: KeyboardEvent): void {
  const typing =
    event.target instanceof Element && event.target.closest('input, select, textarea, [role=menu]');
  if (typing || event.altKey) return;
  const run = event.ctrlKey || event.metaKey ? withControl(mapState, event) : alone(mapState, event);
  if (!run) return;
  event.preventDefault();
  run();
}
