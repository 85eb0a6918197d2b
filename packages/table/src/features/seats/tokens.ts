import { hashOf, signatureOf, type Actor, type Viewer } from '@offcuff/rules';
import { keysId, type Invites, type Seat, type SeatLink, type TableState } from '../../core/table';
import { isOpenTo } from '../../core/spectators';

const GALLERY = 'watch';
const TOKEN = /^(\w{1,40})\.(\w{1,40})\.\w{1,128}$/;
const CODE = /^(\w{1,40})\.\w{1,128}$/;

export const SPECTATOR: Viewer = { role: 'spectator', seatId: null };

/** A token once read: where it claims to sit, and the hash that must bear that out. */
export interface Pass {
  tableId: string;
  seatId: string | null;
  hash: string;
}

export function readToken(token: unknown): Pass | undefined {
  const [whole, tableId, seatId] = (typeof token === 'string' && TOKEN.exec(token)) || [];
  if (!whole || !tableId || !seatId) return undefined;
  return { tableId, seatId: seatId === GALLERY ? null : seatId, hash: hashOf(whole) };
}

export function seatToken(tableId: string, seatId: string, secret: string): string {
  return `${tableId}.${seatId}.${secret}`;
}

/** Signed over the current invite, so spectators need no records and a new invite cuts them all off. */
export function spectatorToken(tableId: string, { signingKey, spectator }: Invites): string {
  return seatToken(tableId, GALLERY, signatureOf(signingKey, `${tableId}:${spectator}`));
}

/** Invites and seat links start with the table's id, so that a code alone finds its table. */
export function codeFor(tableId: string, secret: string): string {
  return `${tableId}.${secret}`;
}

/** Names a link in lists and commands, without giving away its hash. */
export function linkId({ hash }: SeatLink): string {
  return hashOf(hash).slice(0, 16);
}

export function tableOfCode(code: string): string | undefined {
  return CODE.exec(code)?.[1];
}

export function actorOf({ id, name, role, color }: Seat): Actor {
  return { seatId: id, name, role, color };
}

export function seatOf({ id, records }: TableState, pass: Pass): Actor | undefined {
  if (pass.tableId !== id || pass.seatId === null) return undefined;
  const keys = records.get(keysId(pass.seatId));
  const seat = records.get(pass.seatId);
  const opens = keys?.type === 'keys' && keys.tokens.includes(pass.hash);
  return opens && seat?.type === 'seat' ? actorOf(seat) : undefined;
}

export function identify(state: TableState, pass: Pass): Viewer | undefined {
  if (pass.seatId !== null) return seatOf(state, pass);
  const invites = state.records.get('invites');
  const valid = invites?.type === 'invites' && hashOf(spectatorToken(state.id, invites)) === pass.hash;
  return valid && isOpenTo(SPECTATOR, 'gallery', (id) => state.records.get(id)) ? SPECTATOR : undefined;
}
