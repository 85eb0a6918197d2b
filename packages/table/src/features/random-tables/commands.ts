import {
  LIMITS,
  checkColumns,
  checkTableSize,
  defineCommand,
  idField,
  nameField,
  parseTableDice,
  refuse,
  textField,
  wholeField,
} from '@offcuff/rules';
import { readRandomTable } from '@offcuff/rules/read-table';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, pick, plainIdField, storedNameField } from '../../core/record';

const numberField = wholeField('A row’s number', -LIMITS.randomTable.highest, LIMITS.randomTable.highest);

const columnsField = z
  .array(
    z.object({ name: nameField('A column’s name'), results: z.array(textField('A result', LIMITS.message)) }),
  )
  .max(
    LIMITS.randomTable.apart,
    `A random table can keep at most ${LIMITS.randomTable.apart} result columns.`,
  );

export const randomTableRecord = defineRecord({
  type: 'random-table',
  schema: z.object({
    id: plainIdField,
    type: z.literal('random-table'),
    name: storedNameField,
    dice: z.string().max(LIMITS.formula.length),
    rows: z
      .array(z.object({ from: numberField, to: numberField, text: textField('A row', LIMITS.message) }))
      .min(1),
    columns: columnsField.exactOptional(),
    apart: z.literal(true).exactOptional(),
  }),
  project(table, { role }) {
    const { columns, apart } = table;
    if (role !== 'gm') return null;
    return { ...pick(table, 'name', 'dice', 'rows'), ...(columns && { columns }), ...(apart && { apart }) };
  },
  whileClosed: ({ columns, ...table }) => ({ ...table, rows: [], partial: true }),
  undo: { name: ({ name }) => `the random table ${name}` },
  asPrep: (table) => table,
  imported(table) {
    parseTableDice(table.dice);
    checkTableSize(table.rows);
    checkColumns(table);
    return table;
  },
});

export type RandomTableRecord = z.infer<typeof randomTableRecord.schema>;

export function savedRandomTable(play: TablePlay, id: string): RandomTableRecord {
  return (
    play.records.find(randomTableRecord, id) ?? refuse('That random table has been deleted.', 'not-found')
  );
}

const MOST_NOTES = 20;

const choicesField = z
  .object({
    layout: z.enum(['list', 'table', 'series']),
    heading: z.boolean(),
    rolls: z
      .object({ column: wholeField('A column', 0, 99), holds: z.enum(['ranges', 'weights']) })
      .nullable(),
  })
  .partial();

const rowField = z
  .object({
    from: numberField,
    to: numberField,
    text: textField('A row', LIMITS.message).trim().min(1, 'A row cannot be empty.'),
  })
  .refine(({ from, to }) => from <= to, 'A row’s range must run from low to high.');

export const saveRandomTable = defineCommand({
  type: 'randomTable.save',
  summary: 'Add a random table from `dice` and `rows`, or from `text`. With `randomTableId`, replace one.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    randomTableId: idField().optional(),
    name: nameField(),
    dice: z.string().optional(),
    rows: z.array(rowField).min(1, 'A random table needs at least one row.').optional(),
    text: z.string().optional(),
    choices: choicesField.optional(),
    columns: columnsField.optional(),
    apart: z.boolean().default(false),
  }),
  run(play: TablePlay, { randomTableId, name, text, choices, apart, ...given }) {
    const reading = given.rows || text === undefined ? undefined : readRandomTable(text, choices);
    const { dice, rows, columns } = reading ?? given;
    if (dice === undefined || !rows || (reading && given.dice !== undefined))
      refuse('Send a random table either as “text”, or as “dice” and “rows”.', 'invalid');
    parseTableDice(dice);
    checkTableSize(rows);
    checkColumns({ dice, rows, columns, apart });
    const old = randomTableId === undefined ? undefined : savedRandomTable(play, randomTableId);
    if (!old && play.records.all(randomTableRecord).length >= LIMITS.randomTables)
      refuse(`There can be at most ${LIMITS.randomTables} random tables. Delete one first.`, 'limit');
    play.records.put(randomTableRecord, {
      id: old?.id ?? play.newId(),
      type: 'random-table',
      name,
      dice,
      rows,
      ...(columns && { columns }),
      ...(apart && { apart }),
    });
    if (play.records.changes().length === 0) return;
    // With no preview, this is where the GM learns what was left out or changed.
    const said = reading ? [...reading.notes, ...reading.remarks] : [];
    const more = said.length > MOST_NOTES ? [`And ${said.length - MOST_NOTES} more.`] : [];
    const done = `${play.actor.name} ${old ? 'changed' : 'added'} the random table ${name}.`;
    play.note([done, ...said.slice(0, MOST_NOTES), ...more].join(' '), { readers: 'gm' });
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
