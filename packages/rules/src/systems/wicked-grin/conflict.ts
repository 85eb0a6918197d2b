import * as z from 'zod';
import { idField, listField } from '../../fields';
import { isPresent } from '../../game/character';
import { defineCommand } from '../../game/command';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { listed } from '../../words';
import { TEAMS, liveConflict, otherTeam, type Combatant, type Conflict, type Team } from './board';
import type { GrinCharacter, GrinPlay } from './game';
import { requireExtra } from './options';
import { requireUsable } from './pool';
import { bestTrait, isBeaten, traitOf, traitsInPlay, usableDice } from './sheet';

function requireConflict(play: GrinPlay): Conflict {
  return liveConflict(play.board) ?? refuse('There is no conflict going on.');
}

function editConflict(play: GrinPlay, change: (conflict: Conflict) => void): void {
  play.editBoard(({ conflict }) => {
    if (conflict) change(conflict);
  });
}

function combatantOf(conflict: Conflict, character: GrinCharacter): Combatant {
  return byId(conflict.combatants, character.id) ?? refuse(`${character.name} is not in this conflict.`);
}

/** Whether a character can pick an opponent now. */
export function checkTurn(play: GrinPlay, character: GrinCharacter): void {
  const { acted } = combatantOf(requireConflict(play), character);
  if (isBeaten(character)) refuse(`${character.name} is already beaten.`);
  if (acted && character.side === 'party') refuse(`${character.name} has already acted this round.`);
}

export function checkPairing(play: GrinPlay, character: GrinCharacter, other: GrinCharacter): void {
  const conflict = requireConflict(play);
  if (combatantOf(conflict, other).team === combatantOf(conflict, character).team)
    refuse(`${other.name} is on the same side.`);
  if (isBeaten(other)) refuse(`${other.name} is already beaten.`);
  if (other.away) refuse(`${other.name} is away.`);
}

/** A round of a conflict uses the turn of the attacker and their helpers, never the defender's. Any other roll uses up the help it had. */
export function takeTurns(
  play: GrinPlay,
  rollerId: string,
  opponentId: string | undefined,
  inConflict: boolean,
): void {
  play.editBoard((board) => {
    const combatants = liveConflict(board)?.combatants ?? [];
    if (!inConflict) {
      const used = board.help.filter(({ forId }) => forId === rollerId || forId === opponentId);
      board.help = board.help.filter((offer) => !used.includes(offer) || byId(combatants, offer.id));
      return;
    }
    const acting = [rollerId, ...board.help.flatMap(({ id, forId }) => (forId === rollerId ? id : []))];
    for (const combatant of combatants) combatant.acted ||= acting.includes(combatant.id);
    // Picking an opponent is instead of helping.
    board.help = withoutId(board.help, rollerId);
  });
}

function nextRound(conflict: Conflict): void {
  conflict.round++;
  for (const combatant of conflict.combatants) combatant.acted = false;
}

function declaration(play: GrinPlay, { id, declared }: Combatant): Combatant['declared'] {
  const character = play.character(id);
  if (character.ownerId !== null) return null;
  const chosen = byId(traitsInPlay(character, play.options), declared?.traitId);
  const trait = chosen && usableDice(chosen) > 0 ? chosen : bestTrait(character);
  return trait ? { traitId: trait.id, name: trait.name } : null;
}

/** Those who are away hold nothing up, but going away is no defeat by itself. */
function hasLost(play: GrinPlay, { combatants }: Conflict, team: Team): boolean {
  const members = combatants.flatMap((one) => (one.team === team ? (play.findCharacter(one.id) ?? []) : []));
  const standing = members.filter((member) => !isBeaten(member));
  return standing.every(({ away }) => away) && (standing.length === 0 || standing.length < members.length);
}

/** Once over it stays over, or tending the losers' wounds would start the fight again. */
export function endIfDecided(play: GrinPlay): void {
  const conflict = liveConflict(play.board);
  const loser = conflict && (conflict.conceded ?? TEAMS.findLast((team) => hasLost(play, conflict, team)));
  if (!loser) return;
  const winner = otherTeam(loser);
  play.editBoard((board) => {
    board.conflict = { ...conflict, winner };
    board.help = board.help.filter(({ id }) => !byId(conflict.combatants, id));
  });
  play.note(`The conflict is over: ${teamNames(play, conflict, winner)} won.`);
}

/** Drops those who have left, keeps foes' traits declared, and sees whether the round or the conflict is over. */
export function tidyConflict(play: GrinPlay): void {
  if (!play.board.conflict) return;
  editConflict(play, (conflict) => {
    conflict.combatants = conflict.combatants.filter(({ id }) => play.findCharacter(id)?.status === 'active');
    for (const one of conflict.combatants) one.declared = declaration(play, one);
  });
  endIfDecided(play);

  const combatants = liveConflict(play.board)?.combatants ?? [];
  const awaited = combatants.filter(({ id, acted }) => {
    const one = play.character(id);
    return one.side === 'party' && !one.away && !isBeaten(one) && !acted && !byId(play.board.help, id);
  });
  if (awaited.length === 0 && combatants.some(({ acted }) => acted)) editConflict(play, nextRound);
}

function teamNames(play: GrinPlay, { combatants }: Conflict, team: Team): string {
  const members = combatants.filter((one) => one.team === team).map(({ id }) => play.character(id));
  return listed(members.filter(({ hidden }) => !hidden).map(({ name }) => name)) || 'something unseen';
}

