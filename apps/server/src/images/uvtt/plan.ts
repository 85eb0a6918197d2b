import { LIMITS, figure, refuse, sum } from '@offcuff/rules';
import * as z from 'zod';

const { coordinate, sceneryPoints, sceneryMegabytes } = LIMITS.stage;

export function tooMuchScenery(): never {
  refuse(
    `A map’s walls, doors and lights can have ${figure(sceneryPoints)} points and take ${sceneryMegabytes} MB. Export it with fewer.`,
    'limit',
  );
}

/** Stops at the first bad item, where `z.array` would describe every one of a million. */
function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .nullish()
    .transform((items, context) => {
      const list: Item[] = [];
      for (const one of items ?? []) {
        const result = item.safeParse(one);
        if (!result.success) {
          context.addIssue({ code: 'custom', path: [list.length, ...(result.error.issues[0]?.path ?? [])] });
          break;
        }
        list.push(result.data);
      }
      return list;
    });
}

/** Some exporters put their numbers in quotes. */
const number = z.preprocess(
  (value) => (typeof value === 'string' && value.trim() !== '' ? Number(value) : value),
  z.number().min(-coordinate).max(coordinate),
);
const positive = number.refine((value) => value > 0);
const point = z.object({ x: number, y: number });
const lines = listOf(listOf(point));

const planSchema = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: z.object({ x: positive, y: positive }),
    pixels_per_grid: positive,
  }),
  image: z.string(),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: listOf(z.object({ bounds: z.tuple([point, point]), closed: z.boolean().nullish() })),
  lights: listOf(
    z.object({
      position: point,
      range: number,
      intensity: number.nullish(),
      color: z
        .string()
        .regex(/^#?(?:[\da-f]{2}){3,4}$/i)
        .nullish(),
    }),
  ),
});

/** All of a Universal VTT file but its picture. Lengths are in squares. */
export type UvttPlan = z.infer<typeof planSchema>;

export function readPlan(json: unknown): UvttPlan {
  const result = planSchema.safeParse(json);
  if (!result.success) {
    const where = z.core.toDotPath(result.error.issues[0]?.path ?? []);
    refuse(
      where === 'resolution' || where === 'image'
        ? `That is JSON, but not a Universal VTT map: it has no “${where}”. Export the map as Universal VTT.`
        : `In that Universal VTT file, “${where}” is missing or not valid. Export the map again.`,
      'invalid',
    );
  }
  const { line_of_sight: walls, objects_line_of_sight: objects, portals, lights } = result.data;
  const inLines = sum([...walls, ...objects].map(({ length }) => Math.max(1, length)));
  if (inLines + 2 * portals.length + lights.length > sceneryPoints) tooMuchScenery();
  return result.data;
}
