import type { TurnGame, TurnIntent } from '@offcuff/rules';
import { useTable } from '../../state/context';
import type { Table } from '../../state/table.svelte';

export function useTurns(): Table<TurnGame, TurnIntent> {
  return useTable<TurnGame, TurnIntent>();
}
