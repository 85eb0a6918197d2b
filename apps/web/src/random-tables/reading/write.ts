import type { RandomTable } from '@offcuff/rules';

/** Text to edit, which reads back as the same table. */
export function writeRandomTable({ dice, rows }: RandomTable): string {
  const lines = rows.map(
    ({ from, to, text }) => `${from === to ? from : `${from}-${to}`}: ${text.replace(/\s+/g, ' ')}`,
  );
  return [dice, ...lines].join('\n');
}
