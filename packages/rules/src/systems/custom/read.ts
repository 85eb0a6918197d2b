import type * as z from 'zod';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { byteLength, listed } from '../../words';
import { soundRules, type Rules } from './compile';
import { KIND, VERSION, definitionSchema, outlineSchema, type Definition } from './definition';
import { faultText, type Path } from './faults';

/** A sound definition is half as deep. */
const DEEPEST = 14;

const TYPES: Record<string, string> = {
  array: 'a list in [brackets]',
  boolean: 'true or false',
  number: 'a number',
  object: 'an object in {braces}',
  string: 'text in quotes',
};

/** Zod's own messages are for programmers, and name no fix. */
function fixFor(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'This is missing. Add it.';
  switch (issue.code) {
    case 'invalid_type':
      return `Make this ${TYPES[issue.expected] ?? issue.expected}.`;
    case 'invalid_value':
      return `Make this one of ${listed(issue.values.map((value) => JSON.stringify(value)))}.`;
    case 'unrecognized_keys':
      return `There is no “${issue.keys[0]?.slice(0, 40)}” here. Check its spelling, or take it out.`;
    case 'too_big':
      return `This is too long. Keep it to ${issue.maximum}.`;
    default:
      return 'This cannot be empty.';
  }
}

function isNested(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isNested(inner, depth - 1));
}

/** Zod lists every mistake, which takes a second if there are 100,000. So fields and rolls are read one at a time. */
function shapeOf(given: Record<string, unknown>): Definition {
  function part<Value>(schema: z.ZodType<Value>, value: unknown, ...place: Path): Value {
    const { data, error } = schema.safeParse(value, { error: fixFor });
    if (!error) return data;
    const [{ code, path, message } = { code: '', path: [], message: error.message }] = error.issues;
    refuse(
      faultText(given, { path: [...place, ...path], message }),
      code === 'too_big' ? 'limit' : 'invalid',
    );
  }
  const { fields, rolls } = definitionSchema.shape;
  const outline = part(outlineSchema, given);
  return {
    ...outline,
    fields: outline.fields.map((field, index) => part(fields.element, field, 'fields', index)),
    rolls: outline.rolls.map((roll, index) => part(rolls.element, roll, 'rolls', index)),
  };
}

/** Refuses anything but a sound definition, and names the first mistake. */
export function readGame(given: unknown): { definition: Definition; rules: Rules } {
  const { kind, version } = (given ?? {}) as Record<string, unknown>;
  if (kind !== KIND)
    refuse(`That is not a game’s definition, which is an object whose “kind” is "${KIND}".`, 'invalid');
  if (typeof version === 'number' && version > VERSION)
    refuse('That game was saved by a newer Offcuff. Update this one first.', 'invalid');
  if (isNested(given, DEEPEST))
    refuse('That is nested too deeply to be a game. Save its file again from the editor.', 'invalid');
  const { kilobytes } = LIMITS.definition;
  if (byteLength(JSON.stringify(given)) > kilobytes * 1_000)
    refuse(
      `A game’s definition can be at most ${kilobytes} KB. Shorten its rules page, or take rolls out.`,
      'limit',
    );

  const definition = shapeOf(given as Record<string, unknown>);
  return { definition, rules: soundRules(definition) };
}
