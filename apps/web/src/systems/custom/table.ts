import type { Custom } from '@offcuff/rules/custom/game';
import type { CustomIntent } from '@offcuff/rules/custom/index';
import { useTable } from '../../state/context';
import type { Table } from '../../state/table.svelte';

export type CustomTable = Table<Custom, CustomIntent>;

export function useCustom(): CustomTable {
  return useTable<Custom, CustomIntent>();
}
