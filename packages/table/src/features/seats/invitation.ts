import { hashOf, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { Draft } from '../../core/draft';
import type { Seat, TableState } from '../../core/table';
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
  const records = new Draft(state.records);
  // Hashes are compared, so that timing says nothing about a code.
  const hash = hashOf(code);
  const invites = records.get('invites', 'invites');
  if (hash === hashOf(invites.player)) return { to: 'play' };
  if (hash === hashOf(invites.spectator)) return { to: 'watch' };
  for (const { seatId, links } of records.all('keys')) {
    const link = links.find((candidate) => candidate.hash === hash);
    if (link) return { to: 'return', seat: records.get('seat', seatId), rescue: link.rescue };
  }
  return refuse(DEAD_INVITE, 'not-found');
}

export type Plaque = Omit<Preview, 'to' | 'seatName'>;

export function plaqueOf(state: TableState): Plaque {
  const records = new Draft(state.records);
  const { name, system, founderId, locked } = records.get('table', 'table');
  return { tableId: state.id, tableName: name, system, gmName: records.get('seat', founderId).name, locked };
}

/** What someone holding a link may know before they use it. A join that has already gone through leads to its seat. */
export function previewOf(state: TableState, join: JoinKey, now: number): Preview {
  const earlier = earlierJoin(state, join, now);
  const invitation = earlier ? ({ to: 'return', ...earlier } as const) : invitationOf(state, join.invite);
  return {
    ...plaqueOf(state),
    to: invitation.to,
    ...(invitation.to === 'return' && { seatName: invitation.seat.name }),
  };
}
