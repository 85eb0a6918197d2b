import { isUnranked, placeOf, signed } from '@offcuff/rules';
import type { QuickAndDirty, QuickCharacter } from '@offcuff/rules/quick-and-dirty/game';
import type { QuickIntent } from '@offcuff/rules/quick-and-dirty/index';
import { bonusOf, standingTraits, type Trait } from '@offcuff/rules/quick-and-dirty/sheet';
import { ORDINARY, OUT_OF_CLASS, type Terms } from '@offcuff/rules/quick-and-dirty/terms';
import { opponentsOf, whoseTurn } from '../../features/turns/fight';
import { useTable } from '../../state/context';
import type { Table } from '../../state/table.svelte';
import type { TokenRules } from '../view';

export type QuickTable = Table<QuickAndDirty, QuickIntent>;

export const TASK: Terms = { kind: 'task', target: ORDINARY, outOfClass: false };

export function useQuick(): QuickTable {
  return useTable<QuickAndDirty, QuickIntent>();
}

export function attackOn(characterId: string): Terms {
  return { kind: 'attack', characterId, outOfClass: false };
}

function likelyTerms(table: QuickTable, character: QuickCharacter): Terms {
  if (isUnranked(table.board, character.id)) return { kind: 'order' };
  const [target] = placeOf(table.board, character.id) ? opponentsOf(table, character) : [];
  return target ? attackOn(target.id) : TASK;
}

/** The first tap on a trait opens the roll. Later taps add traits to it, or take them out. */
export function tapTrait(table: QuickTable, character: QuickCharacter, traitId?: string): void {
  const { composing } = table.ui;
  const tapped = traitId === undefined ? [] : [traitId];
  if (composing?.characterId !== character.id || traitId === undefined) {
    table.ui.compose({
      characterId: character.id,
      choice: { traitIds: tapped, outOfClass: false },
      terms: composing?.characterId === character.id ? composing.terms : likelyTerms(table, character),
    });
    return;
  }
  const { traitIds } = composing.choice;
  composing.choice.traitIds = traitIds.includes(traitId)
    ? traitIds.filter((id) => id !== traitId)
    : [...traitIds, traitId];
}

export const tokens: TokenRules<QuickAndDirty> = {
  vitals: (_table, sheet) => ({
    left: standingTraits(sheet).length,
    of: sheet.traits.length,
    what: 'traits',
  }),
  toAct: whoseTurn,
  aim: ({ board }, attackerId, targetId) => ({
    verb: 'Attack',
    terms: attackOn(targetId),
    problem: placeOf(board, attackerId) ? undefined : 'Attacks are made in a combat. The GM starts one.',
  }),
};

export const PENALTY_LABEL = `${OUT_OF_CLASS.source}: ${signed(OUT_OF_CLASS.value)}`;

export function traitLabel(trait: Trait): string {
  if (bonusOf(trait) === 0) return `${trait.name} (damaged)`;
  return `${trait.name} +${bonusOf(trait)}${trait.damage > 0 ? ` of ${trait.plus}` : ''}`;
}

export function traitChoices(traits: Trait[]): [id: string, label: string][] {
  return traits.map((trait) => [trait.id, traitLabel(trait)]);
}
