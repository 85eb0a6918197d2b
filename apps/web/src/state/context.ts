import type { Game } from '@offcuff/rules';
import type { LinkTarget } from '@offcuff/table';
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

type Follow = (target: Pick<LinkTarget, 'id' | 'kind'>, heading?: string) => void;

const FOLLOW = Symbol('follow');

/** What a link opens can hold links itself, so a link is given the way to open things and does not import it. */
export function provideFollowing(follow: Follow): void {
  setContext(FOLLOW, follow);
}

export function useFollowing(): Follow | undefined {
  return getContext<Follow | undefined>(FOLLOW);
}
