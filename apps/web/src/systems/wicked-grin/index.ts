import { diceCount } from '@offcuff/rules';
import { planProblems } from '@offcuff/rules/wicked-grin/creation';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import { defineView } from '../view';
import BuilderFields from './BuilderFields.svelte';
import ChoiceFields from './ChoiceFields.svelte';
import RollResult from './RollResult.svelte';
import Sheet from './Sheet.svelte';

export const view = defineView<WickedGrin>({
  options: {},
  builder: {
    blank: () => ({ traits: [4, 3, 2, 1].map((rating) => ({ name: '', rating })) }),
    problems: planProblems,
    Fields: BuilderFields,
  },
  Sheet,
  composer: {
    choice: ({ traits }) => ({ traitId: traits[0]?.id ?? null }),
    terms: () => ({}),
    preview(_table, { traits }, { choice }) {
      const { name, dice } = traits.find(({ id }) => id === choice.traitId) ?? {
        name: 'No fitting trait',
        dice: 1,
      };
      return { dice, label: diceCount(dice), modifiers: [{ source: name, value: dice }] };
    },
    Choice: ChoiceFields,
  },
  Roll: RollResult,
  entries: {},
  prompts: {},
});
