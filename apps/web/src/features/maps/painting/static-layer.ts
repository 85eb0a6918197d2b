import type { Drawing, Fog, Point, SceneMap } from '@offcuff/table';
import type { TokenAppearance } from '../pieces';
import type { Palette } from './palette';

export interface PaintedToken extends Point {
  id: string;
  /** Across, in the map's pixels. */
  width: number;
  appearance: TokenAppearance;
  selected: boolean;
}

/** All that is on a map and not moving. */
export interface StaticLayer {
  map: SceneMap;
  palette: Palette;
  /** The grid is being lined up, so it is drawn boldly. */
  aligning: boolean;
  fog: Fog | undefined;
  /** The GM sees through the fog. */
  seeThrough: boolean;
  /** One's own drawings show above the fog, and everyone else's lie under it. */
  drawings: { under: Drawing[]; over: Drawing[] };
  tokens: PaintedToken[];
}
