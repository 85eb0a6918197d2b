import {
  LIMITS,
  checkTableSize,
  defineCommand,
  idField,
  nameField,
  parseTableDice,
  refuse,
  textField,
  wholeField,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import type { RandomTableRecord } from '../state/records';

export function savedRandomTable(play: TablePlay, id: string): RandomTableRecord {
  return play.records.find('random-table', id) ?? refuse('That random table has been deleted.', 'not-found');
}

const rowField = z
  .object({
    from: wholeField('A row’s number', 0, LIMITS.randomTable.highest),
    to: wholeField('A row’s number', 0, LIMITS.randomTable.highest),
    text: textField('A row', LIMITS.message).trim().min(1, 'A row cannot be empty.'),
  })
  .refine(({ from, to }) => from <= to, 'A row’s range must run from low to high.');

export const saveRandomTable = defineCommand({
  type: 'randomTable.save',
  summary: 'Add a random table, or with `randomTableId` replace one.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    randomTableId: idField().optional(),
    name: nameField(),
    dice: z.string(),
    rows: z.array(rowField).min(1, 'A random table needs at least one row.'),
  }),
  run(play: TablePlay, { randomTableId, name, dice, rows }) {
    parseTableDice(dice);
    checkTableSize(rows);
    const old = randomTableId === undefined ? undefined : savedRandomTable(play, randomTableId);
    if (!old && play.records.all('random-table').length >= LIMITS.randomTables)
      refuse(`There can be at most ${LIMITS.randomTables} random tables. Delete one first.`, 'limit');
    play.records.put({ id: old?.id ?? play.newId(), type: 'random-table', name, dice, rows });
    if (play.records.changes().length === 0) return;
    play.note(`${play.actor.name} ${old ? 'changed' : 'added'} the random table ${name}.`, { readers: 'gm' });
  },
});

export const deleteRandomTable = defineCommand({
  type: 'randomTable.delete',
  summary: 'Delete a random table.',
  who: 'gm',
  undo: 'action',
  input: z.object({ randomTableId: idField() }),
  run(play: TablePlay, { randomTableId }) {
    const { id, name } = savedRandomTable(play, randomTableId);
    play.records.remove(id);
    play.note(`${play.actor.name} deleted the random table ${name}.`, { readers: 'gm' });
  },
});
