import { hashOf, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { definedName } from '../../core/definition';
import { recordsOf, type TableState } from '../../core/records';
import { actorOf, seatRecord, tableRecord, type Seat } from '../../core/table';
import {
  invitesRecord,
  keysRecord,
  mayAnswer,
  passphraseId,
  passphraseRecord,
  requestId,
  requestRecord,
  requestStatusField,
  type JoinKey,
  type SeatLink,
  type SeatRequest,
} from './credentials';
import { earlierJoin } from './devices';

export const DEAD_INVITE = 'This link no longer works. Ask the GM for a new one.';

export type Invitation = { to: 'play' } | { to: 'watch' } | { to: 'return'; seat: Seat; link: SeatLink };

export const previewSchema = z.object({
  tableId: z.string(),
  tableName: z.string(),
  system: z.string(),
  gameName: z.string().optional().describe('Set for a game that the GM has defined.'),
  gmName: z.string(),
  locked: z.boolean(),
  to: z.enum(['play', 'watch', 'return']),
  seatName: z.string().optional(),
  /** The rest come only with the player link. */
  approveNewcomers: z.boolean().optional(),
  seats: z.array(z.object({ id: z.string(), name: z.string(), hasPassphrase: z.boolean() })).optional(),
  request: z
    .object({
      seatId: z.string().nullable(),
      name: z.string(),
      code: z.string(),
      status: requestStatusField,
      gmPresent: z.boolean(),
    })
    .optional(),
});

export type Preview = z.infer<typeof previewSchema>;

export function invitationOf(state: TableState, code: string): Invitation {
  const records = recordsOf(state);
  // Hashes are compared, so that timing says nothing about a code.
  const hash = hashOf(code);
  const invites = records.get(invitesRecord, 'invites');
  if (hash === hashOf(invites.player)) return { to: 'play' };
  if (hash === hashOf(invites.spectator)) return { to: 'watch' };
  for (const { seatId, links } of records.all(keysRecord)) {
    const link = links.find((candidate) => candidate.hash === hash);
    if (link) return { to: 'return', seat: records.get(seatRecord, seatId), link };
  }
  return refuse(DEAD_INVITE, 'not-found');
}

export function requirePlayerInvite(state: TableState, code: string): void {
  if (invitationOf(state, code).to !== 'play') refuse('That needs the table’s player link.', 'forbidden');
}

/** What this join has asked of the GM, unless that has expired. */
export function requestOf(state: TableState, join: JoinKey, now: number): SeatRequest | undefined {
  const records = recordsOf(state);
  const request = records.find(requestRecord, requestId(join));
  if (!request || request.expiresAt <= now) return undefined;
  const { settings, locked } = records.get(tableRecord, 'table');
  // A newcomer who was waiting when the GM stopped approving them has nothing left to wait for.
  const needless =
    request.status === 'waiting' && request.seatId === null && !settings.approveNewcomers && !locked;
  return needless ? { ...request, status: 'allowed' } : request;
}

export type TableInfo = Pick<Preview, 'tableId' | 'tableName' | 'system' | 'gameName' | 'gmName' | 'locked'>;

export function tableInfo(state: TableState): TableInfo {
  const records = recordsOf(state);
  const { name, system, founderId, locked } = records.get(tableRecord, 'table');
  const gameName = definedName(records);
  return {
    tableId: state.id,
    tableName: name,
    system,
    ...(gameName !== undefined && { gameName }),
    gmName: records.get(seatRecord, founderId).name,
    locked,
  };
}

/** What someone holding a link may know before they use it. A join that has already gone through leads to its seat. */
export function previewOf(
  state: TableState,
  join: JoinKey,
  now: number,
  presentSeatIds: () => string[],
): Preview {
  const earlier = earlierJoin(state, join, now);
  const invitation = earlier ? ({ to: 'return', ...earlier } as const) : invitationOf(state, join.invite);
  const request = requestOf(state, join, now);
  return {
    ...tableInfo(state),
    to: invitation.to,
    ...(invitation.to === 'return' && { seatName: invitation.seat.name }),
    ...(invitation.to === 'play' && waysIn(state)),
    ...(request && { request: progressOf(state, request, presentSeatIds()) }),
  };
}

function waysIn(state: TableState): Pick<Preview, 'approveNewcomers' | 'seats'> {
  const records = recordsOf(state);
  return {
    approveNewcomers: records.get(tableRecord, 'table').settings.approveNewcomers,
    seats: records.all(seatRecord).map(({ id, name }) => ({
      id,
      name,
      hasPassphrase: records.find(passphraseRecord, passphraseId(id)) !== undefined,
    })),
  };
}

function progressOf(
  state: TableState,
  request: SeatRequest,
  presentSeatIds: string[],
): NonNullable<Preview['request']> {
  const records = recordsOf(state);
  const { seatId, name, code, status } = request;
  const gmPresent = records
    .all(seatRecord)
    .some((seat) => presentSeatIds.includes(seat.id) && mayAnswer(actorOf(seat), request, records));
  return { seatId, name, code, status, gmPresent };
}
