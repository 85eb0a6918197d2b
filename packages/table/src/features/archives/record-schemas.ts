import {
  LIMITS,
  idField,
  listField,
  textField,
  type GameSystem,
  type OptionSpecs,
  type OptionsOf,
} from '@offcuff/rules';
import * as z from 'zod';
import { optionField } from '../../core/option-field';
import { SETTINGS } from '../../core/settings';
import {
  areaSchema,
  cardKindSchema,
  clockSchema,
  gridSchema,
  markSchema,
  pointSchema,
  textKeySchema,
  tokenSizeField,
} from '../maps/fields';
import type { RecordOf } from '../../core/table';
import { seatIdField, seqField, type ArchivedRecord } from './contents';

/** A character is its profile and its game's sheet, each of which has a schema already. */
type Schemas = { [Type in Exclude<ArchivedRecord['type'], 'character'>]: z.ZodType<RecordOf<Type>> };

const { stage, randomTable } = LIMITS;
const LATEST_TIME = Date.UTC(9999, 0);
const SMALLEST_TILE = 256;

export const timeField = z.int().min(0).max(LATEST_TIME);
export const colorField = z.int().min(0).max(9);
/** Longer than one that can be typed, since a copy or a namesake gets a number after it. */
export const storedNameField = textField('A name', 2 * LIMITS.name);
export const plainIdField = z.string().regex(/^\w{1,64}$/);

const count = z.int().min(0).max(LIMITS.archive.commits);
const note = textField('A text', LIMITS.note);
const side = z.int().min(1).max(LIMITS.imageSide);
const point = z.object({ x: z.number(), y: z.number() });
const inScene = { id: plainIdField, sceneId: plainIdField };
const onePerScene = { id: z.string(), sceneId: plainIdField };
const writing = {
  id: plainIdField,
  since: count,
  title: storedNameField,
  text: note,
  picture: idField().nullable(),
  versions: listField(
    'versions',
    z.object({ id: idField(), key: textKeySchema, text: note, seatId: idField(), author: storedNameField }),
  ),
};

// A shape is stretched with its picture, and may end up further out or finer than one that can be drawn.
const path = z.array(point).min(1).max(stage.shapePoints);
const length = z.number().min(0);
const [polygon, brush] = areaSchema.options;
const [pen, outline, label] = markSchema.options;
const storedArea = z.discriminatedUnion('kind', [
  polygon.extend({ points: path.min(3) }),
  brush.extend({ points: path, radius: length }),
]);
const storedMark = z.discriminatedUnion('kind', [
  pen.extend({ points: path, weight: length }),
  outline.extend({ points: path.length(2), weight: length }),
  label.extend({ points: path.length(1), weight: length }),
]);

const tilingSchema = z
  .object({
    side: side.min(SMALLEST_TILE),
    levels: listField('levels', z.object({ width: side, height: side, tiles: z.array(idField()) })).min(1),
  })
  .refine(
    ({ side, levels }) =>
      levels.every(
        ({ width, height, tiles }) => tiles.length === Math.ceil(width / side) * Math.ceil(height / side),
      ),
    'A map’s tiles must cover it.',
  );

/** An option that is newer than the archive starts at its initial value. */
function optionsSchema<Specs extends OptionSpecs>(specs: Specs): z.ZodType<OptionsOf<Specs>> {
  const fields = Object.entries(specs).map(([key, spec]) => [key, optionField(spec).default(spec.initial)]);
  return z.object(Object.fromEntries(fields)) as unknown as z.ZodType<OptionsOf<Specs>>;
}

