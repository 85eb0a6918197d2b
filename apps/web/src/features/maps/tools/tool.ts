import { LIMITS } from '@offcuff/rules';
import { distance, rounded, type Point } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import type { Drag } from './tool-state.svelte';

export interface Press {
  at: Point;
  /** Shift is held: add to the selection. */
  adding: boolean;
  /** Alt is held: do not snap. */
  free: boolean;
  /** It was held for a moment before it was let go. */
  long?: boolean;
  by: 'mouse' | 'finger' | 'keys';
}

/** A drag that a tool does not take pans the map. */
export interface Tool {
  hint: string;
  /** What Enter does at the keyboard's crosshair. */
  enterHint?: string;
  /** The keys that this tool takes over from the map. */
  keys?: Partial<Record<string, () => void>>;
  tap?(mapState: MapState, press: Press): void;
  drag?(mapState: MapState, press: Press): Drag | undefined;
}

const FINEST = 3;

/** A freehand line with one more point, unless that is too near the last to matter. */
export function extended(
  mapState: MapState,
  points: Point[],
  to: Point,
  finest = mapState.pixels(FINEST),
): Point[] {
  if (distance(points.at(-1) ?? to, to) < finest) return points;
  const kept =
    points.length < LIMITS.stage.shapePoints ? points : points.filter((_, index) => index % 2 === 0);
  return [...kept, rounded(to)];
}