function enlist(play: GrinPlay, id: string, team: Team): Combatant {
  const character = play.character(id);
  if (!isPresent(character)) refuse(`${character.name} is away or not in play.`);
  if (isBeaten(character)) refuse(`${character.name} is beaten, and must recover before another conflict.`);
  return { id, team, stint: play.newId(), acted: false, declared: null };
}

export function stintOf(play: GrinPlay, characterId: string | null): string | undefined {
  return byId(play.board.conflict?.combatants ?? [], characterId)?.stint;
}

export function renewStint(play: GrinPlay, characterId: string): void {
  editConflict(play, ({ combatants }) => {
    const combatant = byId(combatants, characterId);
    if (combatant) combatant.stint = play.newId();
  });
}

export const startConflict = defineCommand({
  type: 'wicked-grin.conflict.start',
  summary: 'Start a conflict between two teams of characters.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    heroes: listField('on a side', idField()).min(1, 'Each side needs someone on it.'),
    rivals: listField('on a side', idField()).min(1, 'Each side needs someone on it.'),
  }),
  run(play: GrinPlay, teams) {
    if (liveConflict(play.board)) refuse('A conflict is already going on. End it first.');
    const combatants = TEAMS.flatMap((team) => teams[team].map((id) => enlist(play, id, team)));
    if (new Set(combatants.map(({ id }) => id)).size < combatants.length)
      refuse('Nobody can be in a conflict twice.');
    const conflict = { round: 1, combatants, conceded: null, winner: null };
    play.editBoard((board) => Object.assign(board, { conflict, help: [], sixes: [] }));
    play.note(
      `A conflict begins: ${teamNames(play, conflict, 'heroes')} against ${teamNames(play, conflict, 'rivals')}.`,
    );
  },
});

export const joinConflict = defineCommand({
  type: 'wicked-grin.conflict.join',
  summary: 'Bring a latecomer into the conflict.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), team: z.enum(TEAMS) }),
  run(play: GrinPlay, { characterId, team }) {
    const character = play.ownCharacter(characterId);
    // The GM can also bring reinforcements to a side that has just been beaten.
    const conflict = (play.actor.role === 'gm' ? play.board.conflict : null) ?? requireConflict(play);
    if (byId(conflict.combatants, characterId)) refuse(`${character.name} is already in this conflict.`);
    editConflict(play, (edited) => {
      edited.combatants.push(enlist(play, characterId, team));
      if (edited.winner === otherTeam(team)) Object.assign(edited, { winner: null, conceded: null });
    });
    play.note(`${character.name} joins the conflict.`, { about: character });
  },
});

export const leaveConflict = defineCommand({
  type: 'wicked-grin.conflict.leave',
  summary: 'Take a character out of the conflict.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterId: idField() }),
  run(play: GrinPlay, { characterId }) {
    const character = play.character(characterId);
    combatantOf(requireConflict(play), character);
    editConflict(play, (conflict) => (conflict.combatants = withoutId(conflict.combatants, characterId)));
    play.note(`${character.name} leaves the conflict.`, { about: character });
  },
});

export const declareTrait = defineCommand({
  type: 'wicked-grin.conflict.declare',
  summary: 'Say which trait a foe answers with.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterId: idField(), traitId: idField() }),
  run(play: GrinPlay, { characterId, traitId }) {
    const character = play.character(characterId);
    if (character.ownerId !== null) refuse('A player picks their trait as they roll.');
    requireConflict(play);
    if (byId(character.sidekicks, traitId)) requireExtra(play.options, 'sidekicks');
    const { name } = requireUsable(traitOf(character, traitId));
    editConflict(play, (conflict) => (combatantOf(conflict, character).declared = { traitId, name }));
    play.note(`${character.name} turns to ${name}.`, { about: character });
  },
});

export const skipToNextRound = defineCommand({
  type: 'wicked-grin.conflict.nextRound',
  summary: 'Start the next round without waiting for everyone to act.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrinPlay) {
    const { round } = requireConflict(play);
    editConflict(play, nextRound);
    play.note(`${play.actor.name} moved on to round ${round + 1}.`, { overrule: true });
  },
});

export const concede = defineCommand({
  type: 'wicked-grin.conflict.concede',
  summary: 'Give in on behalf of a team that you play in.',
  who: 'seated',
  undo: 'action',
  input: z.object({ team: z.enum(TEAMS) }),
  run(play: GrinPlay, { team }) {
    const conflict = requireConflict(play);
    const playsInIt = conflict.combatants.some(
      (one) => one.team === team && play.character(one.id).ownerId === play.actor.seatId,
    );
    if (!playsInIt && play.actor.role !== 'gm')
      refuse('You can concede only for your own side.', 'forbidden');
    editConflict(play, (edited) => (edited.conceded = team));
    play.note(`${play.actor.name} conceded for ${teamNames(play, conflict, team)}.`);
  },
});

export const closeConflict = defineCommand({
  type: 'wicked-grin.conflict.close',
  summary: 'Clear the conflict away, finished or not.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrinPlay) {
    const { winner } = play.board.conflict ?? refuse('There is no conflict going on.');
    const sixes = play.board.sixes.filter(({ team }) => team === (winner ?? 'heroes'));
    play.editBoard((board) => Object.assign(board, { conflict: null, help: [], sixes }));
    if (winner) play.note('The conflict is cleared away.', { readers: 'gm' });
    else play.note('The conflict ends with no winner.', { overrule: true });
  },
});
