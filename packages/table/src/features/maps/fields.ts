import { LIMITS, figure, nameField, wholeField } from '@offcuff/rules';
import * as z from 'zod';

const { coordinate, gridSize, shapePoints, tokenSize } = LIMITS.stage;

function measureField(what: string, lowest: number, highest: number): z.ZodNumber {
  const error = `${what} must be a number from ${figure(lowest)} to ${figure(highest)}.`;
  return z.number({ error }).min(lowest, { error }).max(highest, { error });
}

const coordinateField = measureField('A position', -coordinate, coordinate);
export const SHORTEST = 0.1;
export const lengthField = measureField('A length', SHORTEST, coordinate);

export const pointSchema = z.object({ x: coordinateField, y: coordinateField });
export const boxSchema = pointSchema.extend({ width: lengthField, height: lengthField });
export const tokenLightField = measureField('A light’s range', 0, LIMITS.stage.tokenLight);
export const tokenSizeField = measureField('A token’s size', tokenSize.least, tokenSize.most);

export function pathField(least: number): z.ZodArray<typeof pointSchema> {
  const error = `That shape needs from ${least} to ${figure(shapePoints)} points.`;
  return z.array(pointSchema).min(least, error).max(shapePoints, error);
}

/** `x` and `y` are a square's corner or a hex's centre. `size` is the step from one cell to the next. */
export const gridSchema = pointSchema.extend({
  kind: z.enum(['square', 'pointy-hex', 'flat-hex', 'none']),
  size: measureField('A grid’s cell', gridSize.least, gridSize.most),
  /** Off where the picture has lines of its own. Tokens snap either way. */
  drawn: z.boolean(),
});

export const areaSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('polygon'), points: pathField(3) }),
  z.object({ kind: z.literal('brush'), points: pathField(1), radius: lengthField }),
]);

const ink = { color: wholeField('A colour', 0, 9), weight: lengthField };

export const markSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('pen'), points: pathField(1), ...ink }),
  z.object({
    kind: z.enum(['arrow', 'rectangle', 'ellipse']),
    points: z.array(pointSchema).length(2),
    ...ink,
  }),
  z.object({
    kind: z.literal('text'),
    points: z.array(pointSchema).length(1),
    text: nameField('A label'),
    ...ink,
  }),
]);

export type Grid = z.infer<typeof gridSchema>;
export type Area = z.infer<typeof areaSchema>;
export type Mark = z.infer<typeof markSchema>;

// A shape is stretched with its picture, and may end up further out or finer than one that can be drawn.
export const storedPoint = z.object({ x: z.number(), y: z.number() });
const path = z.array(storedPoint).min(1).max(shapePoints);
const length = z.number().min(0);
export const storedArea = z.discriminatedUnion('kind', [
  areaSchema.options[0].extend({ points: path.min(3) }),
  areaSchema.options[1].extend({ points: path, radius: length }),
]);
export const storedMark = z.discriminatedUnion('kind', [
  markSchema.options[0].extend({ points: path, weight: length }),
  markSchema.options[1].extend({ points: path.length(2), weight: length }),
  markSchema.options[2].extend({ points: path.length(1), weight: length }),
]);
