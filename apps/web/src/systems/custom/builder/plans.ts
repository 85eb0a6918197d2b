import { clamp, sum } from '@offcuff/rules';
import { rulesOf } from '@offcuff/rules/custom/compile';
import { optionLabels } from '@offcuff/rules/custom/compile-fields';
import type { Plan } from '@offcuff/rules/custom/creation';
import type { Definition, FieldOf } from '@offcuff/rules/custom/definition';
import { isDown } from '@offcuff/rules/custom/sheet';
import { completed, numberIn, rangeOf, valueIn, type Values } from '@offcuff/rules/custom/values';
import { pickOne } from '../../../features/characters/builder/pick';
import { rollWith } from '../sheet/layout';

type Stat = FieldOf<'number'>;

const MOST_READY_MADE = 6;
/** Without a budget, a stat with a wider range than this is left at its start. */
const WIDEST_PICKED = 20;

/** A plan as the game now allows it, since the game can change while one is being filled in. */
export function finish({ values }: Plan, definition: Definition): Plan {
  const whole = completed(rulesOf(definition), values as Values);
  const planned = definition.fields.flatMap(({ id, type }) => {
    const value = valueIn(whole, id);
    if (type === 'derived' || value === undefined || valueIn(values, id) === undefined) return [];
    return [[id, Array.isArray(value) ? value.filter(({ name }) => name.trim()) : value] as const];
  });
  return { values: Object.fromEntries(planned) };
}

/** The numbers that tell one new character from another. */
function statsOf(definition: Definition): Stat[] {
  const { fields, budget, rolls } = definition;
  const numbers = fields.filter((field) => field.type === 'number');
  if (budget) return numbers.filter(({ id }) => budget.fields.includes(id));
  // A number that its owner's rolls move is a score, which everyone begins alike.
  const effects = rolls.flatMap(({ outcomes }) => outcomes.flatMap((outcome) => outcome.effects ?? []));
  const moved = new Set(effects.flatMap(({ field, on }) => (on === 'target' ? [] : field)));
  return numbers.filter((field) => !moved.has(field.id) && rollWith(rulesOf(definition), field));
}

function startsDown(definition: Definition, values: Values): boolean {
  return isDown({ values: completed(rulesOf(definition), values) }, definition);
}

function startsOf(definition: Definition): (stat: Stat) => number {
  const rules = rulesOf(definition);
  const values = completed(rules, {});
  return ({ id }) => numberIn(rules, values, id);
}

/** Spends the budget on the stats in proportion to their weights, or takes points away in reverse if they start over it. */
function spread(definition: Definition, points: number, weightOf: (place: number) => number): Plan {
  const startOf = startsOf(definition);
  const shares = statsOf(definition).map((stat, place) => ({
    stat,
    value: startOf(stat),
    weight: weightOf(place),
    turns: 0,
  }));
  for (;;) {
    const left = points - sum(shares.map(({ value }) => value));
    // A large budget goes in large steps.
    const step = Math.sign(left) * Math.ceil(Math.abs(left) / 20);
    const moved = ({ stat, value }: (typeof shares)[number]): number => clamp(value + step, ...rangeOf(stat));
    const claim = ({ weight, turns }: (typeof shares)[number]): number =>
      weight ** Math.sign(left) / (turns + 1);
    const [next] = shares.filter((one) => moved(one) !== one.value).sort((a, b) => claim(b) - claim(a));
    if (!next) return { values: Object.fromEntries(shares.map(({ stat, value }) => [stat.id, value])) };
    next.value = moved(next);
    next.turns++;
  }
}

/** With a budget: an even spread, and one that favours each stat. Without: the starts, and each stat a step either way. */
export function readyPlans(definition: Definition): Plan[] {
  const { budget } = definition;
  const stats = statsOf(definition);
  const some = stats.slice(0, MOST_READY_MADE - 1);
  const startOf = startsOf(definition);
  const stepped = (changed: Stat | undefined, by: number): Plan => ({
    values: Object.fromEntries(
      stats.map((stat) => [stat.id, clamp(startOf(stat) + (stat === changed ? by : 0), ...rangeOf(stat))]),
    ),
  });
  const weightsFor = (first: number): number[] =>
    stats.map((_stat, place) => [3.1, 1.9][(place - first + stats.length) % stats.length] ?? 1);
  const plans = budget
    ? [...some.map((_stat, place) => weightsFor(place)), []].map((weights) =>
        spread(definition, budget.points, (place) => weights[place] ?? 1),
      )
    : [stepped(undefined, 0), ...[1, -1].flatMap((by) => some.map((stat) => stepped(stat, by)))];
  return [...new Map(plans.map((plan) => [JSON.stringify(plan), plan])).values()].slice(0, MOST_READY_MADE);
}

export function surprisePlan(definition: Definition): Plan {
  const { budget, fields } = definition;
  const choices = fields.flatMap((field) =>
    field.type === 'choice' ? [[field.id, pickOne(optionLabels(field))] as const] : [],
  );
  const numbers = budget
    ? Object.entries(spread(definition, budget.points, () => 0.2 + Math.random()).values)
    : statsOf(definition).flatMap((stat) => {
        const [lowest, highest] = rangeOf(stat);
        const count = highest - lowest + 1;
        const value = lowest + Math.floor(Math.random() * count);
        return count > WIDEST_PICKED || startsDown(definition, { [stat.id]: value })
          ? []
          : [[stat.id, value] as const];
      });
  return { values: Object.fromEntries([...numbers, ...choices]) };
}
