import { attempt, type Attempt } from '@offcuff/rules';
import type { RollRules } from '@offcuff/rules/custom/compile-roll';
import type { Ask, Field } from '@offcuff/rules/custom/definition';
import { impossibleOutcomes } from '@offcuff/rules/custom/impossible';
import { outcomeChances } from '@offcuff/rules/custom/odds';
import type { CustomRoll } from '@offcuff/rules/custom/outcome';
import { resolve, situationOf, type Situation } from '@offcuff/rules/custom/resolve';
import {
  answersTo,
  candidatesFor,
  startingAnswer,
  type Answer,
  type Given,
} from '@offcuff/rules/custom/terms';
import { completed, rangeOf, valueIn, type Value, type Values } from '@offcuff/rules/custom/values';
import type { Checked, Editing } from './editing.svelte';

export type Sheets = 'own' | 'target';

const DICE = { roll: (sides: number): number => 1 + Math.floor(Math.random() * sides) };

/** A sheet hides what is empty, and the GM needs to see where it will be. */
function example(field: Field): [string, Value][] {
  if (field.type === 'text') return [[field.id, field.start ?? '…']];
  if (field.type !== 'list') return [];
  return [[field.id, [{ id: 'example', name: 'An example', rating: field.rated ? 1 : null }]]];
}

/** A made-up character who tries the game that is being edited. Nothing here reaches the table. */
export class Trial {
  private chosen = $state.raw<Record<Sheets, Values>>({ own: {}, target: {} });
  private answered = $state.raw<Given>({});

  readonly own = $derived.by(() => this.sheet('own'));
  readonly target = $derived.by(() => this.sheet('target'));

  /** The chosen roll, unless it or the sheet has a mistake. */
  readonly roll = $derived.by((): RollRules | undefined => {
    const { editing } = this;
    const faults = [...editing.faultsIn(['fields']), ...editing.faultsIn(['rolls', this.place])];
    const id = this.checked.game.rolls[this.place]?.id ?? '';
    return faults.every(({ path }) => path.at(-1) === 'label') ? this.checked.rules.rolls.get(id) : undefined;
  });

  /** By outcome's id. */
  readonly chances = $derived.by(() => {
    const { roll } = this;
    return roll && attempt(() => outcomeChances(this.situation(roll)));
  });

  readonly impossible = $derived.by(() =>
    this.roll ? impossibleOutcomes(this.checked.rules, this.roll) : [],
  );

  constructor(private readonly editing: Editing) {}

  get place(): number {
    return Math.max(0, Math.min(this.editing.rollPlace, this.checked.game.rolls.length - 1));
  }

  private get checked(): Checked {
    return this.editing.checked;
  }

  set(whose: Sheets, id: string, value: Value): void {
    this.chosen = { ...this.chosen, [whose]: { ...this.chosen[whose], [id]: value } };
  }

  answer(id: string, value: Given[string]): void {
    this.answered = { ...this.answered, [id]: value };
  }

  /** An answer that an edit has made impossible gives way to the question's start. */
  answerTo(ask: Ask): Given[string] {
    const given = valueIn(this.answered, ask.id);
    const [lowest, highest] = rangeOf(ask);
    const fits = ask.among
      ? candidatesFor(this.checked.rules, this.own, ask).some(({ id }) => id === given)
      : typeof given === 'number' && given >= lowest && given <= highest;
    return fits && given !== undefined ? given : startingAnswer(ask);
  }

  /** The fields that bear on a roll and are not worked out from others. */
  fieldsRead(roll: RollRules, whose: Sheets): Field[] {
    const { fields, formulas } = this.checked.rules;
    const picked = roll.asks.flatMap((ask) => (ask.among ? String(this.answerTo(ask)) : []));
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it does not outlive this call
    const ids = new Set(whose === 'own' ? [...picked, ...roll.ownFields] : roll.targetFields);
    for (const id of ids) for (const name of formulas.get(id)?.names ?? []) ids.add(name);
    return [...ids].flatMap((id) => fields.get(id) ?? []).filter(({ type }) => type !== 'derived');
  }

  throw(roll: RollRules): Attempt<CustomRoll> {
    return attempt(() => {
      const { faces, modifiers, ...result } = resolve(
        this.situation(roll),
        { own: DICE, opposing: DICE },
        [],
      );
      const own = { who: { characterId: null, name: '' }, faces: faces.own, modifiers };
      const { id: rollId, label } = roll;
      return { own, opposing: null, difficulty: null, rollId, label, answers: this.answers(roll), ...result };
    });
  }

  private answers(roll: RollRules): Answer[] {
    const values = Object.fromEntries(roll.asks.map((ask) => [ask.id, this.answerTo(ask)]));
    return answersTo(this.checked.rules, roll, this.own, { roll: roll.id, values }, {});
  }

  private situation(roll: RollRules): Situation {
    return situationOf(this.checked.rules, roll, this.answers(roll), this.own, this.target);
  }

  private sheet(whose: Sheets): Values {
    const { game, rules } = this.checked;
    return completed(rules, { ...this.chosen[whose], ...Object.fromEntries(game.fields.flatMap(example)) });
  }
}
