import type { Custom } from '@offcuff/rules/custom/game';
import { outcomeOf } from '@offcuff/rules/custom/outcome';
import { isDown } from '@offcuff/rules/custom/sheet';
import { whoseTurn } from '../../features/turns/fight';
import { onDemand } from '../../ui/on-demand';
import { defineView } from '../view';
import RollResult from './roll/RollResult.svelte';
import Summary from './sheet/Summary.svelte';

const Nothing = (): object => ({});

export const view = defineView<Custom>({
  options: {},
  rules: () => Promise.resolve(''),
  builder: () => Promise.reject(new Error('This game has no builder yet')),
  Sheet: Summary,
  Summary,
  down: 'Down',
  isDown,
  composer: {
    Choice: Nothing,
    Terms: Nothing,
    choice: (_character, { roll = '' }) => ({ roll, values: {} }),
    terms: () => ({}),
    preview: () => ({ dice: 0, label: '', modifiers: [] }),
    against: () => '',
    hideable: () => false,
  },
  Roll: RollResult,
  outcome: outcomeOf,
  tokens: {
    vitals: () => ({ left: 1, of: 1, what: '' }),
    toAct: whoseTurn,
    aim: (_table, _attackerId, targetId) => ({ verb: 'Attack', terms: { targetId } }),
  },
  GmTools: onDemand(() => import('./gm/GmTools.svelte')),
  entries: {},
  prompts: {},
});
