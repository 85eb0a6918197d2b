import type { EntryKind } from '@offcuff/rules';

export interface Note {
  note: string;
  overrule?: true;
  aside?: true;
  story?: true;
}

export const noteEntry: EntryKind<Note, 'note'> = {
  kind: 'note',
  text: ({ note, overrule }) => (overrule ? `GM’s call: ${note}` : note),
};
