import { LIMITS } from '@offcuff/rules';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import type { entries, prompts } from '@offcuff/rules/wicked-grin/index';
import { OPTIONS } from '@offcuff/rules/wicked-grin/options';
import { outcomeOf } from '@offcuff/rules/wicked-grin/outcome';
import { isBeaten, numbers } from '@offcuff/rules/wicked-grin/sheet';
import { defineView, type EntryViews, type PromptViews } from '../view';
import LossPrompt from './conflict/LossPrompt.svelte';
import TurnActions from './conflict/TurnActions.svelte';
import TemperamentEntry from './gm/TemperamentEntry.svelte';
import TreasureEntry from './gm/TreasureEntry.svelte';
import { composer } from './roll/composer';
import PleaPrompt from './roll/PleaPrompt.svelte';
import RollActions from './roll/RollActions.svelte';
import RollResult from './roll/RollResult.svelte';
import { tallyOf } from './roll/tally';
import Sheet from './sheet/Sheet.svelte';
import Summary from './sheet/Summary.svelte';
import Stage from './Stage.svelte';
import { predictors } from './predictors';
import { glanceAtConflict, tokens } from './table';
import { onDemand } from '../../ui/on-demand';

const GmTools = onDemand(() => import('./gm/GmTools.svelte'));
const RumourPrompt = onDemand(() => import('./gm/RumourPrompt.svelte'));
const SharesPrompt = onDemand(() => import('./gm/SharesPrompt.svelte'));

export const view = defineView<WickedGrin>({
  options: OPTIONS,
  rules: async () => (await import('../../../../../docs/rules/wicked-grin.md?raw')).default,
  builder: async () => (await import('./builder')).builder,
  Sheet,
  Summary,
  down: 'Beaten',
  isDown: isBeaten,
  numbers,
  composer,
  Roll: RollResult,
  outcome: outcomeOf,
  tally: tallyOf,
  predictors,
  tokens,
  againstCard(title, { name, rating }) {
    const both = `${title} (${name})`;
    return {
      kind: 'obstacle',
      name: name === title || both.length > LIMITS.name ? name : both,
      dice: rating,
    };
  },
  RollActions,
  TurnActions,
  fight: { glance: glanceAtConflict, View: onDemand(() => import('./conflict/Conflict.svelte')) },
  Stage,
  GmTools,
  entries: {
    'wicked-grin.temperament': TemperamentEntry,
    'wicked-grin.treasure': TreasureEntry,
  } satisfies EntryViews<(typeof entries)[number]>,
  prompts: {
    'wicked-grin.loss': LossPrompt,
    'wicked-grin.plea': PleaPrompt,
    'wicked-grin.rumour': RumourPrompt,
    'wicked-grin.shares': SharesPrompt,
  } satisfies PromptViews<(typeof prompts)[number]>,
});
