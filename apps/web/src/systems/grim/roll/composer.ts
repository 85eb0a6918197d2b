import type { Grim } from '@offcuff/rules/grim/game';
import { modifiersOf } from '@offcuff/rules/grim/modifiers';
import { rollOdds } from '@offcuff/rules/grim/odds';
import { skillsOf } from '@offcuff/rules/grim/statline';
import { edgeOf } from '@offcuff/rules/grim/terms';
import { againstWhom, summedPreview } from '../../../features/rolls/describe-roll';
import { fightId } from '../../../features/turns/fight';
import type { ComposerView } from '../../view';
import { ACTION } from '../table';
import ChoiceFields from './ChoiceFields.svelte';
import { likelyChoice } from './likely-choice';
import TermsFields from './TermsFields.svelte';

export const composer: ComposerView<Grim> = {
  Choice: ChoiceFields,
  Terms: TermsFields,
  terms: () => ACTION,
  odds: rollOdds,
  hideable: (terms) => 'dc' in terms,

  choice: likelyChoice,
  traits: (table, character) => skillsOf(character, table),

  fightId,
  kept: ['dc', 'advantage', 'disadvantage', 'effectBonus', 'damage', 'mental'],

  preview: (table, character, { choice, terms }) => ({
    ...summedPreview(() => modifiersOf(character, choice, terms, table), edgeOf(terms) === 0 ? 2 : 3),
    opposing:
      terms.kind === 'save' && terms.effectBonus !== null ? { name: 'the effect', dice: 2 } : undefined,
  }),

  against(table, terms) {
    const edge = ['With disadvantage: the lowest two count.', '', 'With advantage: the highest two count.'][
      edgeOf(terms) + 1
    ];
    if (terms.kind === 'resolve') return `Beat 7 with Will. Even a success costs 1 Resolve. ${edge}`;
    if (terms.kind === 'treat')
      return `Treating ${table.castMember(terms.characterId)?.name}. Beat 7. ${edge}`;
    if (terms.kind === 'attack') return `${againstWhom(table, terms.characterId)} ${edge}`;
    const stakes =
      terms.kind === 'save' && terms.damage > 0 ? ` A failure deals ${terms.damage} damage.` : '';
    if (terms.kind === 'save' && terms.effectBonus !== null)
      return `Beat the effect’s own roll.${stakes} ${edge}`;
    const dc = 'dc' in terms ? terms.dc : 7;
    return `${dc === null ? 'The DC is hidden' : `Beat ${dc}`}.${stakes} ${edge}`;
  },
};
