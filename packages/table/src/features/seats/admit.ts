import { LIMITS, Refused, nameField, read, refuse, type Actor } from '@offcuff/rules';
import * as z from 'zod';
import type { Decision } from '../../core/commit';
import { diceSecretRecord, newDiceSecret } from '../../core/dice';
import type { Context, TablePlay } from '../../core/play';
import { recordsOf, type Records, type TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { actorOf, seatRecord, tableRecord, type Seat } from '../../core/table';
import { invitesRecord, keysId, keysRecord, requestId, type JoinKey } from './credentials';
import { addDevice, earlierJoin, endLinks, signOutDevices } from './devices';
import { DEAD_INVITE, invitationOf, requestOf } from './invitation';
import { spectatorRefusal, spectatorToken } from './tokens';

const SEAT_COLORS = 10;

const ID_RULE = `A join’s id is text of 1 to ${LIMITS.joinId} characters.`;

export const joinSchema = z.object({
  invite: z.string('An invite code is needed to join.').max(200),
  name: z.string().nullish(),
  id: z.string(ID_RULE).min(1, ID_RULE).max(LIMITS.joinId, ID_RULE).optional(),
});

/** What a join can ask for when it goes by the invite alone, with no request to the GM and no passphrase. */
export const directJoinSchema = joinSchema.extend({
  refuseNamesake: z.boolean().optional().describe('Refuse a name that a seat has, rather than numbering it.'),
});

export const admissionSchema = z.object({
  tableId: z.string(),
  seatId: z.string().nullable(),
  role: z.enum(['gm', 'player', 'spectator']),
  token: z.string(),
});

export type Join = z.infer<typeof directJoinSchema>;
export type Admission = z.infer<typeof admissionSchema>;

export interface Admitted {
  decision: Decision;
  answer: Admission;
}

export const NO_CHANGE: Decision = { changes: [], entries: [], parent: null };

/** A spectator's invite is traded for a token with nothing to commit. */
export function spectatorAdmission(state: TableState, invite: string): Admission | undefined {
  if (invitationOf(state, invite).to !== 'watch') return undefined;
  const refusal = spectatorRefusal(state);
  if (refusal) throw new Refused(refusal);
  const token = spectatorToken(state.id, recordsOf(state).get(invitesRecord, 'invites'));
  return { tableId: state.id, seatId: null, role: 'spectator', token };
}

/** The answer that a join has already been given, if it is a retry. */
export function earlierAdmission(state: TableState, join: Join, now: number): Admission | undefined {
  const earlier = earlierJoin(state, join, now);
  return (
    earlier && { tableId: state.id, seatId: earlier.seat.id, role: earlier.seat.role, token: earlier.token }
  );
}

/** Trades a player's invite or a seat link for a token. */
export function admit(state: TableState, game: Rulebook, join: Join, context: Context): Admitted {
  const earlier = earlierAdmission(state, join, context.now);
  if (earlier) return { decision: NO_CHANGE, answer: earlier };
  const invitation = invitationOf(state, join.invite);
  if (invitation.to === 'watch') refuse('That link is for watching.', 'forbidden');
  if (invitation.to === 'return') {
    const play = game.play(state, actorOf(invitation.seat), context);
    const { rescue, expiresAt, hash } = invitation.link;
    if (rescue) signOutDevices(play);
    if (expiresAt !== undefined) {
      if (expiresAt <= context.now) refuse(DEAD_INVITE, 'not-found');
      endLinks(play, (link) => link.hash === hash);
    }
    return sitDown(play, join, addDevice(play, join), 'sat down on another device');
  }

  const records = recordsOf(state);
  const request = requestOf(state, join, context.now);
  if (request && request.status !== 'allowed') refuse('The GM has not let you in.', 'forbidden');
  if (request?.seatId) {
    const play = game.play(state, actorOf(records.get(seatRecord, request.seatId)), context);
    return sitDown(play, join, addDevice(play, join), 'came back');
  }
  if (!request) {
    requireUnlocked(records);
    if (records.get(tableRecord, 'table').settings.approveNewcomers)
      refuse(
        'The GM approves each newcomer at this table. Reload the player link, and ask to join.',
        'forbidden',
      );
  }
  const actor = newcomer(records, request?.name ?? join.name ?? '', context, join.refuseNamesake);
  const play = game.play(state, actor, context);
  return sitDown(play, join, addSeat(play, join), 'joined the table');
}

/** Ends any join that gave the actor a token. `how` finishes the log's sentence about them. */
export function sitDown(play: TablePlay, join: JoinKey, token: string, how: string): Admitted {
  const { seatId, name, role } = play.actor;
  play.records.remove(requestId(join));
  play.note(`${name} ${how}.`);
  return { decision: play.decision(), answer: { tableId: play.state.id, seatId, role, token } };
}

export function requireUnlocked(records: Records): void {
  if (records.get(tableRecord, 'table').locked)
    refuse('This table is locked. Ask the GM to unlock it.', 'forbidden');
}

export function requireFreeSeat(records: Records): void {
  const { founderId } = records.get(tableRecord, 'table');
  if (records.all(seatRecord).filter(({ id }) => id !== founderId).length >= LIMITS.players)
    refuse(`This table is full: it seats ${LIMITS.players} players.`, 'limit');
}

function newcomer(records: Records, typedName: string, { chance }: Context, refuseNamesake = false): Actor {
  const wanted = read(nameField('Your name'), typedName);
  requireFreeSeat(records);
  const seats = records.all(seatRecord);
  const name = distinctName(wanted, seats);
  if (refuseNamesake && name !== wanted) refuse(`${wanted} already has a seat here.`, 'forbidden');
  return { seatId: chance.id(), name, role: 'player', color: rarestColor(seats) };
}

/** A second Alice is "Alice 2", so that nobody whispers to the wrong one. */
export function distinctName(wanted: string, seats: Seat[]): string {
  const taken = new Set(seats.map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
  return name;
}

function rarestColor(seats: Seat[]): number {
  const uses = Array.from(
    { length: SEAT_COLORS },
    (_, color) => seats.filter((seat) => seat.color === color).length,
  );
  return uses.indexOf(Math.min(...uses));
}

/** Gives a seat an empty set of keys, and its first dice secret. */
export function addSecrets(play: TablePlay, seatId: string): void {
  play.records.put(keysRecord, { id: keysId(seatId), type: 'keys', seatId, tokens: [], links: [] });
  play.records.put(diceSecretRecord, newDiceSecret(seatId, play.context.chance));
}

/** Seats the actor, and returns their first token. */
export function addSeat(play: TablePlay, join?: JoinKey): string {
  const { seatId, name, role, color } = play.actor;
  play.records.put(seatRecord, { id: seatId, type: 'seat', name, role, color, seenThrough: 0 });
  addSecrets(play, seatId);
  return addDevice(play, join);
}
