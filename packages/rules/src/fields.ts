import * as z from 'zod';
import { LIMITS } from './limits';
import { refuse } from './refusal';
import { figure } from './words';

/** Counts code points, so that an emoji costs what a letter does. */
export function textField(what: string, limit: number): z.ZodString {
  return z
    .string()
    .refine(
      (text) => text.length <= limit || Array.from(text).length <= limit,
      `${what} can be at most ${figure(limit)} characters.`,
    )
    .meta({ maxLength: limit });
}

export function nameField(what = 'A name'): z.ZodString {
  return textField(what, LIMITS.name)
    .trim()
    .refine((text) => /[^\s\p{Cc}\p{Cf}]/u.test(text), `${what} cannot be empty.`);
}

export function phraseField(what: string): z.ZodString {
  return textField(what, LIMITS.name).trim();
}

export function idField(): z.ZodString {
  return z.string().min(1).max(64);
}

export function wholeField(what: string, lowest: number, highest: number): z.ZodInt {
  const error = `${what} must be a whole number from ${figure(lowest)} to ${figure(highest)}.`;
  return z.int({ error }).min(lowest, { error }).max(highest, { error });
}

export function listField<Item extends z.ZodType>(what: string, item: Item): z.ZodArray<Item> {
  return z.array(item).max(LIMITS.listItems, `There can be at most ${LIMITS.listItems} ${what}.`);
}

/** Our own messages are whole sentences. Zod's are not, and need the field's name to make sense. */
export function explain(error: z.ZodError): string {
  const [issue] = error.issues;
  if (!issue) return 'That could not be read.';
  if (issue.message.endsWith('.')) return issue.message;
  return issue.path.length > 0 ? `Check “${issue.path.join('.')}”. ${issue.message}.` : `${issue.message}.`;
}

export function read<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  return parsed.success ? parsed.data : refuse(explain(parsed.error), 'invalid');
}

/** The names of the fields that a schema allows, if it is an object or a union of them. */
export function fieldsOf(schema: z.core.$ZodType): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === 'union') return def.options.flatMap(fieldsOf);
  return def.type === 'object' ? Object.keys(def.shape) : [];
}
