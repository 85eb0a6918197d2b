import { parseFormula } from '../../dice/notation/parse';
import { groupBy } from '../../lists';
import { attempt, refuse } from '../../refusal';
import {
  checkDistinct,
  numericField,
  numericIds,
  requireName,
  requireRange,
  unknownName,
  type Fields,
} from './compile-fields';
import type { Ask, Effect, OutcomeDefinition, RollDefinition, ThrowDefinition } from './definition';
import { filled, hasDice, parseDiceFormula, type DiceFormula } from './dice-formula';
import { namesIn, parseExpression, type Expression } from './expression';
import type { Check, Path } from './faults';

export const TARGET = 'target.';

/** What a roller may be kept from: the answers that the GM sets, the target's sheet, and until the roll stands, its outcome. */
export type Secret = 'terms' | 'target' | 'outcome';

export interface ThrowRules {
  id: string;
  label: string;
  /** The first whose `when` holds is thrown. If none does, the total is 0. */
  variants: { when?: Expression | undefined; formula: DiceFormula }[];
  /** What its dice, and what its total, could give away. */
  diceTell: Secret[];
  totalTells: Secret[];
}

export interface EffectRules {
  field: string;
  onTarget: boolean;
  /** An effect may roll dice of its own. */
  add: Expression | ThrowRules;
}

export interface OutcomeRules extends Omit<OutcomeDefinition, 'when' | 'effects'> {
  when?: Expression | undefined;
  effects: EffectRules[];
}

export interface RollRules {
  id: string;
  label: string;
  asks: Ask[];
  costs: { field: string; add: Expression }[];
  throws: ThrowRules[];
  outcomes: OutcomeRules[];
  /** The ids of the fields that it reads, on the roller's sheet and on the target's. */
  ownFields: string[];
  targetFields: string[];
  /** It reads or changes a target's sheet. */
  hasTarget: boolean;
  /** What any of its dice, and what its outcome, could give away. */
  diceTell: Secret[];
  outcomeTells: Secret[];
}

export function compileRoll(roll: RollDefinition, fields: Fields, path: Path, check: Check): RollRules {
  return new RollCompiler(roll, fields, (inner, work) => check([...path, ...inner], work)).rules();
}

function checkAsk({ id, among, start, ...bounds }: Ask, fields: Fields): void {
  requireName(id);
  if (fields.has(id)) refuse(`A field is already called @${id}. Give this another name.`);
  if (!among) {
    if (typeof start === 'string') refuse('Make it start at a number.');
    requireRange(bounds, start);
    return;
  }
  if (among.length === 0) refuse('Choose the fields to pick among.');
  for (const fieldId of among) numericField(fields, fieldId);
  if (start !== undefined && !among.includes(String(start))) refuse('Make it start as one of its fields.');
}

class RollCompiler {
  private readonly asks: Map<string, Ask>;
  /** Those so far. From here on, a throw's name hides a field's. */
  private readonly throws = new Map<string, ThrowRules>();
  private readonly ownFields = new Set<string>();
  private readonly targetFields = new Set<string>();
  private readonly diceTell = new Set<Secret>();

  constructor(
    private readonly roll: RollDefinition,
    private readonly fields: Fields,
    private readonly check: Check,
  ) {
    this.asks = new Map(roll.ask?.map((ask) => [ask.id, ask]));
  }

  rules(): RollRules {
    const { id, label, ask: asks = [], costs = [], throws, outcomes } = this.roll;
    checkDistinct(this.check, ['ask'], asks);
    checkDistinct(this.check, ['outcomes'], outcomes);
    for (const [index, ask] of asks.entries()) this.check(['ask', index], () => checkAsk(ask, this.fields));
    const paid = costs.flatMap((cost, index) => this.check(['costs', index], () => this.cost(cost)) ?? []);
    const named = groupBy(throws.entries(), ([, one]) => one.id);
    for (const [name, variants] of named) this.addThrow(name, variants, named.size > 1);
    if (outcomes.length === 0) this.check(['outcomes'], () => refuse('A roll needs an outcome. Add one.'));
    const judged = outcomes.map((outcome, index) => this.outcome(outcome, index));
    return {
      id,
      label,
      asks,
      costs: paid,
      throws: [...this.throws.values()],
      outcomes: judged,
      ownFields: [...this.ownFields],
      targetFields: [...this.targetFields],
      hasTarget:
        this.targetFields.size > 0 || judged.some(({ effects }) => effects.some((one) => one.onTarget)),
      diceTell: [...this.diceTell],
      outcomeTells: this.secretsIn(judged.flatMap(({ when }) => namesIn(when))),
    };
  }

  private cost({ field, add }: Effect): RollRules['costs'][number] {
    const expression = this.expression(String(add));
    if (this.secretsIn(expression.names).length > 0)
      refuse('A cost is known before the roll, so it cannot use the target or what the GM sets.');
    return { field: this.changeable(field), add: expression };
  }

