import { rollFormula } from '../../dice/notation/roll';
import { drawsOf, type Working } from '../../dice/notation/working';
import type { Modifier } from '../../game/roll';
import type { RollDice } from '../../game/roll-rules';
import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure } from '../../words';
import type { Rules } from './compile';
import { TARGET, type EffectRules, type RollRules, type Secret, type ThrowRules } from './compile-roll';
import { filled, parseFilled } from './dice-formula';
import { holds, wholeValue, type Scope } from './expression';
import type { CustomRoll, FieldChange, Thrown } from './outcome';
import type { Answer } from './terms';
import { numberIn, type Values } from './values';

/** All that is known of a roll before its dice are thrown. */
export interface Situation {
  rules: Rules;
  roll: RollRules;
  /** What each of its @names stands for. */
  values: Map<string, number>;
  labels: Map<string, string>;
}

export function situationOf(
  rules: Rules,
  roll: RollRules,
  answers: readonly Answer[],
  own: Values,
  target: Values = {},
): Situation {
  const situation: Situation = { rules, roll, values: new Map(), labels: new Map() };
  const add = (name: string, value: number, label = ''): void => {
    situation.values.set(name, value);
    situation.labels.set(name, label);
  };
  for (const id of roll.ownFields) add(id, numberIn(rules, own, id), rules.fields.get(id)?.label);
  for (const id of roll.targetFields)
    add(TARGET + id, numberIn(rules, target, id), rules.fields.get(id)?.label);
  for (const { id, value, label, picked } of answers) add(id, value, picked ?? label);
  return situation;
}

function changeOf({ fields }: Rules, field: string, add: number): FieldChange {
  return { field, label: fields.get(field)?.label ?? field, add };
}

export function costsOf({ rules, roll, values }: Situation): FieldChange[] {
  return roll.costs
    .map(({ field, add }) => changeOf(rules, field, wholeValue(add, { values })))
    .filter(({ add }) => add !== 0);
}

export interface Resolution extends Pick<
  CustomRoll,
  'throws' | 'outcome' | 'costs' | 'effects' | 'hiddenDice'
> {
  faces: Record<keyof RollDice, number[]>;
  /** The roller's own numbers that went into the throws, which a correction can strike out. */
  modifiers: Modifier[];
}

/** Throws a roll's dice and finds its outcome. The `adjustment` is added to the first throw. */
export function resolve(
  situation: Situation,
  dice: RollDice,
  secrets: readonly Secret[],
  adjustment = 0,
): Resolution {
  return new Resolver(situation, dice, secrets, adjustment).resolution();
}

class Resolver implements Scope {
  readonly values: Map<string, number>;
  private readonly workings = new Map<string, Working>();
  private readonly throws: Thrown[] = [];
  private readonly drawn: Resolution['faces'] = { own: [], opposing: [] };
  private hiddenDice = false;
  private readonly modifiers = new Map<string, Modifier>();

  constructor(
    private readonly situation: Situation,
    private readonly dice: RollDice,
    private readonly secrets: readonly Secret[],
    private adjustment: number,
  ) {
    this.values = new Map(situation.values);
  }

  faces(throwId: string, face: number): number {
    const shown = this.workings.get(throwId)?.flatMap((part) => (typeof part === 'string' ? [] : part.faces));
    return shown?.filter((one) => one === face).length ?? 0;
  }

  resolution(): Resolution {
    const { roll, labels } = this.situation;
    for (const one of roll.throws) {
      const { total, working } = this.throw(one);
      this.values.set(one.id, total);
      this.workings.set(one.id, working);
      labels.set(one.id, one.label);
    }
    const outcome =
      roll.outcomes.find(({ when }) => holds(when, this)) ?? refuse(`${roll.label} has no outcome.`);
    const { id, label: title, detail = '', tone = 'mixed' } = outcome;
    return {
      outcome: { id, title, detail, tone },
      costs: costsOf(this.situation),
      effects: outcome.effects.map((effect) => this.effect(effect)),
      throws: this.throws,
      faces: this.drawn,
      modifiers: [...this.modifiers.values()],
      ...(this.hiddenDice && { hiddenDice: true }),
    };
  }

  private effect({ field, onTarget, add }: EffectRules): FieldChange {
    const amount = 'variants' in add ? this.throw(add).total : wholeValue(add, this);
    return { ...changeOf(this.situation.rules, field, amount), ...(onTarget && { onTarget }) };
  }

  private throw({ label, variants, diceTell, totalTells }: ThrowRules): { total: number; working: Working } {
    const { roll, labels } = this.situation;
    const tells = (secrets: Secret[]): boolean => secrets.some((secret) => this.secrets.includes(secret));
    const hidden = tells(diceTell) ? 'dice' : tells(totalTells) ? 'total' : undefined;
    // Even whether any are thrown may be a secret.
    this.hiddenDice ||= hidden === 'dice';
    const formula = variants.find(({ when }) => holds(when, this))?.formula;
    if (!formula) return { total: 0, working: [] };
    const side = hidden === 'dice' ? 'opposing' : 'own';
    const parsed = parseFilled(filled(formula, this.values, labels), roll.label);
    const { total: thrown, working } = rollFormula(parsed, this.dice[side]);

    this.drawn[side].push(...drawsOf(working).map(([, face]) => face));
    if (this.drawn[side].length > LIMITS.formula.dice)
      refuse(`A roll can throw at most ${figure(LIMITS.formula.dice)} dice.`, 'limit');
    if (side === 'own') for (const name of formula.names) this.noteModifier(name);
    const total = thrown + this.adjustment;
    if (this.adjustment !== 0)
      working.push(this.adjustment < 0 ? '−' : '+', String(Math.abs(this.adjustment)), '[GM]');
    this.adjustment = 0;
    this.throws.push({ label, working, total, ...(hidden && { hidden }) });
    return { total, working };
  }

  private noteModifier(ref: string): void {
    const { roll, values, labels } = this.situation;
    const value = values.get(ref);
    const isOwn = roll.ownFields.includes(ref) || roll.asks.some(({ id, gm }) => id === ref && !gm);
    if (value && isOwn && !this.workings.has(ref))
      this.modifiers.set(ref, { source: labels.get(ref) ?? '', value, ref });
  }
}
