import { attempt, byId, counted, diceCount, type Sight } from '@offcuff/rules';
import { liveCombatant } from '@offcuff/rules/wicked-grin/board';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import { rollOdds } from '@offcuff/rules/wicked-grin/odds';
import { bonusHits, poolSize } from '@offcuff/rules/wicked-grin/outcome';
import { poolOf } from '@offcuff/rules/wicked-grin/pool';
import { opposingChoice } from '@offcuff/rules/wicked-grin/roll';
import { allTraits, bestTrait, usableDice } from '@offcuff/rules/wicked-grin/sheet';
import { plainChoice, type Terms } from '@offcuff/rules/wicked-grin/terms';
import { againstWhom } from '../../../features/rolls/describe-roll';
import type { Table } from '../../../state/table.svelte';
import { type ComposerView, type RollPreview } from '../../view';
import ChoiceFields from './ChoiceFields.svelte';
import TermsFields from './TermsFields.svelte';

function sightOf(table: Table<WickedGrin>): Sight<WickedGrin> {
  return { options: table.options, board: table.board, findCharacter: (id) => table.character(id) };
}

/** A player's character is asked what it answers with, and types its own dice then. */
function opposingDice(table: Table<WickedGrin>, terms: Terms): RollPreview['opposing'] {
  if (terms.kind === 'challenge') return undefined;
  if (terms.kind === 'obstacle')
    return terms.dice === null ? undefined : { name: terms.name || 'the difficulty', dice: terms.dice };
  const other = table.character(terms.characterId);
  if (other?.ownerId !== null) return undefined;
  const { value: pool } = attempt(() =>
    poolOf(other, opposingChoice(table, other, { terms }), sightOf(table)),
  );
  return pool && { name: other.name, dice: poolSize(pool.modifiers) };
}

export const composer: ComposerView<WickedGrin> = {
  pool: true,
  Choice: ChoiceFields,
  Terms: TermsFields,
  terms: () => ({ kind: 'challenge' }),
  odds: rollOdds,
  hideable: ({ kind }) => kind === 'obstacle' || kind === 'contest',

  fightId: (board, characterId) => liveCombatant(board, characterId)?.stint,
  kept: ['name', 'dice'],

  choice(character, _terms, last) {
    const again = byId(allTraits(character), last?.traitId);
    return plainChoice((again && usableDice(again) > 0 ? again : bestTrait(character))?.id ?? null);
  },

  traits: (_table, character) => allTraits(character),
  preview(table, character, { choice, terms }) {
    const { value: pool, refusal } = attempt(() => poolOf(character, choice, sightOf(table)));
    if (refusal) return { dice: 0, label: '', modifiers: [], problem: refusal.message };
    const { modifiers } = pool;
    const dice = poolSize(modifiers);
    const hits = bonusHits(modifiers);
    return {
      dice,
      modifiers,
      opposing: opposingDice(table, terms),
      label: `${diceCount(dice)}${hits > 0 ? ` + ${counted(hits, 'hit')}` : ''}`,
    };
  },

  against(table, terms) {
    if (terms.kind === 'challenge') return '';
    if (terms.kind === 'obstacle')
      return terms.dice === null ? 'The difficulty is hidden.' : `Against ${diceCount(terms.dice)}.`;
    return againstWhom(table, terms.characterId);
  },
};
