import { refuse } from '@offcuff/rules';
import type { History } from './context';

export const IMPORT = 'table.import';

/** An archive holds entries, but not the changes that came with them. */
export function isImported({ entry, commits: [first] }: History): boolean {
  return first?.seq !== entry.seq || first.body.type === IMPORT;
}

export function requireOwnPast(history: History, done: string): void {
  if (isImported(history))
    refuse(
      `That happened before this table was imported, so it cannot be ${done}. The GM can change sheets by hand.`,
    );
}
