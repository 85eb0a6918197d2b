import {
  defineCommand,
  defineEntry,
  idField,
  listed,
  rollOnTable,
  sentence,
  tableResultSchema,
  tableThrows,
  type TableResult,
} from '@offcuff/rules';
import * as z from 'zod';
import { withLinksAsWords } from '../../core/links-by-id';
import type { TablePlay } from '../../core/play';
import { withoutSecrets } from '../../core/secret-passages';
import { randomTableRecord, savedRandomTable, type RandomTableRecord } from './commands';

/** A recap, a CSV file and Discord follow no link, so each is given as its words. */
function asPlainWords(result: string): string {
  return withLinksAsWords(result).replaceAll(/\[\[(?:[^[\]|\n]*\|)?([^[\]\n]+)\]\]/g, '$1');
}

/** Holds the one row that came up, so that a card gives nothing else of the table away. */
export const randomTableEntry = defineEntry({
  kind: 'random-table',
  schema: z.object({ ...tableResultSchema.shape, roller: z.string(), name: z.string(), dice: z.string() }),
  isRoll: true,
  throws: tableThrows,
  text: ({ roller, name, dice, total, result, columns }) =>
    sentence(
      `${roller} rolled ${columns ? listed(columns.map((one) => String(one.total))) : total} on ${name} (${dice}): ${asPlainWords(result ?? 'no row has that number')}`,
    ),
});

/** In one order, since of two with one name every process must pick the same. */
export function savedRandomTables(play: TablePlay): RandomTableRecord[] {
  return play.records.all(randomTableRecord).sort((left, right) => (left.id < right.id ? -1 : 1));
}

/** The same roll, with the words of each result rewritten. */
export function retold(roll: TableResult, tell: (words: string) => string): TableResult {
  const told = <One extends { result: string | null }>(one: One): One => ({
    ...one,
    result: one.result && tell(one.result),
  });
  return { ...told(roll), ...(roll.columns && { columns: roll.columns.map(told) }) };
}

export const rollOnRandomTable = defineCommand({
  type: 'randomTable.roll',
  summary: 'Roll on a random table, openly or in secret, and on any [[dice]] and [[tables]] in the row.',
  who: 'gm',
  input: z.object({ randomTableId: idField(), visibility: z.enum(['public', 'gm']).default('public') }),
  run(play: TablePlay, { randomTableId, visibility }) {
    const table = savedRandomTable(play, randomTableId);
    const told = visibility === 'public' ? withoutSecrets : undefined;
    const rolled = retold(rollOnTable(table, savedRandomTables(play), play.dice(visibility), told), (words) =>
      play.withLinksById(words),
    );
    const roll = { roller: play.actor.name, name: table.name, dice: table.dice, ...rolled };
    play.log(randomTableEntry, roll, { readers: visibility });
  },
});
