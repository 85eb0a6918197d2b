import * as z from 'zod';
import { Reckoner, type Fall } from '../../dice/notation/odds';
import { byId } from '../../lists';
import { defineOddsQuery } from '../../odds/query';
import type { Proposal, RollOdds, Sight } from '../../odds/roll-odds';
import { attempt, refuse } from '../../refusal';
import { rulesOf, type Rules } from './compile';
import { TARGET, type RollRules, type ThrowRules } from './compile-roll';
import { gameField } from './definition';
import { filled, parseFilled } from './dice-formula';
import { holds, namesIn, type Expression, type Scope } from './expression';
import type { Custom, CustomCharacter } from './game';
import { readGame } from './read';
import { situationOf, type Situation } from './resolve';
import { plainValueSchema, requireKept } from './sheet';
import { answersTo, rollOf, type Given } from './terms';
import { MOST_GIVEN, completed, valuesField, type Value, type Values } from './values';

const NOT_THROWN: Fall[] = [{ total: 0, showing: [], chance: 1 }];
/** How many of the reckoner's steps it takes to read a formula, beyond one for each character. */
const STEPS_TO_PARSE = 50;
const OPERANDS_PER_STEP = 6;

/** The throws that bear on the outcome, and every name that it depends on. */
export function deciding({ throws, outcomes }: RollRules): { throws: ThrowRules[]; names: Set<string> } {
  const names = new Set(outcomes.flatMap(({ when }) => namesIn(when)));
  const needed: ThrowRules[] = [];
  for (const one of throws.toReversed()) {
    if (!names.delete(one.id)) continue;
    needed.unshift(one);
    for (const { when, formula } of one.variants)
      for (const name of [...namesIn(when), ...formula.names]) names.add(name);
  }
  return { throws: needed, names };
}

/** Goes through every way that a roll's throws can fall. */
class Enumeration implements Scope {
  readonly values: Map<string, number>;
  private readonly throws: ThrowRules[];
  /** For each throw, the faces that some condition has asked the count of. */
  private readonly watched = new Map<string, number[]>();
  private readonly fallen = new Map<string, Fall>();
  private readonly known = new Map<string, Fall[]>();
  private readonly chances = new Map<string, number>();
  private isComplete = false;

  constructor(
    private readonly situation: Situation,
    private readonly reckoner: Reckoner,
  ) {
    this.values = new Map(situation.values);
    this.throws = deciding(situation.roll).throws;
  }

  /** Which faces are counted can depend on the dice, so it starts again whenever a new one turns up. */
  outcomes(): Map<string, number> {
    while (!this.isComplete) {
      this.isComplete = true;
      for (const { id } of this.situation.roll.outcomes) this.chances.set(id, 0);
      this.visit(0, 1);
    }
    return this.chances;
  }

  faces(throwId: string, face: number): number {
    const watched = this.watched.get(throwId) ?? [];
    this.reckoner.spend(watched.length / 100);
    if (!watched.includes(face)) {
      this.watched.set(throwId, [...watched, face]);
      this.isComplete = false;
    }
    return this.fallen.get(throwId)?.showing[watched.indexOf(face)] ?? 0;
  }

  private visit(index: number, chance: number): void {
    const next = this.throws[index];
    if (!next) {
      const id = this.situation.roll.outcomes.find(({ when }) => this.holds(when))?.id ?? '';
      this.chances.set(id, Math.min(1, (this.chances.get(id) ?? 0) + chance));
      return;
    }
    for (const fall of this.fallsOf(next)) {
      if (!this.isComplete) break;
      this.reckoner.spend(1);
      this.values.set(next.id, fall.total);
      this.fallen.set(next.id, fall);
      this.visit(index + 1, chance * fall.chance);
    }
    // Until it is thrown again, its name may be a field's.
    this.values.set(next.id, this.situation.values.get(next.id) ?? 0);
  }

  private holds(when: Expression | undefined): boolean {
    this.reckoner.spend((when?.operands ?? 0) / OPERANDS_PER_STEP);
    return holds(when, this);
  }

