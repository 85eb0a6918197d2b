import { attempt, byId, counted, diceCount } from '@offcuff/rules';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import { rollOdds } from '@offcuff/rules/wicked-grin/odds';
import { bonusHits, plainChoice, poolOf, poolSize } from '@offcuff/rules/wicked-grin/pool';
import { allTraits, bestTrait, usableDice } from '@offcuff/rules/wicked-grin/sheet';
import { againstWhom } from '../../../rolls/opposition';
import type { ComposerView } from '../../view';
import ChoiceFields from './ChoiceFields.svelte';
import TermsFields from './TermsFields.svelte';

export const composer: ComposerView<WickedGrin> = {
  pool: true,
  Choice: ChoiceFields,
  Terms: TermsFields,
  terms: () => ({ kind: 'challenge' }),
  odds: rollOdds,
  hideable: ({ kind }) => kind === 'obstacle' || kind === 'contest',

  choice(character, _terms, last) {
    const again = byId(allTraits(character), last?.traitId);
    return plainChoice((again && usableDice(again) > 0 ? again : bestTrait(character))?.id ?? null);
  },

  preview(table, character, { choice }) {
    const { options, board } = table;
    const { value: pool, refusal } = attempt(() =>
      poolOf(character, choice, { options, board, findCharacter: (id) => table.character(id) }),
    );
    if (refusal) return { dice: 0, label: '', modifiers: [], problem: refusal.message };
    const { modifiers } = pool;
    const dice = poolSize(modifiers);
    const hits = bonusHits(modifiers);
    return { dice, modifiers, label: `${diceCount(dice)}${hits > 0 ? ` + ${counted(hits, 'hit')}` : ''}` };
  },

  against(table, terms) {
    if (terms.kind === 'challenge') return '';
    if (terms.kind === 'obstacle')
      return terms.dice === null ? 'The difficulty is hidden.' : `Against ${diceCount(terms.dice)}.`;
    return againstWhom(table, terms.characterId);
  },
};
