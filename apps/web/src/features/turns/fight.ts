import {
  byId,
  isDecided,
  isInFight,
  isPresent,
  type Character,
  type Figure,
  type Game,
  type TurnGame,
  type TurnIntent,
} from '@offcuff/rules';
import { useTable } from '../../state/context';
import type { Table } from '../../state/table.svelte';
import type { FightGlance } from '../../systems/view';
import { secrecyOf } from '../characters/secrecy';

export function useTurns(): Table<TurnGame, TurnIntent> {
  return useTable<TurnGame, TurnIntent>();
}

export function ableToFight<G extends Game>(
  table: Pick<Table<G>, 'characters' | 'isDown'>,
): Character<G['sheet']>[] {
  return table.characters.filter((one) => isPresent(one) && !table.isDown(one));
}

export function fighterChoices(fighters: readonly Character[]): [id: string, label: string][] {
  return fighters.map((one) => {
    const secrecy = secrecyOf(one)?.toLowerCase();
    return [one.id, secrecy ? `${one.name} (${secrecy})` : one.name];
  });
}

type Cast<G extends TurnGame> = Pick<Table<G>, 'cast' | 'board' | 'game' | 'isDown'>;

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
    .filter((one) => !table.isDown(one) && (one.type === 'figure' || !one.away))
    .sort((left, right) => Number(left.side === attacker?.side) - Number(right.side === attacker?.side));
}

/** Lists the targets to offer: the other side, or everyone if the fight is within one side. */
export function opponentsOf<G extends TurnGame>(
  table: Cast<G>,
  attacker: Character,
): (Character<G['sheet']> | Figure)[] {
  return targetsOf(table, attacker).filter(
    ({ side }) => side !== attacker.side || !table.board.turns?.twoSided,
  );
}

/** Who has the turn after this one. */
export function nextUp(table: Pick<Table<TurnGame>, 'board' | 'character'>): string | undefined {
  const { order = [], currentId } = table.board.turns ?? {};
  const index = order.findIndex(({ id }) => id === currentId);
  const coming = index < 0 ? [] : [...order.slice(index + 1), ...order.slice(0, index)];
  return coming.find(({ id }) => !table.character(id)?.away)?.id;
}

export function whoseTurn({ board }: Pick<Table<TurnGame>, 'board'>): string[] {
  return board.turns?.currentId ? [board.turns.currentId] : [];
}

export function fightId(board: TurnGame['board'], characterId: string): string | undefined {
  return isInFight(board, characterId) ? board.turns?.id : undefined;
}

/** Only the GM knows whether a hidden foe is still in the fight. */
export function isFightDecided<G extends TurnGame>(table: Table<G, TurnIntent>): boolean {
  const { turns } = table.board;
  if (!turns || !table.isGm || turns.round === 0) return false;
  return isDecided(
    turns,
    table.characters.filter((one) => byId(turns.entrants, one.id) && !table.isDown(one)),
  );
}

export function glanceAtTurns<G extends TurnGame>(table: Table<G, TurnIntent>): FightGlance | undefined {
  const { turns } = table.board;
  if (!turns) return undefined;
  const { round, order, entrants, currentId } = turns;
  const now = order.findIndex(({ id }) => id === currentId);
  const fighters = [
    ...order.map(({ id }, place) => ({ id, spent: place < now })),
    ...entrants.filter(({ id }) => !byId(order, id)).map(({ id }) => ({ id, spent: true })),
  ];
  return {
    round,
    decided: isFightDecided(table),
    groups: [fighters],
    end: () => table.act({ type: 'turns.end' }),
  };
}
