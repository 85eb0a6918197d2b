import type * as z from 'zod';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { byteLength, listed } from '../../words';
import { compile, type Rules } from './compile';
import { KIND, VERSION, definitionSchema, type Definition } from './definition';
import { faultText } from './faults';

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

/** Refuses anything but a sound definition, and names the first mistake. */
export function readGame(given: unknown): { definition: Definition; rules: Rules } {
  const { kind, version } = (given ?? {}) as Record<string, unknown>;
  if (kind !== KIND)
    refuse(`That is not a game’s definition, which is an object whose “kind” is "${KIND}".`, 'invalid');
  if (typeof version === 'number' && version > VERSION)
    refuse('That game was saved by a newer Offcuff. Update this one first.', 'invalid');
  const { kilobytes } = LIMITS.definition;
  if (byteLength(JSON.stringify(given)) > kilobytes * 1_000)
    refuse(
      `A game’s definition can be at most ${kilobytes} KB. Shorten its rules page, or take rolls out.`,
      'limit',
    );

  const { data: definition, error } = definitionSchema.safeParse(given, { error: fixFor });
  if (!definition) {
    const [issue = { code: '', path: [], message: error.message }] = error.issues;
    refuse(faultText(given, issue), issue.code === 'too_big' ? 'limit' : 'invalid');
  }
  const { rules, faults } = compile(definition);
  return faults[0] ? refuse(faultText(definition, faults[0]), 'invalid') : { definition, rules };
}
