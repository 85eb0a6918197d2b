import type { Game } from '@offcuff/rules';
import { getContext, setContext } from 'svelte';
import type { Table } from './table.svelte';

const KEY = Symbol('table');

export function provideTable(table: Table): void {
  setContext(KEY, table);
}

/** Returns the table that this component is in. A game's own components pass its type, to get typed sheets and commands. */
export function useTable<G extends Game = Game, GameIntent extends { type: string } = never>(): Table<
  G,
  GameIntent
> {
  return getContext<Table<G, GameIntent>>(KEY);
}
