import { refuse } from '../../refusal';
import {
  checkDistinct,
  compileFields,
  sheetExpression,
  unknownName,
  type SheetRules,
} from './compile-fields';
import { compileRoll, type RollRules } from './compile-roll';
import type { Definition, Field } from './definition';
import type { Expression } from './expression';
import { checkingInto, type Check, type Fault } from './faults';

/** A definition with its formulas read and its names checked, ready to be played. */
export interface Rules extends SheetRules {
  rolls: ReadonlyMap<string, RollRules>;
  initiative: RollRules | undefined;
  down: Expression | undefined;
}

/** Whatever has a fault is left out of the rules, so that the editor can still show the rest. */
export function compile(definition: Definition): { rules: Rules; faults: Fault[] } {
  const faults: Fault[] = [];
  const check = checkingInto(faults);
  const sheet = compileFields(definition.fields, check);
  checkDistinct(check, ['rolls'], definition.rolls);
  const rolls = definition.rolls.map((roll, index) =>
    compileRoll(roll, sheet.fields, ['rolls', index], check),
  );
  checkNamedFields(definition, sheet, check);
  const { down, initiative } = definition;
  const rules = {
    ...sheet,
    rolls: new Map(rolls.map((roll) => [roll.id, roll])),
    initiative: initiative === undefined ? undefined : compileInitiative(initiative, sheet, check),
    down: down === undefined ? undefined : check(['down'], () => sheetExpression(sheet.fields, down)),
  };
  return { rules, faults };
}

function checkNamedFields(
  { tokenTrack, foeFields, budget }: Definition,
  { fields }: SheetRules,
  check: Check,
): void {
  const field = (id: string): Field => fields.get(id) ?? unknownName(id, fields.keys());
  check(['tokenTrack'], () => {
    if (tokenTrack !== undefined && field(tokenTrack).type !== 'track')
      refuse('A token can show only a track.');
  });
  check(['foeFields'], () => foeFields?.map(field));
  check(['budget'], () => {
    const other = budget?.fields.map(field).find(({ type }) => type !== 'number' && type !== 'list');
    if (other) refuse(`Points go on numbers and lists. Take ${other.label} out.`);
  });
}

function compileInitiative(formula: string, { fields }: SheetRules, check: Check): RollRules {
  const roll = {
    id: '',
    label: 'Initiative',
    throws: [{ id: 'order', formula }],
    outcomes: [{ id: 'order', label: 'Takes a place' }],
  };
  const rules = compileRoll(roll, fields, [], (_path, work) => check(['initiative'], work));
  if (rules.hasTarget)
    check(['initiative'], () => refuse('Initiative has no target. Use the roller’s own fields.'));
  return rules;
}

/** The characters of definition that the cache may hold the rules of, which is some thousands of ordinary games. */
const CACHE_SIZE = 10_000_000;
let cache = { rules: new WeakMap<Definition, Rules>(), size: 0 };

/** The rules of a sound definition, which must never change in place. They are compiled once, unless the cache fills. */
export function rulesOf(definition: Definition): Rules {
  const known = cache.rules.get(definition);
  if (known) return known;
  const { length } = JSON.stringify(definition);
  if (cache.size + length > CACHE_SIZE) cache = { rules: new WeakMap(), size: 0 };
  const { rules } = compile(definition);
  cache.rules.set(definition, rules);
  cache.size += length;
  return rules;
}
