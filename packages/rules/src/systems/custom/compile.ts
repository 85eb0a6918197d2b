import { attempt, refuse } from '../../refusal';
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
import { checkingInto, faultText, type Check, type Fault } from './faults';

/** A definition with its formulas read and its names checked, ready to be played. */
export interface Rules extends SheetRules {
  rolls: ReadonlyMap<string, RollRules>;
  initiative: RollRules | undefined;
  down: Expression | undefined;
}

/** Whatever has a fault is left out of the rules, so that the editor can still show the rest. */
export function compile(definition: Definition): { rules: Rules; faults: Fault[] } {
  const faults: Fault[] = [];
  return { rules: compileWith(definition, checkingInto(faults)), faults };
}

function compileWith(definition: Definition, check: Check): Rules {
  const sheet = compileFields(definition.fields, check);
  checkDistinct(check, ['rolls'], definition.rolls);
  const rolls = definition.rolls.map((roll, index) =>
    compileRoll(roll, sheet.fields, ['rolls', index], check),
  );
  checkNamedFields(definition, sheet, check);
  const { down, initiative } = definition;
  return {
    ...sheet,
    rolls: new Map(rolls.map((roll) => [roll.id, roll])),
    initiative: initiative === undefined ? undefined : compileInitiative(initiative, sheet, check),
    down: down === undefined ? undefined : check(['down'], () => sheetExpression(sheet.fields, down)),
  };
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

interface Cache {
  byObject: WeakMap<Definition, Rules>;
  /** Sound definitions only. Tables of the same game share their rules, for as long as any of them is in use. */
  byText: Map<string, WeakRef<Rules>>;
  size: number;
}

const emptyCache = (): Cache => ({ byObject: new WeakMap(), byText: new Map(), size: 0 });
let cache = emptyCache();

/** Stops at the first mistake, and refuses with its place. */
export function soundRules(definition: Definition): Rules {
  const text = JSON.stringify(definition);
  const known = cache.byText.get(text)?.deref();
  if (known) return known;
  // The rules are shared, so they are made of a copy that nobody can change.
  const rules = compileWith(JSON.parse(text) as Definition, (path, work) => {
    const { value, refusal } = attempt(work);
    return refusal ? refuse(faultText(definition, { path, message: refusal.message }), 'invalid') : value;
  });
  if (cache.size + text.length > CACHE_SIZE) cache = emptyCache();
  cache.size += text.length;
  cache.byText.set(text, new WeakRef(rules));
  return rules;
}

/**
 * The rules of a definition, which must never change in place. They are compiled once, unless the cache fills.
 * Their fields and questions are copies of the definition’s, so match them by id.
 */
export function rulesOf(definition: Definition): Rules {
  const known = cache.byObject.get(definition);
  if (known) return known;
  const rules = attempt(() => soundRules(definition)).value ?? compile(definition).rules;
  cache.byObject.set(definition, rules);
  return rules;
}
