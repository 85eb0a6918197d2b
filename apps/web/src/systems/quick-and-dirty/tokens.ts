import { placeOf } from '@offcuff/rules';
import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
import { standingTraits } from '@offcuff/rules/quick-and-dirty/sheet';
import { whoseTurn } from '../../features/turns/fight';
import type { TokenRules } from '../view';
import { attackOn } from './table';

export const tokens: TokenRules<QuickAndDirty> = {
  vitals: (_table, sheet) => ({
    left: standingTraits(sheet).length,
    of: sheet.traits.length,
    what: 'traits',
  }),
  toAct: whoseTurn,
  aim: ({ board }, attackerId, targetId) => ({
    verb: 'Attack',
    terms: attackOn(targetId),
    problem: placeOf(board, attackerId) ? undefined : 'Attacks are made in a combat. The GM starts one.',
  }),
};
