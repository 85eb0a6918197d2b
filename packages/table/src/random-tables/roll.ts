import {
  defineCommand,
  idField,
  parseTableDice,
  rowFor,
  sentence,
  throwTableDice,
  type EntryKind,
  type TableThrow,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import { savedRandomTable } from './commands';

/** Holds the one row that came up, so that a card gives nothing else of the table away. */
export interface RandomTableRoll extends TableThrow {
  roller: string;
  name: string;
  dice: string;
  /** Null when the total fell in a gap. */
  result: string | null;
}

export const randomTableEntry: EntryKind<RandomTableRoll, 'random-table'> = {
  kind: 'random-table',
  text: ({ roller, name, dice, total, result }) =>
    sentence(`${roller} rolled ${total} on ${name} (${dice}): ${result ?? 'no row has that number'}`),
};

export const rollOnRandomTable = defineCommand({
  type: 'randomTable.roll',
  summary: 'Roll on a random table, openly or in secret.',
  who: 'gm',
  input: z.object({ randomTableId: idField(), visibility: z.enum(['public', 'gm']).default('public') }),
  run(play: TablePlay, { randomTableId, visibility }) {
    const { name, dice, rows } = savedRandomTable(play, randomTableId);
    const { thrown, total } = throwTableDice(parseTableDice(dice), play.dice(visibility));
    const result = rowFor(rows, total)?.text ?? null;
    const roll = { roller: play.actor.name, name, dice, thrown, total, result };
    play.log(randomTableEntry, roll, { readers: visibility });
  },
});
