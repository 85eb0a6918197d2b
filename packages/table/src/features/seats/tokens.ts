import { hashOf, refuse, signatureOf, type Actor, type Refusal, type Viewer } from '@offcuff/rules';
import { recordsOf, type TableState } from '../../core/records';
import { SPECTATOR, actorOf, seatRecord, tableRecord } from '../../core/table';
import { invitesRecord, keysId, keysRecord, type Invites } from './credentials';

const SPECTATOR_SEAT = 'watch';
const TOKEN = /^(\w{1,40})\.(\w{1,40})\.\w{1,128}$/;
const CODE = /^(\w{1,40})\.\w{1,128}$/;

/** A token once read: where it claims to sit, and the hash that must bear that out. */
export interface Pass {
  tableId: string;
  seatId: string | null;
  hash: string;
}

export function readToken(token: unknown): Pass | undefined {
  const [whole, tableId, seatId] = (typeof token === 'string' && TOKEN.exec(token)) || [];
  if (!whole || !tableId || !seatId) return undefined;
  return { tableId, seatId: seatId === SPECTATOR_SEAT ? null : seatId, hash: hashOf(whole) };
}

export function seatToken(tableId: string, seatId: string, secret: string): string {
  return `${tableId}.${seatId}.${secret}`;
}

/** Signed over the current invite, so spectators need no records and a new invite cuts them all off. */
export function spectatorToken(tableId: string, { signingKey, spectator }: Invites): string {
  return seatToken(tableId, SPECTATOR_SEAT, signatureOf(signingKey, `${tableId}:${spectator}`));
}

/** Invites and seat links start with the table's id, so that a code alone finds its table. */
export function codeFor(tableId: string, secret: string): string {
  return `${tableId}.${secret}`;
}

export function tableOfCode(code: string): string | undefined {
  return CODE.exec(code)?.[1];
}

export function seatOf(state: TableState, pass: Pass): Actor | undefined {
  if (pass.tableId !== state.id || pass.seatId === null) return undefined;
  const records = recordsOf(state);
  const opens = records.find(keysRecord, keysId(pass.seatId))?.tokens.includes(pass.hash);
  const seat = records.find(seatRecord, pass.seatId);
  return opens && seat ? actorOf(seat) : undefined;
}

export function identify(state: TableState, pass: Pass): Viewer | undefined {
  if (pass.seatId !== null) return seatOf(state, pass);
  const invites = recordsOf(state).find(invitesRecord, 'invites');
  const valid = invites && hashOf(spectatorToken(state.id, invites)) === pass.hash;
  return valid && !spectatorRefusal(state) ? SPECTATOR : undefined;
}

/** Why spectators cannot watch, if the GM has closed the table to them. */
export function spectatorRefusal(state: TableState): Refusal | undefined {
  return recordsOf(state).find(tableRecord, 'table')?.settings.gallery === false
    ? { code: 'forbidden', message: 'The GM has closed this table to spectators for now.' }
    : undefined;
}

/** Who a GM asks to view the table as: a player's seat, or with null a spectator. */
export function viewerFor(state: TableState, asker: Viewer, seatId: string | null): Viewer {
  if (asker.role !== 'gm') refuse('Only the GM can view the table as someone else.', 'forbidden');
  if (seatId === null) return SPECTATOR;
  const seat = recordsOf(state).find(seatRecord, seatId);
  if (seat?.role !== 'player') refuse('No player has that seat at this table.', 'not-found');
  return { role: 'player', seatId };
}
