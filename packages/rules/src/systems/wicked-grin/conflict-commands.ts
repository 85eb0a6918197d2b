import * as z from 'zod';
import { idField, listField } from '../../fields';
import { isPresent } from '../../game/character';
import { defineCommand } from '../../game/command';
import { revealField, revealFoes } from '../../game/reveal';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { TEAMS, liveConflict, otherTeam, type Combatant, type Team } from './board';
import {
  combatantOf,
  editConflict,
  nextRound,
  rememberFighters,
  requireConflict,
  teamNames,
} from './conflict';
import type { GrinPlay } from './game';
import { usableTrait } from './pool';
import { isBeaten } from './sheet';

function enlist(play: GrinPlay, id: string, team: Team): Combatant {
  const character = play.character(id);
  if (!isPresent(character)) refuse(`${character.name} is away or not in play.`);
  if (isBeaten(character)) refuse(`${character.name} is beaten, and must recover before another conflict.`);
  return { id, team, stint: play.newId(), acted: false, declared: null };
}

export const startConflict = defineCommand({
  type: 'wicked-grin.conflict.start',
  summary: 'Start a conflict between two teams of characters.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    heroes: listField('on a side', idField()).min(1, 'Each side needs someone on it.'),
    rivals: listField('on a side', idField()).min(1, 'Each side needs someone on it.'),
    reveal: revealField,
  }),
  run(play: GrinPlay, { reveal, ...teams }) {
    if (liveConflict(play.board)) refuse('A conflict is already going on. End it first.');
    const combatants = TEAMS.flatMap((team) => teams[team].map((id) => enlist(play, id, team)));
    if (new Set(combatants.map(({ id }) => id)).size < combatants.length)
      refuse('Nobody can be in a conflict twice.');
    const naming = combatants.map(({ id }) => id);
    if (reveal) revealFoes(play, naming);
    rememberFighters(play);
    const conflict = { round: 1, combatants, conceded: null, winner: null };
    play.editBoard((board) => Object.assign(board, { conflict, help: [], sixes: [] }));
    play.note(
      `A conflict begins: ${teamNames(play, conflict, 'heroes')} against ${teamNames(play, conflict, 'rivals')}.`,
      { naming, beat: 'start' },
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
    rememberFighters(play);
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
    const { name } = usableTrait(character, traitId, play.options);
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
    play.note(`${play.actor.name} conceded for ${teamNames(play, conflict, team)}.`, {
      beat: 'turn',
      naming: conflict.combatants.map(({ id }) => id),
    });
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
    rememberFighters(play);
    const sixes = play.board.sixes.filter(({ team }) => team === (winner ?? 'heroes'));
    play.editBoard((board) => Object.assign(board, { conflict: null, help: [], sixes }));
    if (winner) play.note('The conflict is cleared away.', { readers: 'gm', aside: true });
    else play.note('The conflict ends with no winner.', { overrule: true, beat: 'end' });
  },
});
