import type { Custom } from '@offcuff/rules/custom/game';
import type { entries } from '@offcuff/rules/custom/index';
import { info } from '@offcuff/rules/custom/info';
import { isInitiative, outcomeOf } from '@offcuff/rules/custom/outcome';
import { isDown, numbers } from '@offcuff/rules/custom/sheet';
import { glanceAtTurns } from '../../features/turns/fight';
import RollOffEntry from '../../features/turns/RollOffEntry.svelte';
import TurnActions from '../../features/turns/TurnActions.svelte';
import { onDemand } from '../../ui/on-demand';
import { defineView, type EntryViews } from '../view';
import { composer } from './roll/composer';
import { tally } from './roll/dice';
import RollResult from './roll/RollResult.svelte';
import Sheet from './sheet/Sheet.svelte';
import Summary from './sheet/Summary.svelte';
import { tokens } from './table';

const FREE_DICE = 'When it could go wrong, roll from the dice tray, or type /r 2d6 in the chat.';
const NO_RULES = 'For stats and rolls of your own, the GM can change the game at any time.';

export const view = defineView<Custom>({
  options: {},
  info({ name, description, rolls }) {
    const [say, tap, told] = info.primer;
    const how = description?.trim() ? description : told;
    return { name, primer: rolls.length > 0 ? [say, tap, how] : [say, FREE_DICE, NO_RULES] };
  },
  rules: async (definition) => (await import('./reference')).rulesIn(definition),
  builder: async () => (await import('./builder')).builder,
  Sheet,
  Summary,
  down: 'Down',
  isDown,
  numbers,
  composer,
  Roll: RollResult,
  outcome: outcomeOf,
  tally,
  routine: (roll) => (isInitiative(roll) ? outcomeOf(roll).title : undefined),
  tokens,
  TurnActions,
  fight: { glance: glanceAtTurns, View: onDemand(() => import('./fight/Fight.svelte')) },
  GmTools: onDemand(() => import('./gm/GmTools.svelte')),
  entries: { 'turns.roll-off': RollOffEntry } satisfies EntryViews<(typeof entries)[number]>,
  prompts: {},
});
