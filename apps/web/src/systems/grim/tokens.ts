import type { Grim } from '@offcuff/rules/grim/game';
import { statlineOf } from '@offcuff/rules/grim/statline';
import { whoseTurn } from '../../features/turns/fight';
import type { TokenRules } from '../view';
import { attackOn, mayAttack } from './table';

export const tokens: TokenRules<Grim> = {
  vitals(table, character) {
    const { resolve, maxResolve } = statlineOf(character, table);
    return { left: resolve + character.temporary, of: maxResolve, what: 'Resolve' };
  },
  toAct: whoseTurn,
  aim: (table, attackerId, targetId) => ({
    verb: 'Attack',
    terms: attackOn(targetId),
    problem: mayAttack(table, attackerId)
      ? undefined
      : 'This turn’s action is taken. The GM can allow another.',
  }),
};
