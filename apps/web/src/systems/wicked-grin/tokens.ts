import { byId, sum } from '@offcuff/rules';
import { liveConflict } from '@offcuff/rules/wicked-grin/board';
import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
import type { TokenRules } from '../view';
import { isStanding, opponentsOf } from './table';

export const tokens: TokenRules<WickedGrin> = {
  vitals: (_table, { traits }) => ({
    left: sum(traits.map(({ dice }) => dice)),
    of: sum(traits.map(({ rating }) => rating)),
    what: 'dice',
  }),
  toAct: (table) =>
    (liveConflict(table.board)?.combatants ?? [])
      .filter(({ id, acted }) => !acted && table.castMember(id)?.side === 'party' && isStanding(table, id))
      .map(({ id }) => id),
  aim: (table, attackerId, characterId) =>
    byId(opponentsOf(table, attackerId), characterId)
      ? { verb: 'Attack', terms: { kind: 'conflict', characterId } }
      : { verb: 'Roll against', terms: { kind: 'contest', characterId, traitId: null } },
};