  private fallsOf({ id, variants }: ThrowRules): Fall[] {
    const formula = variants.find(({ when }) => this.holds(when))?.formula;
    if (!formula) return NOT_THROWN;
    this.reckoner.spend(5 * formula.texts.length);
    const [text, watched] = [filled(formula, this.values), this.watched.get(id) ?? []];
    const key = `${watched.join()} ${text}`;
    const known = this.known.get(key);
    if (known) return known;
    this.reckoner.spend(STEPS_TO_PARSE + text.length);
    const falls = this.reckoner.falls(parseFilled(text, this.situation.roll.label).term, watched);
    this.known.set(key, falls);
    return falls;
  }
}

/** The exact chance of each outcome, by its id. Refuses if counting them would take too long. */
export function outcomeChances(situation: Situation, reckoner = new Reckoner()): Map<string, number> {
  return new Enumeration(situation, reckoner).outcomes();
}

export function rollOdds(
  sight: Sight<Custom>,
  { values }: CustomCharacter,
  proposal: Proposal<Custom>,
): RollOdds {
  const { choice, terms, covered } = proposal;
  const rules = rulesOf(sight.options);
  const roll = terms.initiative ? undefined : rules.rolls.get(choice.roll);
  if (!roll || roll.outcomes.length < 2) return null;
  const names = [...deciding(roll).names];
  const target = sight.findCharacter(terms.targetId ?? '');
  if (!target && names.some((name) => name.startsWith(TARGET)))
    return terms.targetId === undefined ? null : 'hidden';
  if ((covered ?? terms.values === null) && names.some((name) => byId(roll.asks, name)?.gm)) return 'hidden';

  const { value: answers } = attempt(() => answersTo(rules, roll, values, choice, terms));
  if (!answers) return null;
  const { value: chances, refusal } = attempt(() =>
    outcomeChances(situationOf(rules, roll, answers, values, target?.values)),
  );
  if (refusal) return refusal.code === 'limit' ? 'uncounted' : null;
  const outcomes = roll.outcomes.map(({ id, label, tone = 'mixed' }) => ({
    title: label,
    tone,
    chance: chances.get(id) ?? 0,
  }));
  return { outcomes: outcomes.filter(({ chance }) => chance > 0) };
}

/** A situation from one set of values: the roller's fields, the answers, and the target's fields as `target.id`. */
export function situationFrom(rules: Rules, rollId: string, given: Values): Situation {
  const choice = { roll: rollId, values: {} };
  const roll = rollOf(rules, choice, {});
  const sheetOf = (typed: [string, Value][]): Values => {
    const values = completed(rules, Object.fromEntries(typed));
    for (const [id, value] of typed) requireKept(rules, values, id, value);
    return values;
  };
  const entries = Object.entries(given);
  const own = sheetOf(entries.filter(([id]) => !id.startsWith(TARGET) && !byId(roll.asks, id)));
  const target = sheetOf(
    entries.flatMap(([id, value]) => (id.startsWith(TARGET) ? [[id.slice(TARGET.length), value]] : [])),
  );
  const values = Object.fromEntries(entries.filter(([id]) => byId(roll.asks, id))) as Given;
  return situationOf(rules, roll, answersTo(rules, roll, own, { ...choice, values }, {}), own, target);
}

export const odds = defineOddsQuery({
  kind: 'custom',
  summary:
    'A roll of a game that a GM has defined. `values` has fields and answers together, and a target’s as `target.id`.',
  input: z.object({
    game: gameField,
    roll: z.string().max(64),
    values: valuesField(plainValueSchema, MOST_GIVEN).default({}),
  }),
  answer({ game, roll, values }) {
    const situation = situationFrom(readGame(game).rules, roll, values);
    const { value: chances, refusal } = attempt(() => outcomeChances(situation));
    return chances
      ? Object.fromEntries(chances)
      : refuse(`The odds cannot be worked out exactly. ${refusal.message}`, refusal.code);
  },
});
