import { LIMITS, defineCommand, idField, nameField, refuse, withoutId } from '@offcuff/rules';
import * as z from 'zod';
import { tidy } from '../../core/decide';
import type { TablePlay } from '../../core/play';
import { seatRecord, whereaboutsId, type Seat } from '../../core/table';
import { characterRecord } from '../characters/record';
import { distinctName } from './admit';
import { invitesRecord } from './credentials';
import { endGmLinks, endRequests, signOutDevices } from './devices';
import { codeFor } from './tokens';

export function manageableSeat(play: TablePlay, seatId: string): Seat {
  const seat = play.records.get(seatRecord, seatId);
  if (seatId === play.actor.seatId) return seat;
  if (play.actor.role !== 'gm') refuse('Only the GM can change someone else’s seat.', 'forbidden');
  if (seatId === play.table.founderId) {
    refuse(`${seat.name} opened this table, so nobody else can change their seat.`, 'forbidden');
  }
  return seat;
}

function nonFounder(play: TablePlay, seatId: string): Seat {
  const seat = manageableSeat(play, seatId);
  if (seatId === play.table.founderId) refuse('You opened this table, so you stay its GM.');
  return seat;
}

/** What a seat has made so far is still prep, or still not, whatever becomes of the seat. */
function rememberRole(play: TablePlay, { id, role }: Seat): void {
  const formerRoles = [...(play.table.formerRoles ?? []), { seatId: id, role, until: play.seq }];
  play.editTable({ formerRoles: formerRoles.slice(-LIMITS.listItems) });
}

export const renameSeat = defineCommand({
  type: 'seat.rename',
  summary: 'Rename your own seat, or as GM anyone’s.',
  who: 'seated',
  input: z.object({ seatId: idField(), name: nameField() }),
  run(play: TablePlay, { seatId, name: wanted }) {
    const seat = manageableSeat(play, seatId);
    const name = distinctName(wanted, withoutId(play.records.all(seatRecord), seatId));
    if (seat.name === name) return;
    play.records.put(seatRecord, { ...seat, name });
    play.note(`${seat.name} is now called ${name}.`);
  },
});

export const removeSeat = defineCommand({
  type: 'seat.remove',
  summary: 'Remove a player. Their tokens die, and their characters pass to the GM.',
  who: 'gm',
  input: z.object({ seatId: idField() }),
  run(play: TablePlay, { seatId }) {
    const seat = nonFounder(play, seatId);
    if (seat.role === 'gm') {
      endGmLinks(play, seatId);
      rememberRole(play, seat);
    }
    play.records.remove(seatId);
    play.removeParts(seatId);
    for (const character of play.characters()) {
      if (character.ownerId === seatId)
        play.records.put(characterRecord, { ...character, ownerId: null, away: true });
    }
    play.note(`${play.actor.name} removed ${seat.name} from the table.`);
    tidy(play);
  },
});

export const setRole = defineCommand({
  type: 'seat.role',
  summary: 'Make a player a co-GM, or a co-GM a player.',
  who: 'gm',
  input: z.object({ seatId: idField(), role: z.enum(['gm', 'player']) }),
  run(play: TablePlay, { seatId, role }) {
    const seat = nonFounder(play, seatId);
    if (seat.role === role) return;
    if (seat.role === 'gm') endGmLinks(play, seatId);
    rememberRole(play, seat);
    play.records.put(seatRecord, { ...seat, role });
    play.records.remove(whereaboutsId(seatId));
    play.note(`${play.actor.name} made ${seat.name} a ${role === 'gm' ? 'co-GM' : 'player'}.`);
  },
});

export const signOutOthers = defineCommand({
  type: 'seat.signOutOthers',
  summary:
    'Sign out every other device at your seat, and end the links to it, those that you have made, and a passphrase that another device chose.',
  who: 'seated',
  input: z.object({}),
  run(play: TablePlay) {
    signOutDevices(play, play.context.device);
  },
});

export const lockTable = defineCommand({
  type: 'table.lock',
  summary: 'Stop new players from joining, or let them again.',
  who: 'gm',
  input: z.object({ locked: z.boolean() }),
  run(play: TablePlay, { locked }) {
    if (play.table.locked === locked) return;
    play.editTable({ locked });
    play.note(`${play.actor.name} ${locked ? 'locked' : 'unlocked'} the table.`, { readers: 'seated' });
  },
});

export const replaceInvite = defineCommand({
  type: 'invite.replace',
  summary: 'Replace an invite. A new spectator invite cuts off everyone who is watching.',
  who: 'gm',
  input: z.object({ invite: z.enum(['player', 'spectator']) }),
  run(play: TablePlay, { invite }) {
    play.records.edit(invitesRecord, 'invites', (invites) => {
      invites[invite] = codeFor(play.state.id, play.context.chance.secret());
    });
    if (invite === 'player') endRequests(play, () => true);
    play.note(`${play.actor.name} replaced the ${invite} link.`, { readers: 'seated' });
  },
});
