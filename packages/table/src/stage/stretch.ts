import { clamp } from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';
import type { Point } from './geometry';
import { contentsOf } from './reach';
import type { Area, SceneMap } from './records';

/** Keeps tokens, fog and drawings over the same part of a picture that has been replaced by one of another size. */
export function stretchOver({ records }: TablePlay, from: SceneMap, to: SceneMap): void {
  const across = to.width / from.width;
  const down = to.height / from.height;
  const moved = ({ x, y }: Point): Point => ({ x: x * across, y: y * down });
  const stretched = (area: Area, covers: boolean): Area => {
    const points = area.points.map(moved);
    // A round brush cannot be stretched, so it errs towards more fog.
    const by = covers ? Math.max(across, down) : Math.min(across, down);
    return area.kind === 'brush' ? { ...area, points, radius: area.radius * by } : { ...area, points };
  };

  for (const record of contentsOf(records, to.sceneId)) {
    if (record.type === 'token') {
      const { x, y } = moved(record);
      records.put({ ...record, x: clamp(x, 0, to.width), y: clamp(y, 0, to.height) });
    } else if (record.type === 'drawing') {
      const { mark } = record;
      records.put({
        ...record,
        mark: { ...mark, points: mark.points.map(moved), weight: mark.weight * across },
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
