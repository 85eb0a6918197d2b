import { writeColumns, writeRandomTable } from '@offcuff/rules';
import type { Choices } from '@offcuff/rules/read-table';
import type { RandomTableRecord } from '@offcuff/table';
import { Draft } from '../../ui/draft.svelte';

interface Typed {
  name: string;
  text: string;
  fileName: string;
  chosen: Partial<Choices>;
  apart?: boolean;
}

export function randomTableDraft(old: RandomTableRecord | undefined): Draft<Typed> {
  return new Draft<Typed>(`random-table:${old?.id ?? 'new'}`, {
    name: old?.name ?? '',
    text: old ? (old.columns ? writeColumns : writeRandomTable)(old) : '',
    fileName: '',
    chosen: old?.columns ? { layout: 'table', heading: true, rolls: { column: 0, holds: 'ranges' } } : {},
    apart: old?.apart ?? false,
  });
}
