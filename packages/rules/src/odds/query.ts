import * as z from 'zod';
import { wholeField } from '../fields';
import { LIMITS } from '../limits';

/** A question about odds that needs no table. */
export interface OddsQuery<Input extends z.ZodObject = z.ZodObject> {
  kind: string;
  summary: string;
  input: Input;
  /** Each outcome's probability. */
  answer(query: z.output<Input>): Record<string, number>;
}

export function defineOddsQuery<Input extends z.ZodObject>(query: OddsQuery<Input>): OddsQuery {
  return query;
}

export function poolField(name: string, fewest = 1): z.ZodInt {
  return wholeField(`“${name}”`, fewest, LIMITS.odds.dice);
}

/** A modifier, or a number to measure a total against. */
export function amountField(name: string): z.ZodInt {
  return wholeField(`“${name}”`, -LIMITS.odds.amount, LIMITS.odds.amount);
}

export function switchField(name: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean(`“${name}” is either true or false.`).default(false);
}
