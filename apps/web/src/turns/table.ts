import type { TurnGame, TurnIntent } from '@offcuff/rules';
import { useTable } from '../table/context';
import type { Table } from '../table/table.svelte';

export function useTurns(): Table<TurnGame, TurnIntent> {
  return useTable<TurnGame, TurnIntent>();
}
