import { LIMITS, figure, refuse } from '@offcuff/rules';
import type { Grid, NewMap, Point } from '@offcuff/table';
import type { ImageSize } from '../decode';
import { cellThatFits, isCellSize } from '../map-grid';
import type { UvttPlan } from './plan';

function rounded(pixels: number): number {
  // Adding zero turns −0 into 0.
  return Math.round(pixels * 100) / 100 + 0;
}

/** From AARRGGBB, or RRGGBB. */
function cssColor(color: string): string {
  const digits = color.replace('#', '').toLowerCase().padStart(8, 'f');
  return `#${digits.slice(2)}${digits.slice(0, 2)}`;
}

/** A plan in the pixels of its picture. What lies outside a cropped picture is kept: it can still cast light or shade. */
export function layOut(
  plan: UvttPlan,
  picture: ImageSize,
): { grid: Grid; scenery: NonNullable<NewMap['scenery']> } {
  const { map_origin, map_size, pixels_per_grid } = plan.resolution;
  // The picture's size is trusted over `pixels_per_grid`, which people leave as it was when they scale it down.
  const size = cellThatFits(picture, { columns: map_size.x, rows: map_size.y }) ?? pixels_per_grid;
  if (!isCellSize(size)) {
    const { least, most } = LIMITS.stage.gridSize;
    refuse(
      `A map’s squares can be from ${least} to ${figure(most)} pixels across, and that file’s are ${size}. Export it at another size.`,
      'limit',
    );
  }
  const origin = map_origin ?? { x: 0, y: 0 };
  const place = ({ x, y }: Point): Point => ({
    x: rounded((x - origin.x) * size),
    y: rounded((y - origin.y) * size),
  });
  const placeAll = (lines: Point[][]): Point[][] => lines.map((line) => line.map(place));

  return {
    // A crop can start part of the way through a square.
    grid: {
      kind: 'square',
      size,
      ...place({ x: Math.ceil(origin.x), y: Math.ceil(origin.y) }),
      drawn: false,
    },
    scenery: {
      walls: placeAll(plan.line_of_sight),
      objects: placeAll(plan.objects_line_of_sight),
      doors: plan.portals.map(({ bounds: [from, to], closed }) => ({
        from: place(from),
        to: place(to),
        closed: closed ?? true,
      })),
      lights: plan.lights.map(({ position, range, intensity, color }) => ({
        ...place(position),
        range: rounded(range * size),
        intensity: intensity ?? 1,
        color: cssColor(color ?? 'ffffff'),
      })),
    },
  };
}
