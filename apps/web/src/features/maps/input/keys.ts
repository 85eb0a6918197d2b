import type { Point } from '@offcuff/table';
import type { Mat } from '../map-state.svelte';
import { duplicate, nudge, remove } from '../token-edits';
import { closePolygon } from '../tools/fog';

export const ZOOM_STEP = 1.4;
const PAN_STEP = 70;

export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowRight: { x: 1, y: 0 },
} as const;

function arrow(mat: Mat, by: Point): void {
  if (mat.movable.length > 0) nudge(mat, by);
  else mat.camera.pan({ x: -by.x * PAN_STEP, y: -by.y * PAN_STEP });
}

function withControl(mat: Mat, { key, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const { history } = mat;
  return {
    z: () => (shiftKey ? history.redo() : history.undo()),
    y: () => history.redo(),
    d: () => mat.movable.length > 0 && duplicate(mat),
    a: () => mat.select(mat.pieces.filter(({ own }) => own)),
  }[key.toLowerCase()];
}

function alone(mat: Mat, { key }: KeyboardEvent): (() => unknown) | undefined {
  const { camera, kit } = mat;
  if (key in ARROWS) return () => arrow(mat, ARROWS[key as keyof typeof ARROWS]);
  if (key === 'Enter') return kit.corners.length > 0 ? (): void => closePolygon(mat) : undefined;
  if (key === 'Delete' || key === 'Backspace') return () => mat.movable.length > 0 && remove(mat);
  return {
    '+': () => camera.zoom(ZOOM_STEP),
    '=': () => camera.zoom(ZOOM_STEP),
    '-': () => camera.zoom(1 / ZOOM_STEP),
    '0': () => camera.show(),
    '.': () => mat.table.seated && mat.ping(camera.centre),
    Escape(): void {
      kit.pick(kit.corners.length > 0 ? kit.tool : 'move');
      mat.select([]);
    },
  }[key];
}

export function onMapKey(mat: Mat, event: KeyboardEvent): void {
  const typing = event.target instanceof Element && event.target.closest('input, select, [role=menu]');
  if (typing || event.altKey) return;
  const run = event.ctrlKey || event.metaKey ? withControl(mat, event) : alone(mat, event);
  if (!run) return;
  event.preventDefault();
  run();
}
