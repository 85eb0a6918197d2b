import type { Definition, Effect, Field, RollDefinition } from '@offcuff/rules/custom/definition';
import { NAME } from '@offcuff/rules/custom/expression';

/** Short enough to be an id with a number after it, in any script. */
const LONGEST = 28;
const MENTIONS = new RegExp(`(faces *\\( *@?|@target\\.|@)(${NAME.source})`, 'giu');

type Rename = (name: string) => string;

/** What a formula calls something with this label: “Hit points” is @hit_points. */
export function nameFrom(label: string): string {
  const words =
    label
      .normalize('NFC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const name = Array.from(words.join('_')).slice(0, LONGEST).join('');
  return /^\p{L}/u.test(name) ? name : `_${name}`;
}

export function unused(wanted: string, taken: ReadonlySet<string>, joint = '_'): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}${joint}${count}`;
  return name;
}

/** The names of a roll's questions and throws. */
export function ownNames({ ask = [], throws }: RollDefinition): string[] {
  return [...ask, ...throws].map(({ id }) => id);
}

function rewritten<Typed extends string | number | undefined>(
  typed: Typed,
  field: Rename,
  own: Rename = field,
  ownInSight: readonly string[] = [],
): Typed {
  if (typeof typed !== 'string') return typed;
  return typed.replace(MENTIONS, (_all, before: string, name: string) => {
    const isOwn = !before.endsWith('.') && ownInSight.includes(name);
    return before + (isOwn ? own(name) : field(name));
  }) as Typed;
}

/** A throw's name hides a field's from there on, so each formula is read with only the names that it can see. */
function renamedRoll(roll: RollDefinition, field: Rename, own: Rename): RollDefinition {
  const names = ownNames(roll);
  const asked = names.slice(0, roll.ask?.length ?? 0);
  const change = <One extends Effect>(one: One, inSight: string[]): One => ({
    ...one,
    field: field(one.field),
    add: rewritten(one.add, field, own, inSight),
  });
  return {
    ...roll,
    ask: roll.ask?.map((ask) => ({
      ...ask,
      id: own(ask.id),
      among: ask.among?.map(field),
      start: typeof ask.start === 'string' ? field(ask.start) : ask.start,
    })),
    costs: roll.costs?.map((cost) => change(cost, asked)),
    throws: roll.throws.map((one) => {
      const inSight = names.slice(0, names.indexOf(one.id));
      const [when, formula] = [
        rewritten(one.when, field, own, inSight),
        rewritten(one.formula, field, own, inSight),
      ];
      return { ...one, id: own(one.id), when, formula };
    }),
    outcomes: roll.outcomes.map((outcome) => ({
      ...outcome,
      when: rewritten(outcome.when, field, own, names),
      effects: outcome.effects?.map((effect) => change(effect, names)),
    })),
  };
}

/** Renames one of a roll's questions or throws. */
export function withOwnRenamed(roll: RollDefinition, from: string, to: string): RollDefinition {
  return renamedRoll(
    roll,
    (name) => name,
    (name) => (name === from ? to : name),
  );
}

/** Renames fields, all at once, wherever the game names them. A question or a throw that is in the way is renamed too. */
export function withFieldsRenamed(game: Definition, names: ReadonlyMap<string, string>): Definition {
  const field: Rename = (name) => names.get(name) ?? name;
  const arriving = new Set([...names].flatMap(([from, to]) => (from === to ? [] : to)));
  const renamedField = (one: Field): Field =>
    ({
      ...one,
      id: field(one.id),
      ...(one.type === 'derived' && { formula: rewritten(one.formula, field) }),
      ...(one.type === 'track' && { max: rewritten(one.max, field) }),
    }) as Field;
  const fields = game.fields.map(renamedField);
  const { tokenTrack, budget } = game;
  return {
    ...game,
    fields,
    rolls: game.rolls.map((roll) =>
      renamedRoll(roll, field, (name) =>
        arriving.has(name) ? unused(name, new Set([...ownNames(roll), ...fields.map(({ id }) => id)])) : name,
      ),
    ),
    tokenTrack: tokenTrack === undefined ? undefined : field(tokenTrack),
    down: rewritten(game.down, field),
    initiative: rewritten(game.initiative, field),
    foeFields: game.foeFields?.map(field),
    budget: budget && { ...budget, fields: budget.fields.map(field) },
  };
}

/** What a formula on the sheet can use. */
export function sheetNames({ fields }: Pick<Definition, 'fields'>): string[] {
  return fields.flatMap(({ id, type }) => (type === 'text' ? [] : id));
}

/** What a formula can use once a roll's first `thrown` throws have been made, the likeliest first. */
export function rollNames(
  game: Definition,
  { ask = [], throws }: RollDefinition,
  thrown = Infinity,
): string[] {
  const fields = sheetNames(game);
  const earlier = throws.slice(0, thrown).filter(({ id }) => id !== throws[thrown]?.id);
  return [
    ...new Set([
      ...[...earlier, ...ask].map(({ id }) => id),
      ...fields,
      ...fields.map((id) => `target.${id}`),
    ]),
  ];
}
