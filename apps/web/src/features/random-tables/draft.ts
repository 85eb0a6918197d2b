import { writeRandomTable } from '@offcuff/rules';
import type { Choices } from '@offcuff/rules/read-table';
import type { RandomTableRecord } from '@offcuff/table';
import { Draft } from '../../ui/draft.svelte';

interface Typed {
  name: string;
  text: string;
  fileName: string;
  chosen: Partial<Choices>;
}

export function randomTableDraft(old: RandomTableRecord | undefined): Draft<Typed> {
  return new Draft<Typed>(`random-table:${old?.id ?? 'new'}`, {
    name: old?.name ?? '',
    text: old ? writeRandomTable(old) : '',
    fileName: '',
    chosen: {},
  });
}
