import { sum } from '../../arithmetic';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure, isSameName, listed } from '../../words';
import type { Field, FieldOf } from './definition';
import { NAME, parseExpression, type Expression } from './expression';
import type { Check, Path } from './faults';

export type Fields = ReadonlyMap<string, Field>;

export interface SheetRules {
  fields: Fields;
  /** Every field, each after those that its formula reads. */
  order: Field[];
  /** A derived field's formula, or a track's length. */
  formulas: ReadonlyMap<string, Expression>;
  /** The ids of the fields that those formulas read. */
  read: ReadonlySet<string>;
}

const WHOLE_NAME = new RegExp(`^${NAME.source}$`, 'u');

export function requireName(id: string): void {
  if (!WHOLE_NAME.test(id)) refuse('Formulas use this name, so make it one word of letters, digits and _.');
}

export function checkDistinct(check: Check, path: Path, items: readonly { id: string }[]): void {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (seen.has(id)) check([...path, index, 'id'], () => refuse(`“${id}” is used twice. Rename one.`));
    seen.add(id);
  }
}

export function requireRange({ min = -Infinity, max = Infinity }: Bounds, start?: number): void {
  if (min > max) refuse(`The lowest, ${min}, is above the highest, ${max}. Swap them.`);
  if (start !== undefined && (start < min || start > max))
    refuse(`It starts at ${start}, which is outside its range. Change the start or the range.`);
}

export interface Bounds {
  min?: number | undefined;
  max?: number | undefined;
}

export function unknownName(name: string, known: Iterable<string>): never {
  const names = [...known];
  const alike = names.find((one) => isSameName(one, name));
  const some = names.slice(0, 8).map((one) => `@${one}`);
  const fix = alike ? `Write @${alike}.` : `Use one such as ${listed(some)}.`;
  refuse(`Nothing here is called @${name}. ${some.length > 0 ? fix : 'Add it to the sheet first.'}`);
}

export function numericIds(fields: Fields): string[] {
  return [...fields.values()].flatMap(({ id, type }) => (type === 'text' ? [] : id));
}

/** The field that a formula or a question names. */
export function numericField(fields: Fields, id: string): Field {
  const field = fields.get(id) ?? unknownName(id, numericIds(fields));
  return field.type === 'text' ? refuse(`@${id} is text, and has no number. Use another field.`) : field;
}

/** An expression that reads nothing but one sheet. */
export function sheetExpression(fields: Fields, typed: string): Expression {
  const expression = parseExpression(typed);
  if (expression.counted.length > 0) refuse('Only an outcome or an effect can count faces.');
  for (const name of expression.names) numericField(fields, name);
  return expression;
}

export function optionLabels({ options }: FieldOf<'choice'>): string[] {
  return options.map((option) => (typeof option === 'string' ? option : option.label));
}

function checkField(field: Field): void {
  if (field.type === 'number') requireRange(field, field.start);
  if (field.type === 'list') requireRange(field);
  if (field.type === 'track') {
    const max = typeof field.max === 'number' ? field.max : undefined;
    if (max !== undefined && max < 1) refuse('A track needs a length of at least 1.');
    requireRange({ min: 0, max }, field.start === 'max' ? undefined : field.start);
  }
  if (field.type === 'choice') {
    const labels = optionLabels(field);
    if (labels.length === 0) refuse('Give it something to choose from.');
    if (new Set(labels).size < labels.length) refuse('Two of its options are the same. Take one out.');
    if (field.start !== undefined && !labels.includes(field.start))
      refuse('Make it start as one of its options.');
  }
}

function formulaOf(field: Field): [key: string, typed: string] | undefined {
  if (field.type === 'derived') return ['formula', field.formula];
  return field.type === 'track' ? ['max', String(field.max)] : undefined;
}

export function compileFields(all: readonly Field[], check: Check): SheetRules {
  const fields = new Map(all.map((field) => [field.id, field]));
  const formulas = new Map<string, Expression>();
  checkDistinct(check, ['fields'], all);
  for (const [index, field] of all.entries()) {
    check(['fields', index, 'id'], () => requireName(field.id));
    check(['fields', index], () => checkField(field));
    const [key, typed] = formulaOf(field) ?? [];
    if (key && typed !== undefined)
      check(['fields', index, key], () => formulas.set(field.id, sheetExpression(fields, typed)));
  }

  // Every change to a sheet works them all out again.
  const { sheetFormulas } = LIMITS.definition;
  if (sum([...formulas.values()].map(({ length }) => length)) > sheetFormulas)
    check(['fields'], () =>
      refuse(`A sheet’s formulas can be at most ${figure(sheetFormulas)} characters together. Shorten them.`),
    );

  const order = new Set<Field>();
  const visit = (field: Field | undefined, trail: Field[]): void => {
    if (!field || order.has(field)) return;
    if (trail.includes(field)) {
      const circle = [...trail.slice(trail.indexOf(field)), field].slice(0, 10).map(({ id }) => `@${id}`);
      check(['fields', all.indexOf(field), formulaOf(field)?.[0] ?? ''], () =>
        refuse(`This goes round in a circle: ${circle.join(' → ')}. Make one of them a plain number.`),
      );
    } else for (const name of formulas.get(field.id)?.names ?? []) visit(fields.get(name), [...trail, field]);
    order.add(field);
  };
  for (const field of all) visit(field, []);
  const read = new Set([...formulas.values()].flatMap(({ names }) => names));
  return { fields, order: [...order], formulas, read };
}