  private addThrow(id: string, typed: [number, ThrowDefinition][], isOneOfSeveral: boolean): void {
    const variants = typed.flatMap(([index, { when: condition, formula: notation }], place) => {
      this.check(['throws', index, 'id'], () => {
        requireName(id);
        if (this.asks.has(id)) refuse(`A question is already called @${id}. Give this another name.`);
        if (place > 0 && typed[place - 1]?.[1].when === undefined)
          refuse(`An earlier throw is also @${id}, and is always used. Say when it is, or rename one.`);
      });
      const when = this.condition(['throws', index, 'when'], condition);
      const formula = this.check(['throws', index, 'formula'], () => this.dice(notation));
      return formula ? { when, formula } : [];
    });
    const label = typed[0]?.[1].label ?? (isOneOfSeveral ? id : '');
    this.throws.set(id, this.throwOf(id, label, variants));
  }

  private throwOf(id: string, label: string, variants: ThrowRules['variants']): ThrowRules {
    const choosing = variants.flatMap(({ when }) => namesIn(when));
    const diceTell = this.secretsIn([...choosing, ...variants.flatMap(({ formula }) => formula.deciding)]);
    const totalTells = this.secretsIn([...choosing, ...variants.flatMap(({ formula }) => formula.names)]);
    for (const secret of diceTell) this.diceTell.add(secret);
    return { id, label, variants, diceTell, totalTells };
  }

  private outcome({ when, effects = [], ...outcome }: OutcomeDefinition, index: number): OutcomeRules {
    const isLast = index === this.roll.outcomes.length - 1;
    this.check(['outcomes', index, 'when'], () => {
      if (isLast && when !== undefined)
        refuse('The last outcome is for everything else. Take its “when” out.');
      if (!isLast && when === undefined) refuse('Say when this happens, or make it the last outcome.');
    });
    return {
      ...outcome,
      when: this.condition(['outcomes', index, 'when'], when),
      effects: effects.flatMap(
        (effect, place) => this.check(['outcomes', index, 'effects', place], () => this.effect(effect)) ?? [],
      ),
    };
  }

  private effect({ field, on, add }: Effect): EffectRules {
    const typed = String(add);
    const label = this.fields.get(this.changeable(field))?.label ?? '';
    const onTarget = on === 'target';
    if (!hasDice(typed)) return { field, onTarget, add: this.expression(typed) };
    const thrown = this.throwOf('', label, [{ formula: this.dice(typed) }]);
    this.diceTell.add('outcome');
    return { field, onTarget, add: { ...thrown, diceTell: [...thrown.diceTell, 'outcome'] } };
  }

  private changeable(id: string): string {
    const { type, label } = this.fields.get(id) ?? unknownName(id, this.fields.keys());
    if (type !== 'number' && type !== 'track' && type !== 'checkbox')
      refuse(`Nothing can be added to ${label}. Choose a number, a track or a checkbox.`);
    return id;
  }

  private condition(path: Path, typed: string | undefined): Expression | undefined {
    return typed === undefined ? undefined : this.check(path, () => this.expression(typed));
  }

  private expression(typed: string): Expression {
    const expression = parseExpression(typed);
    for (const name of expression.names) this.note(name);
    for (const id of expression.counted)
      if (!this.throws.has(id))
        refuse(`No throw before this is called ${id}. Count the faces of one that is.`);
    return expression;
  }

  private dice(typed: string): DiceFormula {
    const formula = parseDiceFormula(typed);
    for (const name of formula.names) this.note(name);
    const highest = new Map(formula.names.map((name) => [name, this.highestOf(name)]));
    const { refusal } =
      formula.deciding.length > 0 ? attempt(() => parseFormula(filled(formula, highest))) : {};
    if (refusal?.code === 'limit') refuse(`With its numbers at their highest: ${refusal.message}`);
    return formula;
  }

  /** As far as the definition says. */
  private highestOf(name: string): number {
    const named = this.asks.get(name) ?? this.fields.get(name.replace(TARGET, ''));
    return named && 'max' in named && typeof named.max === 'number' ? named.max : 1;
  }

  /** Notes that the roll reads a name, and refuses one that stands for no number. */
  private note(name: string): void {
    if (this.throws.has(name) || this.asks.has(name)) return;
    if (name.startsWith(TARGET))
      this.targetFields.add(numericField(this.fields, name.slice(TARGET.length)).id);
    else if (this.fields.has(name)) this.ownFields.add(numericField(this.fields, name).id);
    else unknownName(name, [...this.throws.keys(), ...this.asks.keys(), ...numericIds(this.fields)]);
  }

  private secretsIn(names: readonly string[]): Secret[] {
    const secrets = names.flatMap((name): Secret[] => {
      if (name.startsWith(TARGET)) return ['target'];
      return this.throws.get(name)?.totalTells ?? (this.asks.get(name)?.gm ? ['terms'] : []);
    });
    return [...new Set(secrets)];
  }
}
