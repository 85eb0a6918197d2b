import { expect } from 'vitest';
import {
  aboutCharacter,
  type Move,
  type Moves,
  type Picker,
} from '../../../../table/src/testing/random-moves';
import type { TestTable } from '../../../../table/src/testing/test-table';
import type { Character } from '../../game/character';
import { byId } from '../../lists';
import { placeOf, type TurnGame, type TurnRules, type Turns } from '../turns';

const ids = (items: readonly { id: string }[]) => items.map(({ id }) => id);

export function hasTurn<G extends TurnGame>({ id }: { id: string }, { table }: Picker<G>): boolean {
  return table.board.turns?.currentId === id;
}

export function isEntrant<G extends TurnGame>({ id }: { id: string }, { table }: Picker<G>): boolean {
  return byId(table.board.turns?.entrants ?? [], id) !== undefined;
}

/** The tracker's commands. A game adds its own way to start a fight. */
export function turnMoves<G extends TurnGame>(): Moves<G> {
  const about = aboutCharacter<G>;
  const before = (pick: Picker<G>) => ({
    beforeId: pick.chance(25) ? null : pick.character((one) => isEntrant(one, pick))?.id,
  });
  return [
    [5, about('turns.join', 'owner', undefined, (one, pick) => !isEntrant(one, pick))],
    [5, about('turns.next', 'owner', undefined, hasTurn)],
    [2, (pick) => [pick.person(), 'turns.next', { characterId: null }]],
    [2, about('turns.jump', 'gm', undefined, isEntrant)],
    [5, about('turns.move', 'gm', before, isEntrant)],
    [1, about('turns.remove', 'gm', undefined, isEntrant)],
    [3, (pick) => [pick.person(), 'turns.end']],
  ];
}

/** Those who are in both orders keep their sequence, unless the GM moved one or its rank changed. */
function checkOrderHolds(now: Turns, was: Turns, [, type, fields]: Move): void {
  // A corrected roll that makes or breaks a tie changes who was in that tie's roll-off.
  const retied = now.order.flatMap(({ id, rank }) => {
    const ranks = [String(rank), String(byId(was.order, id)?.rank)];
    return type === 'roll.correct' && ranks[0] !== ranks[1] ? ranks : [];
  });
  const steady = ({ id }: { id: string }) =>
    !retied.includes(String(byId(now.order, id)?.rank)) &&
    byId(now.order, id) !== undefined &&
    String(byId(now.order, id)?.rank) === String(byId(was.order, id)?.rank) &&
    !(type === 'turns.move' && fields?.characterId === id);
  expect(ids(now.order.filter(steady)), 'the order holds').toEqual(ids(was.order.filter(steady)));
  expect(Math.abs(now.round - was.round), 'rounds gone by').toBeLessThanOrEqual(1);
}

function checkSecrecy<G extends TurnGame>(table: TestTable<G>, { entrants }: Turns): void {
  const seen = table.view('Ana').find(({ type }) => type === 'board') as { board: G['board'] };
  for (const { id, hidden, numbersHidden } of table.all('character')) {
    if (hidden) expect(JSON.stringify(seen), 'a hidden foe in a list').not.toContain(`"${id}"`);
    if (numbersHidden && byId(entrants, id))
      expect(placeOf(seen.board, id)?.rank ?? [], 'a hidden rank').toEqual([]);
  }
}

/** What must hold of the tracker after every command, whatever the game. */
export function checkTurns<G extends TurnGame>(
  { fights }: Pick<TurnRules<G>, 'fights'>,
  after: TestTable<G>,
  before: TestTable<G>,
  move: Move,
): void {
  const { turns } = after.board;
  if (!turns) return;
  const { round, currentId, entrants, order } = turns;
  const character = (id: string) => after.state.records.get(id) as Character<G['sheet']>;
  expect(ids(entrants), 'entrants, each once and in play').toEqual(
    [...new Set(ids(entrants))].filter((id) => character(id)?.status === 'active'),
  );

  const fighting = entrants.filter(({ id }) => fights(character(id)));
  const awaited = fighting.some(({ id, rank }) => !rank && !character(id).away);
  expect(round > 0 || awaited, 'begun, or waiting for a roll').toBe(true);
  const ranks = (list: Turns['entrants']) => list.map(({ id, rank }) => `${id} ${String(rank)}`).toSorted();
  expect(ranks(order), 'who takes turns').toEqual(
    round > 0 ? ranks(fighting.filter(({ rank }) => rank)) : [],
  );
  const able = ids(order).filter((id) => !character(id).away);
  expect(able.length > 0 ? able : [null], 'whose turn it is').toContain(currentId);

  if (before.board.turns && move[1] !== 'entry.undo') checkOrderHolds(turns, before.board.turns, move);
  checkSecrecy(after, turns);
}
