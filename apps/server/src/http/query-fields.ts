import { refuse } from '@offcuff/rules';
import { positionOf, type Position } from '@offcuff/table';
import * as z from 'zod';

export const entriesSchema = z.array(
  z.object({ id: z.string(), seq: z.int(), kind: z.string(), text: z.string() }),
);

/** In a query string, a blank is the same as leaving it out. */
export function optionalIn<Value>(field: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> {
  return z.preprocess((text) => (text === '' ? undefined : text), field.optional()).optional();
}

export function numberIn(field: z.ZodType<number>): z.ZodType<number> {
  return z.preprocess(Number, field);
}

export const cursorField = optionalIn(z.string());

export function readCursor(before: string | undefined): Position | undefined {
  if (before === undefined) return undefined;
  return positionOf(before) ?? refuse('“before” must be the cursor of an earlier page.', 'invalid');
}
