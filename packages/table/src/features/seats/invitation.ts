import { hashOf, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { recordsOf, type TableState } from '../../core/records';
import { seatRecord, tableRecord, type Seat } from '../../core/table';
import { invitesRecord, keysRecord } from './credentials';
import { earlierJoin, type JoinKey } from './devices';

export const DEAD_INVITE = 'This link no longer works. Ask the GM for a new one.';

export type Invitation = { to: 'play' } | { to: 'watch' } | { to: 'return'; seat: Seat; rescue: boolean };

export const previewSchema = z.object({
  tableId: z.string(),
  tableName: z.string(),
  system: z.string(),
  gmName: z.string(),
  locked: z.boolean(),
  to: z.enum(['play', 'watch', 'return']),
  seatName: z.string().optional(),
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
    if (link) return { to: 'return', seat: records.get(seatRecord, seatId), rescue: link.rescue };
  }
  return refuse(DEAD_INVITE, 'not-found');
}

export type TableInfo = Omit<Preview, 'to' | 'seatName'>;

export function tableInfo(state: TableState): TableInfo {
  const records = recordsOf(state);
  const { name, system, founderId, locked } = records.get(tableRecord, 'table');
  return {
    tableId: state.id,
    tableName: name,
    system,
    gmName: records.get(seatRecord, founderId).name,
    locked,
  };
}

/** What someone holding a link may know before they use it. A join that has already gone through leads to its seat. */
export function previewOf(state: TableState, join: JoinKey, now: number): Preview {
  const earlier = earlierJoin(state, join, now);
  const invitation = earlier ? ({ to: 'return', ...earlier } as const) : invitationOf(state, join.invite);
  return {
    ...tableInfo(state),
    to: invitation.to,
    ...(invitation.to === 'return' && { seatName: invitation.seat.name }),
  };
}
