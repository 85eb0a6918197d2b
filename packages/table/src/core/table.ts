import { idField, listField, type Actor, type Viewer } from '@offcuff/rules';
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
import type { Records } from './records';
import { SETTINGS, optionsSchema, type SPECTATOR_SETTINGS } from './settings';

/** The names of groups of readers, and what stands for a seat in a spectator's token. */
const RESERVED = ['all', 'chat', 'stage', 'seated', 'gm', 'watch', 'spectator'];

export const seatIdField = z
  .string()
  .regex(/^\w{1,40}$/)
  .refine((id) => !RESERVED.includes(id), 'No seat can have that id');
const roleField = z.enum(['gm', 'player']);
export const colorField = z.int().min(0).max(9);

export const authorSchema = z.object({ seatId: idField(), name: storedNameField, color: colorField });

export function whereaboutsId(seatId: string | null): string {
  return `whereabouts:${seatId ?? 'spectator'}`;
}

/** A player, or with a null seat the spectators, whom the GM has sent to a scene apart from the table's. */
export const whereaboutsRecord = defineRecord({
  type: 'whereabouts',
  schema: z.object({
    id: z.string(),
    type: z.literal('whereabouts'),
    seatId: seatIdField.nullable(),
    sceneId: plainIdField,
  }),
  idOf: ({ seatId }) => whereaboutsId(seatId),
  project: (whereabouts, { role }) => (role === 'gm' ? pick(whereabouts, 'seatId', 'sceneId') : null),
  references: ({ seatId, sceneId }) => ({
    needs: [sceneId],
    partOf: seatId === null ? [sceneId] : [sceneId, seatId],
  }),
  undo: { name: () => 'where the players are' },
});

function sceneSentTo({ role, seatId }: Viewer, records: Lookup): string | undefined {
  return role === 'gm' ? undefined : records.find(whereaboutsRecord, whereaboutsId(seatId))?.sceneId;
}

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
    /** Each role that a seat has left, with the commit that ended it, oldest first. Nobody is sent them. */
    formerRoles: listField(
      'former roles',
      z.object({ seatId: seatIdField, role: roleField, until: seqField }),
    ).exactOptional(),
  }),
  project: (table, viewer, records) => ({
    ...pick(table, 'name', 'system', 'founderId', 'locked', 'session', 'sessionOpen', 'settings', 'options'),
    shownSceneId: sceneSentTo(viewer, records) ?? table.shownSceneId,
  }),
  references: ({ shownSceneId }) => ({ needs: shownSceneId === null ? [] : [shownSceneId] }),
  asPrep: ({ formerRoles, ...table }, { newGm }) =>
    newGm
      ? {
          ...table,
          founderId: newGm.seatId,
          locked: false,
          session: 1,
          sessionOpen: true,
          shownSceneId: null,
        }
      : null,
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
    role: roleField,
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
export type Whereabouts = z.infer<typeof whereaboutsRecord.schema>;
export type Seat = z.infer<typeof seatRecord.schema>;

export const SPECTATOR: Viewer = { role: 'spectator', seatId: null };

export function isGmSeat(records: Lookup, seatId: string): boolean {
  return records.find(seatRecord, seatId)?.role === 'gm';
}

/** Whether a record's author was a GM when they made it, whatever has become of their seat since. */
export function isByGm(records: Lookup, { authorId, since }: { authorId: string; since: number }): boolean {
  const former = records
    .find(tableRecord, 'table')
    ?.formerRoles?.find(({ seatId, until }) => seatId === authorId && since < until);
  return former ? former.role === 'gm' : isGmSeat(records, authorId);
}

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

/** The scene that a viewer is in: the one that they were sent to, or else the table's. A GM is always in the table's. */
export function sceneShownTo(viewer: Viewer, records: Lookup): string | null {
  return sceneSentTo(viewer, records) ?? records.find(tableRecord, 'table')?.shownSceneId ?? null;
}

/** Everyone who is not a GM: each player, and the spectators as one. */
export function onlookers(records: Records): Viewer[] {
  const players = records.all(seatRecord).filter(({ role }) => role === 'player');
  return [...players.map(actorOf), SPECTATOR];
}
