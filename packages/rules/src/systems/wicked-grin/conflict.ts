import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { listed } from '../../words';
import { TEAMS, liveConflict, otherTeam, type Combatant, type Conflict, type Team } from './board';
import type { GrinCharacter, GrinPlay } from './game';
import { bestTrait, isBeaten, traitsInPlay, usableDice } from './sheet';

export function requireConflict(play: GrinPlay): Conflict {
  return liveConflict(play.board) ?? refuse('There is no conflict going on.');
}

export function editConflict(play: GrinPlay, change: (conflict: Conflict) => void): void {
  play.editBoard(({ conflict }) => {
    if (conflict) change(conflict);
  });
}

export function combatantOf(conflict: Conflict, character: GrinCharacter): Combatant {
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
    // A character who picks an opponent stops helping anyone else.
    board.help = withoutId(board.help, rollerId);
  });
}

export function nextRound(conflict: Conflict): void {
  conflict.round++;
  for (const combatant of conflict.combatants) combatant.acted = false;
}

function declaration(play: GrinPlay, { id, declared }: Combatant): Combatant['declared'] {
  const character = play.character(id);
  if (character.ownerId !== null) return null;
  // A beaten foe rolls no more, so naming another of its traits would only give that trait away.
  if (isBeaten(character) && character.numbersHidden) return declared;
  const chosen = byId(traitsInPlay(character, play.options), declared?.traitId);
  const trait = chosen && usableDice(chosen) > 0 ? chosen : bestTrait(character);
  return trait ? { traitId: trait.id, name: trait.name } : null;
}

/** A team has lost if it is empty, or if someone in it is beaten and everyone else is beaten or away. */
function hasLost(play: GrinPlay, { combatants }: Conflict, team: Team): boolean {
  const members = combatants.flatMap((one) => (one.team === team ? (play.findCharacter(one.id) ?? []) : []));
  const standing = members.filter((member) => !isBeaten(member));
  return standing.every(({ away }) => away) && (standing.length === 0 || standing.length < members.length);
}

/** Stores the winner once a team has lost. Otherwise healing the losers would start the conflict again. */
function endIfDecided(play: GrinPlay): void {
  const conflict = liveConflict(play.board);
  const loser = conflict && (conflict.conceded ?? TEAMS.findLast((team) => hasLost(play, conflict, team)));
  if (!loser) return;
  const winner = otherTeam(loser);
  play.editBoard((board) => {
    board.conflict = { ...conflict, winner };
    board.help = board.help.filter(({ id }) => !byId(conflict.combatants, id));
  });
  play.note(`The conflict is over: ${teamNames(play, conflict, winner)} won.`, {
    beat: 'end',
    naming: conflict.combatants.map(({ id }) => id),
  });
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

export function teamNames(play: GrinPlay, { combatants }: Conflict, team: Team): string {
  const members = combatants.filter((one) => one.team === team).map(({ id }) => play.character(id));
  return listed(members.filter(({ hidden }) => !hidden).map(({ name }) => name)) || 'something unseen';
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

/** The party members who fought a foe, in the conflict on the board or in its last one. */
export function fightersAgainst(play: GrinPlay, foeId: string): string[] {
  const { conflict, fought = [] } = play.board;
  const combatants = conflict?.combatants ?? [];
  const foe = byId(combatants, foeId);
  if (!foe) return byId(fought, foeId)?.fighterIds ?? [];
  return combatants.flatMap(({ id, team }) =>
    team !== foe.team && play.character(id).side === 'party' ? id : [],
  );
}

/** Records who fought each foe before the foes leave the board, since their treasure may be found later. */
export function rememberFighters(play: GrinPlay): void {
  const fought = play.characters().flatMap(({ id, side, looted }) => {
    const fighterIds = side === 'foe' && !looted ? fightersAgainst(play, id) : [];
    return fighterIds.length > 0 ? { id, fighterIds } : [];
  });
  if (fought.length > 0 || play.board.fought) play.editBoard((board) => (board.fought = fought));
}