/** The compiler asks for a schema here for every record that is exported, and for each of its fields. */
export function recordSchemas({ info, options, board }: GameSystem): Schemas {
  return {
    table: z.object({
      id: z.literal('table'),
      type: z.literal('table'),
      name: storedNameField,
      system: z.literal(info.id),
      founderId: seatIdField,
      locked: z.boolean(),
      session: seqField,
      sessionOpen: z.boolean(),
      shownSceneId: plainIdField.nullable(),
      settings: optionsSchema(SETTINGS),
      options: optionsSchema(options),
    }),
    seat: z.object({
      id: seatIdField,
      type: z.literal('seat'),
      name: storedNameField,
      role: z.enum(['gm', 'player']),
      color: colorField,
      seenThrough: count,
    }),
    board: z.object({ id: z.literal('board'), type: z.literal('board'), board: board.schema }),
    prompt: z.object({
      id: plainIdField,
      type: z.literal('prompt'),
      kind: z.string().max(100),
      waitsFor: z.union([
        z.strictObject({ gm: z.literal(true) }),
        z.strictObject({ characterId: idField() }),
        z.strictObject({ seatId: idField() }),
      ]),
      data: z.looseObject({}),
      seq: seqField,
      askedBy: idField(),
    }),
    'random-table': z.object({
      id: plainIdField,
      type: z.literal('random-table'),
      name: storedNameField,
      dice: z.string().max(LIMITS.formula.length),
      rows: z
        .array(
          z.object({
            from: z.int().min(-randomTable.highest).max(randomTable.highest),
            to: z.int().min(-randomTable.highest).max(randomTable.highest),
            text: textField('A row', LIMITS.message),
          }),
        )
        .min(1),
    }),
    'saved-rolls': z.object({
      id: z.string(),
      type: z.literal('saved-rolls'),
      rolls: z
        .array(z.object({ name: storedNameField, formula: textField('A formula', LIMITS.message) }))
        .max(LIMITS.savedRolls),
    }),
    safety: z.object({
      id: z.literal('safety'),
      type: z.literal('safety'),
      paused: z.boolean(),
      topics: listField(
        'lines and veils',
        z.object({ id: idField(), kind: z.enum(['line', 'veil']), text: storedNameField }),
      ),
    }),
    'next-game': z.object({
      id: z.literal('next-game'),
      type: z.literal('next-game'),
      at: timeField,
      hours: z.int().min(1).max(24),
      place: storedNameField,
      eventId: plainIdField,
      revision: count,
    }),
    scene: z.object({ ...writing, type: z.literal('scene') }),
    card: z.object({
      ...writing,
      ...inScene,
      type: z.literal('card'),
      kind: cardKindSchema,
      authorId: idField(),
      hidden: z.boolean(),
      seatIds: listField('readers', idField()).nullable(),
      clock: clockSchema.nullable(),
      trait: z.object({ name: storedNameField, rating: z.int().min(0).max(LIMITS.listItems) }).nullable(),
    }),
    map: z.object({
      ...onePerScene,
      type: z.literal('map'),
      width: side,
      height: side,
      grid: gridSchema,
      tiling: tilingSchema.nullable(),
    }),
    scenery: z.object({
      ...onePerScene,
      type: z.literal('scenery'),
      walls: z.array(z.array(point)),
      objects: z.array(z.array(point)),
      doors: z.array(z.object({ from: point, to: point, closed: z.boolean() })),
      lights: z.array(point.extend({ range: z.number(), intensity: z.number(), color: z.string().max(100) })),
    }),
    token: z.object({
      ...inScene,
      ...pointSchema.shape,
      type: z.literal('token'),
      since: count,
      characterId: idField().nullable(),
      label: storedNameField,
      size: tokenSizeField,
      hidden: z.boolean(),
    }),
    fog: z.object({
      ...onePerScene,
      type: z.literal('fog'),
      filled: z.boolean(),
      patches: z
        .array(z.object({ id: idField(), covers: z.boolean(), area: storedArea }))
        .refine(
          (patches) => patches.flatMap(({ area }) => area.points).length <= stage.fogPoints,
          'That is more fog than a map can have.',
        ),
    }),
    drawing: z.object({
      ...inScene,
      type: z.literal('drawing'),
      since: count,
      authorId: idField(),
      mark: storedMark,
    }),
  };
}
