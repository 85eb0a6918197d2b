import * as z from 'zod';
import { idField, listField, nameField, phraseField, textField, wholeField } from '../../fields';
import { LIMITS } from '../../limits';

export const KIND = 'offcuff-game';
export const VERSION = 1;

const { definition: MOST } = LIMITS;

function atMost<Item extends z.ZodType>(count: number, what: string, item: Item): z.ZodArray<Item> {
  return z.array(item).max(count, `There can be at most ${count} ${what}. Take some out.`);
}

const label = nameField('A label');
const help = textField('This', LIMITS.message).optional();
const whole = wholeField('This', -MOST.number, MOST.number);
const formula = textField('A formula', LIMITS.formula.length);
const amount = z.union([formula, whole], 'Write a number, or a formula in quotes.');
/** When it goes back to its `start`. */
const refills = z
  .array(z.enum(['rest', 'session']))
  .max(2)
  .optional();

const labelled = { id: idField(), label, help };
/** Fields with the same `group` are drawn together, under that heading. */
const placed = { ...labelled, group: phraseField('A heading').optional() };

const fieldSchema = z.discriminatedUnion(
  'type',
  [
    z.strictObject({
      ...placed,
      type: z.literal('number'),
      min: whole.optional(),
      max: whole.optional(),
      start: whole.optional(),
      refills,
    }),
    z.strictObject({
      ...placed,
      type: z.literal('track'),
      min: z.literal(0, 'A track always begins at 0.').optional(),
      /** A formula lets each character have a length of their own. */
      max: amount,
      start: z.union([whole, z.literal('max')], 'Write a whole number, or "max".').optional(),
      style: z.enum(['boxes', 'bar']).optional(),
      refills,
    }),
    z.strictObject({ ...placed, type: z.literal('derived'), formula }),
    z.strictObject({ ...placed, type: z.literal('text'), start: help }),
    z.strictObject({
      ...placed,
      type: z.literal('choice'),
      /** In a formula, an option counts as its `value`, or else as its place from 0. */
      options: listField(
        'options',
        z.union([label, z.strictObject({ label, value: whole })], 'Write a label, or a label and a value.'),
      ),
      start: label.optional(),
    }),
    z.strictObject({ ...placed, type: z.literal('checkbox'), start: z.boolean().optional(), refills }),
    z.strictObject({
      ...placed,
      type: z.literal('list'),
      /** The sheet offers a rating for each thing in it. */
      rated: z.boolean().optional(),
      min: whole.optional(),
      max: whole.optional(),
    }),
  ],
  'Make its “type” number, track, derived, text, choice, checkbox or list.',
);

const askSchema = z.strictObject({
  ...labelled,
  /** The ids of the fields to pick one of. A list offers each thing in it. Without this, a number is asked for. */
  among: atMost(MOST.fields, 'fields', idField()).optional(),
  min: whole.optional(),
  max: whole.optional(),
  start: z.union([whole, idField()], 'Write a whole number, or the id of a field.').optional(),
  gm: z.boolean().optional(),
});

const throwSchema = z.strictObject({
  id: idField(),
  label: label.optional(),
  when: formula.optional(),
  formula,
});
const costSchema = z.strictObject({ field: idField(), add: amount });
const effectSchema = costSchema.extend({ on: z.enum(['self', 'target']).optional() });

export const toneSchema = z.enum(['good', 'mixed', 'bad']);

const outcomeSchema = z.strictObject({
  id: idField(),
  label,
  detail: help,
  tone: toneSchema.optional(),
  when: formula.optional(),
  effects: atMost(MOST.parts, 'effects', effectSchema).optional(),
});

const rollSchema = z.strictObject({
  ...labelled,
  ask: atMost(MOST.parts, 'questions', askSchema).optional(),
  /** Paid however the dice fall. A roll whose costs would pass a field's bounds is refused. */
  costs: atMost(MOST.parts, 'costs', costSchema).optional(),
  throws: atMost(MOST.parts, 'throws', throwSchema),
  outcomes: atMost(MOST.parts, 'outcomes', outcomeSchema),
});

/** The shape of a game's file. `compile` checks what it means. docs/game-file.md has both in words. */
export const definitionSchema = z.strictObject({
  kind: z.literal(KIND),
  version: z.literal(VERSION, `Set “version” to ${VERSION}.`),
  name: nameField('A game’s name'),
  description: help,
  /** Markdown. */
  rules: textField('The rules page', LIMITS.journal.characters).optional(),
  fields: atMost(MOST.fields, 'fields', fieldSchema),
  rolls: atMost(MOST.rolls, 'rolls', rollSchema),
  /** The id of the track that a token shows. */
  tokenTrack: idField().optional(),
  /** When someone is out of the fight. */
  down: formula.optional(),
  /** Dice for the order of turns, highest first. Without them, the GM orders the turns. */
  initiative: formula.optional(),
  /** The ids of the fields that a foe's sheet shows. Without this, it shows them all. */
  foeFields: atMost(MOST.fields, 'fields', idField()).optional(),
  /** The most that these fields of a new character may add up to. */
  budget: z.strictObject({ points: whole, fields: atMost(MOST.fields, 'fields', idField()) }).optional(),
  /** What removed fields were last called, where their ids do not say. A new field of that name gets their values. */
  removed: atMost(MOST.fields, 'removed fields', z.strictObject({ id: idField(), label })).optional(),
});

/** A definition with its fields and rolls counted, but not yet read. */
export const outlineSchema = definitionSchema.extend({
  fields: atMost(MOST.fields, 'fields', z.unknown()),
  rolls: atMost(MOST.rolls, 'rolls', z.unknown()),
});

/** Takes anything, since `readGame` says better what is wrong. The API's description has the shape under this name. */
export const gameField = z
  .unknown()
  .nonoptional('Send the game’s definition as “game”.')
  .meta({ $ref: '#/components/schemas/custom.definition' });

export type Definition = z.infer<typeof definitionSchema>;
export type Field = Definition['fields'][number];
export type FieldOf<Type extends Field['type']> = Extract<Field, { type: Type }>;
export type RollDefinition = Definition['rolls'][number];
export type Ask = z.infer<typeof askSchema>;
export type ThrowDefinition = z.infer<typeof throwSchema>;
export type OutcomeDefinition = z.infer<typeof outcomeSchema>;
export type Effect = z.infer<typeof effectSchema>;
