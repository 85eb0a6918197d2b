import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
import type { entries, prompts } from '@offcuff/rules/quick-and-dirty/index';
import { OPTIONS } from '@offcuff/rules/quick-and-dirty/options';
import { outcomeOf } from '@offcuff/rules/quick-and-dirty/outcome';
import { numbers } from '@offcuff/rules/quick-and-dirty/sheet';
import { glanceAtTurns } from '../../features/turns/fight';
import RollOffEntry from '../../features/turns/RollOffEntry.svelte';
import TurnActions from '../../features/turns/TurnActions.svelte';
import { onDemand } from '../../ui/on-demand';
import { defineView, type EntryViews, type PromptViews } from '../view';
import GrowthPrompt from './prompts/GrowthPrompt.svelte';
import PassingPrompt from './prompts/PassingPrompt.svelte';
import ReturnPrompt from './prompts/ReturnPrompt.svelte';
import WoundPrompt from './prompts/WoundPrompt.svelte';
import { composer } from './roll/composer';
import RollResult from './roll/RollResult.svelte';
import Sheet from './sheet/Sheet.svelte';
import Summary from './sheet/Summary.svelte';
import { predictors } from './predictors';
import { tokens } from './table';

export const view = defineView<QuickAndDirty>({
  options: OPTIONS,
  rules: async () => (await import('../../../../../docs/rules/quick-and-dirty.md?raw')).default,
  builder: async () => (await import('./builder')).builder,
  Sheet,
  Summary,
  down: 'Defeated',
  isDown: ({ defeated }) => defeated,
  numbers,
  composer,
  Roll: RollResult,
  outcome: outcomeOf,
  routine: (roll) => (roll.kind === 'order' ? outcomeOf(roll).title : undefined),
  predictors,
  tokens,
  TurnActions,
  fight: { glance: glanceAtTurns, View: onDemand(() => import('./Combat.svelte')) },
  GmTools: onDemand(() => import('./gm/GmTools.svelte')),
  entries: { 'turns.roll-off': RollOffEntry } satisfies EntryViews<(typeof entries)[number]>,
  prompts: {
    'quick-and-dirty.wound': WoundPrompt,
    'quick-and-dirty.return': ReturnPrompt,
    'quick-and-dirty.passing': PassingPrompt,
    'quick-and-dirty.growth': GrowthPrompt,
  } satisfies PromptViews<(typeof prompts)[number]>,
});
