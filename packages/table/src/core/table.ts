import { idField, type Actor, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import {
  countField,
  defineRecord,
  pick,
  plainIdField,
  readStored,
  seqField,
  storedNameField,
  type Lookup,
} from './record';
import { SETTINGS, optionsSchema, type SPECTATOR_SETTINGS } from './settings';

/** The names of groups of readers, and what stands for a seat in a spectator's token. */
const RESERVED = ['all', 'chat', 'stage', 'seated', 'gm', 'watch', 'spectator'];

export const seatIdField = z
  .string()
  .regex(/^\w{1,40}$/)
  .refine((id) => !RESERVED.includes(id), 'No seat can have that id');
export const colorField = z.int().min(0).max(9);

export const authorSchema = z.object({ seatId: idField(), name: storedNameField, color: colorField });

export const tableRecord = defineRecord({
  type: 'table',
  schema: z.object({
    id: z.literal('table'),
    type: z.literal('table'),
    name: storedNameField,
    system: z.string(),
    /** The seat that opened the table, which no co-GM can unseat. */
    founderId: seatIdField,
    locked: z.boolean(),
    session: seqField,
    sessionOpen: z.boolean(),
    shownSceneId: plainIdField.nullable(),
    settings: optionsSchema(SETTINGS),
    options: z.record(z.string(), z.union([z.boolean(), z.number(), z.string()])),
  }),
  project: (table) =>
    pick(
      table,
      'name',
      'system',
      'founderId',
      'locked',
      'session',
      'sessionOpen',
      'shownSceneId',
      'settings',
      'options',
    ),
  references: ({ shownSceneId }) => ({ needs: shownSceneId === null ? [] : [shownSceneId] }),
  imported(table, { system: { info, options } }) {
    const ofThisGame = z.object({ system: z.literal(info.id), options: optionsSchema(options) });
    return { ...table, ...readStored(ofThisGame, table) };
  },
});

export const seatRecord = defineRecord({
  type: 'seat',
  schema: z.object({
    id: seatIdField,
    type: z.literal('seat'),
    name: storedNameField,
    role: z.enum(['gm', 'player']),
    color: colorField,
    /** Prompts opened up to this commit have been on the seat's screen. */
    seenThrough: countField,
  }),
  project: (seat, { role, seatId }) => ({
    ...pick(seat, 'name', 'role', 'color'),
    seenThrough: role === 'gm' || seatId === seat.id ? seat.seenThrough : 0,
  }),
  undo: false,
});

export type TableRecord = z.infer<typeof tableRecord.schema>;
export type Seat = z.infer<typeof seatRecord.schema>;

export const SPECTATOR: Viewer = { role: 'spectator', seatId: null };

export function actorOf({ id, name, role, color }: Seat): Actor {
  return { seatId: id, name, role, color };
}

/** Whether a viewer gets something that the GM can keep from spectators. */
export function isOpenTo(
  { role }: Viewer,
  setting: keyof typeof SPECTATOR_SETTINGS,
  records: Lookup,
): boolean {
  return role !== 'spectator' || (records.find(tableRecord, 'table')?.settings[setting] ?? false);
}
