import { LIMITS, hashOf, nameField, read, refuse, type Actor } from '@offcuff/rules';
import * as z from 'zod';
import type { Context, Outcome } from '../decide/context';
import { newDiceSecret } from '../decide/dice-cup';
import type { Rulebook } from '../decide/rulebook';
import { TablePlay } from '../decide/table-play';
import { Draft } from '../state/draft';
import { keysId, type Seat, type TableState } from '../state/records';
import { galleryClosure } from '../view/gallery';
import { invitationOf } from './invitation';
import { actorOf, seatToken, spectatorToken } from './tokens';

const SEAT_COLORS = 10;

export const joinSchema = z.object({
  invite: z.string('An invite code is needed to join.').max(200),
  name: z.string().nullish(),
});

export const admissionSchema = z.object({
  tableId: z.string(),
  seatId: z.string().nullable(),
  role: z.enum(['gm', 'player', 'spectator']),
  token: z.string(),
});

export type Join = z.infer<typeof joinSchema>;
export type Admission = z.infer<typeof admissionSchema>;

/** A spectator's invite is traded for a token with nothing to commit. */
export function spectatorAdmission(state: TableState, invite: string): Admission | undefined {
  if (invitationOf(state, invite).to !== 'watch') return undefined;
  const closure = galleryClosure(state);
  if (closure) refuse(closure.message, closure.code);
  const token = spectatorToken(state.id, new Draft(state.records).get('invites', 'invites'));
  return { tableId: state.id, seatId: null, role: 'spectator', token };
}

/** Trades a player's invite or a seat link for a token. */
export function admit(
  state: TableState,
  game: Rulebook,
  { invite, name }: Join,
  context: Context,
): { outcome: Outcome; answer: Admission } {
  const invitation = invitationOf(state, invite);
  if (invitation.to === 'watch') refuse('That link is for watching.', 'forbidden');
  const actor =
    invitation.to === 'play'
      ? newcomer(new Draft(state.records), name ?? '', context)
      : actorOf(invitation.seat);
  const play = new TablePlay(state, game, actor, context);
  const token = invitation.to === 'play' ? addSeat(play) : addDevice(play, invitation.rescue);
  play.note(`${actor.name} ${invitation.to === 'play' ? 'joined the table' : 'sat down on another device'}.`);
  return {
    outcome: play.outcome(),
    answer: { tableId: state.id, seatId: actor.seatId, role: actor.role, token },
  };
}

function newcomer(records: Draft, typedName: string, { chance }: Context): Actor {
  const name = read(nameField('Your name'), typedName);
  const { locked, founderId } = records.get('table', 'table');
  const seats = records.all('seat');
  if (locked) refuse('This table is locked. Ask the GM to unlock it.', 'forbidden');
  if (seats.filter(({ id }) => id !== founderId).length >= LIMITS.players) {
    refuse(`This table is full: it seats ${LIMITS.players} players.`, 'limit');
  }
  return { seatId: chance.id(), name: distinctName(name, seats), role: 'player', color: rarestColor(seats) };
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
  play.records.put({ id: keysId(seatId), type: 'keys', seatId, tokens: [], links: [] });
  play.records.put(newDiceSecret(seatId, play.context.chance));
}

/** Seats the actor, and returns their first token. */
export function addSeat(play: TablePlay): string {
  const { seatId, name, role, color } = play.actor;
  play.records.put({ id: seatId, type: 'seat', name, role, color, seenThrough: 0 });
  addSecrets(play, seatId);
  return addDevice(play, false);
}

export function addDevice(play: TablePlay, signOutOthers: boolean): string {
  const { seatId } = play.actor;
  const token = seatToken(play.state.id, seatId, play.context.chance.secret());
  play.records.edit('keys', keysId(seatId), (keys) => {
    keys.tokens = [...(signOutOthers ? [] : keys.tokens), hashOf(token)].slice(-LIMITS.devices);
    if (signOutOthers) keys.links = [];
  });
  return token;
}
