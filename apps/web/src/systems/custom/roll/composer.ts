import { attempt, refuse, type Proposal } from '@offcuff/rules';
import { rulesOf } from '@offcuff/rules/custom/compile';
import type { Secret } from '@offcuff/rules/custom/compile-roll';
import { forecast } from '@offcuff/rules/custom/forecast';
import type { Custom, CustomCharacter } from '@offcuff/rules/custom/game';
import { costsOf, situationOf } from '@offcuff/rules/custom/resolve';
import { requireAffordable } from '@offcuff/rules/custom/roll';
import { answersTo, candidatesFor, rollOf } from '@offcuff/rules/custom/terms';
import { valueIn } from '@offcuff/rules/custom/values';
import { againstWhom } from '../../../features/rolls/describe-roll';
import { fightId } from '../../../features/turns/fight';
import type { Table } from '../../../state/table.svelte';
import { onDemand } from '../../../ui/on-demand';
import type { ComposerView, RollPreview } from '../../view';
import { odds } from './odds.svelte';

function previewOf(
  table: Table<Custom>,
  character: CustomCharacter,
  { choice, terms }: Proposal<Custom>,
): RollPreview {
  const rules = rulesOf(table.options);
  if (!terms.initiative && !rules.rolls.has(choice.roll)) refuse('That roll is no longer in the game.');
  const roll = rollOf(rules, choice, terms);
  const target = table.character(terms.targetId);
  const answers = answersTo(rules, roll, character.values, choice, terms);
  const situation = situationOf(rules, roll, answers, character.values, target?.values);
  const secrets: Secret[] = terms.values === null ? ['terms'] : [];
  const { dice, handfuls, label, more } = forecast(situation, target ? secrets : [...secrets, 'target']);
  const { refusal } = attempt(() => {
    if (terms.targetId === undefined && roll.targetFields.length > 0) refuse(`${roll.label} needs a target.`);
    requireAffordable(table, character, costsOf(situation));
  });
  const faces = [
    `faces of ${handfuls.join(', ') || 'the dice'}`,
    dice.some(({ fate }) => fate) && 'with Fate dice as +, 0 or −',
    more && 'then of any more that it comes to, such as damage',
  ];
  return {
    dice: dice.length,
    label: label || roll.label,
    // A number can be added, rolled as a pool or rolled under, so the form shows each as it is, with no sign.
    modifiers: [],
    mixed: {
      dice,
      faces: faces.filter(Boolean).join(', '),
      mostSides: more ? Infinity : Math.max(...dice.map(({ sides }) => sides)),
    },
    ...(refusal && { problem: refusal.message }),
  };
}

export const composer: ComposerView<Custom> = {
  // `onDemand` passes bindings on, though its type does not name them.
  Choice: onDemand(() => import('./ChoiceFields.svelte')) as ComposerView<Custom>['Choice'],
  Terms: onDemand(() => import('./TermsFields.svelte')) as ComposerView<Custom>['Terms'],
  terms: () => ({}),
  odds,
  hideable: ({ values }) => Object.keys(values ?? {}).length > 0,
  fightId,
  oneTotal: true,
  targetField: 'targetId',

  choice(_character, { roll = '' }, last) {
    // What was picked is remembered. A number is not, since it may be a bonus for one roll, or have a cost.
    const picks = Object.entries(last?.roll === roll ? last.values : {}).filter(
      ([, one]) => typeof one === 'string',
    );
    return { roll, values: Object.fromEntries(picks) };
  },
  traits({ options }, { id, values }, { own, rollId, answers }) {
    const rules = rulesOf(options);
    const asks = id === own.who.characterId ? (rules.rolls.get(rollId)?.asks ?? []) : [];
    const others = asks
      .flatMap((ask) => (ask.gm ? [] : candidatesFor(rules, values, ask)))
      .filter(({ label }) => !answers.some(({ picked }) => picked === label));
    return [...new Map(others.map((one) => [one.id, { id: one.id, name: one.label }])).values()];
  },
  preview(table, character, proposal) {
    const { value, refusal } = attempt(() => previewOf(table, character, proposal));
    return value ?? { dice: 0, label: '', modifiers: [], problem: refusal.message };
  },
  against(table, { roll = '', values, targetId, initiative }) {
    if (initiative) return 'Highest goes first.';
    const { rolls, fields } = rulesOf(table.options);
    const set = (rolls.get(roll)?.asks ?? []).flatMap(({ id, label, gm, among }) => {
      const answer = valueIn(values, id);
      const said = among ? fields.get(String(answer))?.label : answer;
      if (!gm || (values !== null && said === undefined)) return [];
      return `${label}: ${said ?? 'hidden'}.`;
    });
    return [...set, targetId === undefined ? '' : againstWhom(table, targetId)].join(' ');
  },
};
