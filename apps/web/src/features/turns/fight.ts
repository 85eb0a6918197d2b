import { byId, isInFight, type Character, type Figure, type TurnGame } from '@offcuff/rules';
import type { Table } from '../../state/table.svelte';

type Cast<G extends TurnGame> = Pick<Table<G>, 'cast' | 'board' | 'game'>;

/** Whom a character could attack, the other side first. In a fight, only those who are in it. */
export function targetsOf<G extends TurnGame>(
  table: Cast<G>,
  attacker: Character | undefined,
): (Character<G['sheet']> | Figure)[] {
  const entrants = table.board.turns?.entrants;
  return table.cast
    .filter(
      (one) => one.id !== attacker?.id && one.status === 'active' && (!entrants || byId(entrants, one.id)),
    )
    .filter((one) => (one.type === 'figure' ? !one.down : !one.away && !table.game.isDown(one)))
    .sort((left, right) => Number(left.side === attacker?.side) - Number(right.side === attacker?.side));
}

/** Whom to offer an attack on: the other side, or anyone when it is between friends. */
export function opponentsOf<G extends TurnGame>(
  table: Cast<G>,
  attacker: Character,
): (Character<G['sheet']> | Figure)[] {
  return targetsOf(table, attacker).filter(
    ({ side }) => side !== attacker.side || !table.board.turns?.twoSided,
  );
}

export function whoseTurn({ board }: Pick<Table<TurnGame>, 'board'>): string[] {
  return board.turns?.currentId ? [board.turns.currentId] : [];
}

export function fightId(board: TurnGame['board'], characterId: string): string | undefined {
  return isInFight(board, characterId) ? board.turns?.id : undefined;
}
