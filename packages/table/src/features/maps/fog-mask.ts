import { cached } from '../../core/cached';
import type { Area } from './fields';
import { segmentsOf, type Size } from './geometry';
import { MaskPainter, evenMask, rasterOf, type Mask } from './mask';

export interface Painted {
  filled: boolean;
  patches: readonly { covers: boolean; area: Area }[];
}

const FOG_CELLS = 2_048;
/** For a fog's newest patch, the fog that it ended and that one's mask. The next stroke is painted over it. */
const painted = new WeakMap<object, { fog: Painted; mask: Mask }>();

/** What the fog leaves clear, or nothing if there is no fog. */
export function clearOf(fog: Painted | undefined, { width, height }: Size): Mask | undefined {
  if (!fog || (!fog.filled && fog.patches.length === 0)) return undefined;
  return cached(fog, 'clear', [width, height], () => {
    const { filled, patches } = fog;
    const previous = patches.at(-2) ?? fog;
    const last = painted.get(previous);
    const follows =
      last?.fog.filled === filled &&
      last.mask.raster.width === width &&
      last.mask.raster.height === height &&
      last.fog.patches.every((patch, index) => patch === patches[index]);
    const raster = rasterOf({ width, height }, Math.max(1, width / FOG_CELLS, height / FOG_CELLS));
    const painter = new MaskPainter(follows ? last.mask : evenMask(raster, !filled));
    for (const { covers, area } of patches.slice(follows ? -1 : 0)) {
      if (area.kind === 'polygon') painter.polygon(area.points, !covers);
      else
        for (const step of segmentsOf([...area.points.slice(0, 1), ...area.points]))
          painter.stroke(step, area.radius, !covers);
    }
    const { mask } = painter;
    painted.delete(previous);
    painted.set(patches.at(-1) ?? fog, { fog, mask });
    return mask;
  });
}
