import { byId } from '@offcuff/rules';
import { modifiersOf } from '@offcuff/rules/quick-and-dirty/claims';
import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
import type { entries, prompts } from '@offcuff/rules/quick-and-dirty/index';
import { rollOdds } from '@offcuff/rules/quick-and-dirty/odds';
import { OPTIONS } from '@offcuff/rules/quick-and-dirty/options';
import { outcomeOf } from '@offcuff/rules/quick-and-dirty/outcome';
import { standingTraits } from '@offcuff/rules/quick-and-dirty/sheet';
import { summedPreview } from '../../rolls/summed-preview';
import RollOffEntry from '../../turns/RollOffEntry.svelte';
import { defineView, type EntryViews, type PromptViews } from '../view';
import ChoiceFields from './ChoiceFields.svelte';
import GmTools from './GmTools.svelte';
import GrowthPrompt from './prompts/GrowthPrompt.svelte';
import PassingPrompt from './prompts/PassingPrompt.svelte';
import ReturnPrompt from './prompts/ReturnPrompt.svelte';
import WoundPrompt from './prompts/WoundPrompt.svelte';
import RollResult from './RollResult.svelte';
import Sheet from './Sheet.svelte';
import Stage from './Stage.svelte';
import Summary from './Summary.svelte';
import { TASK } from './table';
import TermsFields from './TermsFields.svelte';
import { tokens } from './tokens';

export const view = defineView<QuickAndDirty>({
  options: OPTIONS,
  rules: async () => (await import('../../../../../docs/rules/quick-and-dirty.md?raw')).default,
  workshop: async () => (await import('./workshop/workshop')).workshop,
  Sheet,
  Summary,
  down: 'Defeated',
  isDown: ({ defeated }) => defeated,
  composer: {
    Choice: ChoiceFields,
    Terms: TermsFields,
    terms: () => TASK,
    odds: rollOdds,
    hideable: (terms) => 'target' in terms,
    choice: (character, _terms, last) => ({
      traitIds: (last?.traitIds ?? character.defence ?? []).filter((id) =>
        byId(standingTraits(character), id),
      ),
      outOfClass: false,
    }),
    preview(_table, character, { choice, terms }) {
      const preview = summedPreview(() => modifiersOf(character, choice, terms));
      return 'target' in terms && terms.target !== null
        ? { ...preview, label: `${preview.label} for ${terms.target}` }
        : preview;
    },
    against(table, terms) {
      if (terms.kind === 'order') return 'Highest goes first.';
      if (terms.kind === 'attack')
        return `Against ${table.castMember(terms.characterId)?.name ?? 'something unseen'}.`;
      return 'target' in terms
        ? terms.target === null
          ? 'The target is hidden.'
          : `Reach ${terms.target}.`
        : '';
    },
  },
  Roll: RollResult,
  routine: (roll) => (roll.kind === 'order' ? outcomeOf(roll).title : undefined),
  whoseTurn: ({ turns }) => turns?.currentId,
  tokens,
  Stage,
  GmTools,
  entries: { 'turns.roll-off': RollOffEntry } satisfies EntryViews<(typeof entries)[number]>,
  prompts: {
    'quick-and-dirty.wound': WoundPrompt,
    'quick-and-dirty.return': ReturnPrompt,
    'quick-and-dirty.passing': PassingPrompt,
    'quick-and-dirty.growth': GrowthPrompt,
  } satisfies PromptViews<(typeof prompts)[number]>,
});
