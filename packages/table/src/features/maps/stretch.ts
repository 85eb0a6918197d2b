import { LIMITS, clamp } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import { SHORTEST } from './fields';
import type { Point } from './geometry';
import { contentsOf } from './access';
import type { Area, Grid, SceneMap } from './records';

const { coordinate, gridSize } = LIMITS.stage;

function lengthOf(wanted: number): number {
  return clamp(wanted, SHORTEST, coordinate);
}

/** Pictures are rounded to whole pixels, so sizes that are meant to be the same differ a little. */
function isAbout(size: number, other: number): boolean {
  return Math.abs(size / other - 1) < 0.01;
}

/** The old picture's grid, stretched, unless the new file states cells of another size. A guessed grid is a drawn one. */
export function gridAfter({ grid, width, height }: SceneMap, to: SceneMap): Grid {
  const across = to.width / width;
  const down = to.height / height;
  const size = clamp(grid.size * across, gridSize.least, gridSize.most);
  if (!to.grid.drawn && !isAbout(size, to.grid.size)) return to.grid;
  const linedUp = isAbout(size, grid.size * across) && isAbout(size, grid.size * down);
  return {
    kind: grid.kind,
    size,
    x: clamp(grid.x * across, -coordinate, coordinate),
    y: clamp(grid.y * down, -coordinate, coordinate),
    // One that no longer fits is drawn, so that the GM can see that it needs lining up.
    drawn: grid.drawn || !linedUp,
  };
}

/** Keeps tokens, fog and drawings over the same part of a picture that has been replaced by one of another size. */
export function stretchOver({ records }: TablePlay, from: SceneMap, to: SceneMap): void {
  const across = to.width / from.width;
  const down = to.height / from.height;
  const moved = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  const stretched = (area: Area, covers: boolean): Area => {
    const points = area.points.map(moved);
    // A round brush cannot be stretched, so it errs towards more fog.
    const by = covers ? Math.max(across, down) : Math.min(across, down);
    return area.kind === 'brush'
      ? { ...area, points, radius: lengthOf(area.radius * by) }
      : { ...area, points };
  };

  for (const record of contentsOf(records, to.sceneId)) {
    if (record.type === 'token') {
      const { x, y } = moved(record);
      records.put({ ...record, x: clamp(x, 0, to.width), y: clamp(y, 0, to.height) });
    } else if (record.type === 'drawing') {
      const { mark } = record;
      records.put({
        ...record,
        mark: { ...mark, points: mark.points.map(moved), weight: lengthOf(mark.weight * across) },
      });
    } else if (record.type === 'fog') {
      const patches = record.patches.map((patch) => ({
        ...patch,
        area: stretched(patch.area, patch.covers),
      }));
      records.put({ ...record, patches });
    }
  }
}
