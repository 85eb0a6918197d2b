import { byId } from '@offcuff/rules';
import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
import { rollOdds } from '@offcuff/rules/quick-and-dirty/odds';
import { standingTraits } from '@offcuff/rules/quick-and-dirty/sheet';
import { modifiersOf } from '@offcuff/rules/quick-and-dirty/terms';
import { againstWhom, summedPreview } from '../../../features/rolls/describe-roll';
import { fightId } from '../../../features/turns/fight';
import type { ComposerView } from '../../view';
import { TASK } from '../table';
import ChoiceFields from './ChoiceFields.svelte';
import TermsFields from './TermsFields.svelte';

export const composer: ComposerView<QuickAndDirty> = {
  Choice: ChoiceFields,
  Terms: TermsFields,
  terms: () => TASK,
  odds: rollOdds,
  hideable: (terms) => 'target' in terms,
  fightId,
  kept: ['target', 'outOfClass'],

  choice(character, terms, last) {
    // A foe fights with its standing defence, but nothing else is claimed on a player's behalf.
    const standing = terms.kind === 'defence' || (character.ownerId === null && terms.kind !== 'task');
    const usual = last?.traitIds ?? (standing ? character.defence : null) ?? [];
    return { traitIds: usual.filter((id) => byId(standingTraits(character), id)), outOfClass: false };
  },
  traits: (_table, { traits }) => traits,
  manyTraits: true,
  preview(table, character, { choice, terms }) {
    const preview = summedPreview(() => modifiersOf(character, choice, terms));
    const target = terms.kind === 'attack' ? table.character(terms.characterId) : undefined;
    // Anyone without a standing defence is asked, and types their own.
    if (target?.defence) return { ...preview, opposing: { name: target.name, dice: 2 } };
    return 'target' in terms && terms.target !== null
      ? { ...preview, label: `${preview.label}, need ${terms.target}` }
      : preview;
  },
  against(table, terms) {
    if (terms.kind === 'order') return 'Highest goes first.';
    if (terms.kind === 'attack') return againstWhom(table, terms.characterId);
    if (!('target' in terms)) return '';
    return terms.target === null ? 'The target is hidden.' : `Reach ${terms.target}.`;
  },
};
