import { rulesOf } from '@offcuff/rules/custom/compile';
import type { Custom, CustomCharacter } from '@offcuff/rules/custom/game';
import type { CustomIntent } from '@offcuff/rules/custom/index';
import { candidatesFor, startingAnswer, type Terms } from '@offcuff/rules/custom/terms';
import { boundsOf, numberIn, startOf, valueIn } from '@offcuff/rules/custom/values';
import { openingChoice } from '../../features/rolls/composition';
import { targetsOf, whoseTurn } from '../../features/turns/fight';
import { useTable } from '../../state/context';
import type { Table } from '../../state/table.svelte';
import type { TokenRules, Vitals } from '../view';

export type CustomTable = Table<Custom, CustomIntent>;

export function useCustom(): CustomTable {
  return useTable<Custom, CustomIntent>();
}

/** Those still standing on the other side. Without a roller, the party is rolling. */
export function enemiesOf(table: Table<Custom>, roller?: CustomCharacter): { id: string; name: string }[] {
  return targetsOf(table, roller).filter(({ side }) => side !== (roller?.side ?? 'party'));
}

/** The terms of a roll, with whatever it shares with the earlier ones left as it was set. */
export function termsFor(
  table: Table<Custom>,
  rollId: string,
  roller: CustomCharacter | undefined,
  earlier: Terms = {},
): Terms {
  const { asks = [], hasTarget } = rulesOf(table.options).rolls.get(rollId) ?? {};
  const set = asks
    .filter(({ gm }) => gm)
    .map((ask) => [ask.id, valueIn(earlier.values, ask.id) ?? startingAnswer(ask)] as const);
  const targetId = hasTarget && (earlier.targetId ?? enemiesOf(table, roller)[0]?.id);
  return { roll: rollId, values: Object.fromEntries(set), ...(targetId && { targetId }) };
}

/** A tap on a stat goes into the roll that is already open, if that asks for it. */
export function startRoll(
  table: CustomTable,
  character: CustomCharacter,
  rollId: string,
  tapped?: string,
): void {
  const { ui } = table;
  const rules = rulesOf(table.options);
  const open = ui.composing?.characterId === character.id ? ui.composing : undefined;
  const questionIn = (id = ''): string | undefined =>
    rules.rolls
      .get(id)
      ?.asks.find(
        (ask) => !ask.gm && candidatesFor(rules, character.values, ask).some((one) => one.id === tapped),
      )?.id;
  const roll = open && questionIn(open.choice.roll) ? open.choice.roll : rollId;
  const terms = termsFor(table, roll, character, open?.terms);
  const { values } = open?.choice ?? openingChoice(table, character, terms);
  const question = questionIn(roll);
  ui.compose({
    characterId: character.id,
    terms,
    choice: { roll, values: question && tapped ? { ...values, [question]: tapped } : values },
  });
}

export function vitals({ options }: Table<Custom>, { values }: CustomCharacter): Vitals | undefined {
  const rules = rulesOf(options);
  const track = rules.fields.get(options.tokenTrack ?? '');
  if (!track) return undefined;
  const [value, [, of]] = [numberIn(rules, values, track.id), boundsOf(rules, values, track)];
  // A track that starts low fills with harm, and one that starts high is health.
  const fills = Number(startOf(rules, values, track)) < of / 2;
  return { of, what: track.label, ...(fills ? { left: of - value, taken: value } : { left: value }) };
}

export const tokens: TokenRules<Custom> = {
  vitals,
  toAct: whoseTurn,
  aim(table, attackerId, targetId) {
    const { composing } = table.ui;
    const open = composing?.characterId === attackerId ? composing.terms : undefined;
    const aimed = [...rulesOf(table.options).rolls.values()].filter(({ hasTarget }) => hasTarget);
    const roll = aimed.find(({ id }) => id === open?.roll) ?? aimed[0];
    return roll && { verb: roll.label, terms: termsFor(table, roll.id, undefined, { ...open, targetId }) };
  },
};
