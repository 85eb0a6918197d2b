import type { Grim } from '@offcuff/rules/grim/game';
import type { entries, prompts } from '@offcuff/rules/grim/index';
import { OPTIONS } from '@offcuff/rules/grim/options';
import { outcomeOf } from '@offcuff/rules/grim/outcome';
import { isDown } from '@offcuff/rules/grim/sheet';
import { numbers } from '@offcuff/rules/grim/modifiers';
import { glanceAtTurns } from '../../features/turns/fight';
import RollOffEntry from '../../features/turns/RollOffEntry.svelte';
import TurnActions from '../../features/turns/TurnActions.svelte';
import { defineView, type EntryViews, type PromptViews } from '../view';
import AssentPrompt from './prompts/AssentPrompt.svelte';
import BrinkPrompt from './prompts/BrinkPrompt.svelte';
import DeathPrompt from './prompts/DeathPrompt.svelte';
import IndulgedPrompt from './prompts/IndulgedPrompt.svelte';
import ResistedPrompt from './prompts/ResistedPrompt.svelte';
import RestPrompt from './prompts/RestPrompt.svelte';
import VisionPrompt from './prompts/VisionPrompt.svelte';
import VotePrompt from './prompts/VotePrompt.svelte';
import RegainEntry from './RegainEntry.svelte';
import { composer } from './roll/composer';
import RollActions from './roll/RollActions.svelte';
import RollResult from './roll/RollResult.svelte';
import Sheet from './sheet/Sheet.svelte';
import Summary from './sheet/Summary.svelte';
import FateEntry from './stage/FateEntry.svelte';
import Stage from './stage/Stage.svelte';
import { predictors } from './predictors';
import { isTurnSpent } from './spent-turn';
import { tokens } from './table';
import { onDemand } from '../../ui/on-demand';

const GmTools = onDemand(() => import('./gm/GmTools.svelte'));
const TemptationPrompt = onDemand(() => import('./prompts/TemptationPrompt.svelte'));
const TraumaPrompt = onDemand(() => import('./prompts/TraumaPrompt.svelte'));

export const view = defineView<Grim>({
  options: OPTIONS,
  rules: async () => (await import('../../../../../docs/rules/grim.md?raw')).default,
  builder: async () => (await import('./builder')).builder,
  Sheet,
  Summary,
  down: 'Fallen',
  isDown,
  numbers,
  composer,
  Roll: RollResult,
  outcome: outcomeOf,
  routine: (roll) => (roll.kind === 'initiative' ? outcomeOf(roll).title : undefined),
  predictors,
  tokens,
  isTurnSpent,
  RollActions,
  TurnActions,
  fight: { glance: glanceAtTurns, View: onDemand(() => import('./stage/Fight.svelte')) },
  Stage,
  pressing: ({ board, record }) => Boolean(board.ballot ?? board.camp) || !record.sessionOpen,
  Gauge: onDemand(() => import('./stage/FateGauge.svelte')),
  GmTools,
  entries: {
    'grim.fate': FateEntry,
    'grim.regain': RegainEntry,
    'turns.roll-off': RollOffEntry,
  } satisfies EntryViews<(typeof entries)[number]>,
  prompts: {
    'grim.trauma': TraumaPrompt,
    'grim.brink': BrinkPrompt,
    'grim.death': DeathPrompt,
    'grim.rest': RestPrompt,
    'grim.vote': VotePrompt,
    'grim.assent': AssentPrompt,
    'grim.temptation': TemptationPrompt,
    'grim.resisted': ResistedPrompt,
    'grim.indulged': IndulgedPrompt,
    'grim.vision': VisionPrompt,
  } satisfies PromptViews<(typeof prompts)[number]>,
});
