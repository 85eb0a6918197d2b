import { byId, sum } from '@offcuff/rules';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import type { TokenRules } from '../view';
import { opponentsOf, stillToAct } from './table';

export const tokens: TokenRules<WickedGrin> = {
  vitals: (_table, { traits }) => ({
    left: sum(traits.map(({ dice }) => dice)),
    of: sum(traits.map(({ rating }) => rating)),
    what: 'dice',
  }),
  toAct: stillToAct,
  aim: (table, attackerId, characterId) =>
    byId(opponentsOf(table, attackerId), characterId)
      ? { verb: 'Attack', terms: { kind: 'conflict', characterId } }
      : { verb: 'Oppose', terms: { kind: 'contest', characterId, traitId: null } },
};
