import { expect } from 'vitest';
import type { TestTable } from '../../../../table/src/testing/test-table';
import type { Character } from '../../game/character';
import type { Game } from '../../game/game';
import type { KnownOdds, RollOdds, Sight } from '../roll-odds';

/** Only what has been sent to someone. */
export function sightOf<G extends Game>(table: TestTable<G>, who: string): Sight<G> {
  const records = table.view(who);
  return {
    options: (records.find((record) => record.type === 'definition')?.game ??
      records.find((record) => record.type === 'table')?.options) as G['options'],
    board: records.find((record) => record.type === 'board')?.board,
    findCharacter: (id) =>
      records.find((record) => record.type === 'character' && record.id === id) as
        Character<G['sheet']> | undefined,
  };
}

export function known(odds: RollOdds): KnownOdds {
  if (odds === null || typeof odds === 'string') throw new Error(`The odds are ${odds}`);
  return odds;
}

function everyRow(count: number, faces: readonly number[]): number[][] {
  if (count === 0) return [[]];
  return everyRow(count - 1, faces).flatMap((row) => faces.map((face) => [...row, face]));
}

/** A copy of the table for each way that the dice can fall, with those dice next. */
export function everyFall<Table extends TestTable>(
  table: Table,
  count: number,
  faces: readonly number[] = [1, 2, 3, 4, 5, 6],
): Table[] {
  return everyRow(count, faces).map((row) => table.fork().dice(...row));
}

/** `titles` holds the outcome of each equally likely fall. */
export function expectShares(odds: RollOdds, titles: readonly string[]): void {
  const shares = [...new Set(titles)].map((title) => [
    title,
    expect.closeTo(titles.filter((one) => one === title).length / titles.length, 12) as unknown,
  ]);
  expect(Object.fromEntries(known(odds).outcomes.map(({ title, chance }) => [title, chance]))).toEqual(
    Object.fromEntries(shares),
  );
}
