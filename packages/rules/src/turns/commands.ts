import * as z from 'zod';
import { idField, listField } from '../fields';
import { isPresent } from '../game/character';
import { defineCommand, type Command, type IntentOf } from '../game/command';
import type { Play } from '../game/play';
import { byId, withoutId } from '../lists';
import { refuse } from '../refusal';
import { advance, rearrange, startTurn } from './order';
import {
  editTurns,
  hasActed,
  isUnranked,
  leaveTurns,
  moveTurns,
  placeOf,
  requireTurns,
  type TurnGame,
  type TurnRules,
} from './turns';

export const fightersField = listField('in a fight', idField()).min(1, 'Choose who is in it.');

function enter<G extends TurnGame>(
  play: Play<G>,
  rules: TurnRules<G>,
  characterIds: readonly string[],
): void {
  const characters = [...new Set(characterIds)].map((id) => play.ownCharacter(id));
  for (const character of characters) {
    const { id, name } = character;
    if (!isPresent(character) || !rules.fights(character, play.options))
      refuse(`${name} is in no state to fight.`);
    if (byId(requireTurns(play.board).entrants, id)) refuse(`${name} is already in the fight.`);
    editTurns(play, (turns) => {
      turns.entrants.push({ id, rank: null });
      turns.departed = withoutId(turns.departed, id);
    });
  }
  for (const character of characters) rules.rollForPlace(play, character);
}

/** Starts a fight with these characters. Each game calls this from a command of its own. */
export function startTurns<G extends TurnGame>(
  play: Play<G>,
  rules: TurnRules<G>,
  characterIds: readonly string[],
): void {
  if (play.board.turns) refuse('A fight is already going on. End it first.');
  play.editBoard(
    (board) =>
      (board.turns = {
        id: play.newId(),
        round: 0,
        currentId: null,
        entrants: [],
        lineup: [],
        order: [],
        departed: [],
        twoSided: false,
      }),
  );
  const here = characterIds.filter((id) => !play.character(id).away);
  if (here.length === 0) refuse('Everyone you chose is away.');
  enter(play, rules, here);
}

const joinInput = z.object({ characterId: idField() });
const nextInput = z.object({ characterId: idField().nullable(), afterEntryId: idField().optional() });
const jumpInput = z.object({ characterId: idField() });
const moveInput = z.object({ characterId: idField(), beforeId: idField().nullable() });
const endInput = z.object({});

function join<G extends TurnGame>(rules: TurnRules<G>): Command<Play<G>, 'turns.join', typeof joinInput> {
  return defineCommand({
    type: 'turns.join',
    summary: 'Bring a latecomer into the fight, to roll and be slotted in.',
    who: 'seated',
    undo: 'action',
    input: joinInput,
    run(play: Play<G>, { characterId }) {
      const character = play.ownCharacter(characterId);
      if (play.actor.role !== 'gm' && byId(requireTurns(play.board).departed, characterId))
        refuse(`${character.name} has left this fight. Only the GM can bring them back.`, 'forbidden');
      // A character who joined but never rolled for a place is taken out and entered again.
      const again = isUnranked(play.board, characterId);
      play.note(`${character.name} ${again ? 'is ready to roll for the order' : 'joins the fight'}.`, {
        about: character,
      });
      if (again) leaveTurns(play, characterId);
      enter(play, rules, [characterId]);
    },
  });
}

function next<G extends TurnGame>(rules: TurnRules<G>): Command<Play<G>, 'turns.next', typeof nextInput> {
  return defineCommand({
    type: 'turns.next',
    summary:
      'End the turn of `characterId`. The GM can skip anyone, or with none start the fight without waiting. With `afterEntryId`, it is undone with the action of that entry.',
    who: 'seated',
    undo: 'action',
    input: nextInput,
    needs: ({ afterEntryId }) => (afterEntryId === undefined ? {} : { entryId: afterEntryId }),
    run(play: Play<G>, { characterId, afterEntryId }) {
      const { currentId, round } = requireTurns(play.board);
      if (characterId === null) {
        if (play.actor.role !== 'gm') refuse('Only the GM can start without everyone.', 'forbidden');
        if (round > 0) refuse('The fight has already begun.');
        editTurns(play, (turns) => (turns.round = 1));
        play.note(`${play.actor.name} started without waiting for every roll.`, { overrule: true });
        return;
      }
      // Naming the character keeps two people who press at once from ending two turns.
      const character = play.ownCharacter(characterId);
      if (currentId !== characterId) refuse(`It is not ${character.name}’s turn.`);
      const spent = afterEntryId !== undefined;
      if (spent && !hasActed(play.board, characterId)) refuse(`${character.name} has yet to act.`);
      if (spent) play.followOn();
      const skipped = !spent && character.ownerId !== null && character.ownerId !== play.actor.seatId;
      play.note(
        skipped ? `${play.actor.name} moved on from ${character.name}.` : `${character.name}’s turn ends.`,
        { about: character, overrule: skipped, aside: true },
      );
      moveTurns(play, rules, (turns) => {
        advance(turns, (id) => !play.character(id).away);
      });
    },
  });
}

function jump<G extends TurnGame>(rules: TurnRules<G>): Command<Play<G>, 'turns.jump', typeof jumpInput> {
  return defineCommand({
    type: 'turns.jump',
    summary: 'Make it a character’s turn.',
    who: 'gm',
    undo: 'action',
    input: jumpInput,
    run(play: Play<G>, { characterId }) {
      const character = play.character(characterId);
      if (!placeOf(play.board, characterId) || character.away)
        refuse(`${character.name} is not taking turns.`);
      moveTurns(play, rules, (turns) => {
        startTurn(turns, byId(turns.order, characterId));
      });
      play.note(`It is ${character.name}’s turn.`, { about: character, overrule: true });
    },
  });
}

function move<G extends TurnGame>(rules: TurnRules<G>): Command<Play<G>, 'turns.move', typeof moveInput> {
  return defineCommand({
    type: 'turns.move',
    summary: 'Put a character before another in the order, or with no `beforeId` last.',
    who: 'gm',
    undo: 'action',
    input: moveInput,
    run(play: Play<G>, { characterId, beforeId }) {
      const character = play.character(characterId);
      if (!placeOf(play.board, characterId)) refuse(`${character.name} is not in the order.`);
      if (beforeId === characterId) refuse(`${character.name} can only go before someone else.`);
      moveTurns(play, rules, (turns) => {
        const others = withoutId(turns.lineup, characterId);
        const index = beforeId === null ? others.length : others.findIndex(({ id }) => id === beforeId);
        if (index < 0) refuse('That place is no longer in the order.');
        const moved = turns.lineup.filter(({ id }) => id === characterId);
        rearrange(
          turns,
          others.toSpliced(index, 0, ...moved),
          [characterId],
          (id) => !play.character(id).away,
        );
      });
      play.note(`${character.name} has a new place in the order.`, { about: character, overrule: true });
    },
  });
}

const remove = defineCommand({
  type: 'turns.remove',
  summary: 'Take a character out of the fight.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterId: idField() }),
  run(play: Play<TurnGame>, { characterId }) {
    const character = play.character(characterId);
    if (!byId(requireTurns(play.board).entrants, characterId))
      refuse(`${character.name} is not in the fight.`);
    leaveTurns(play, characterId);
    play.note(`${character.name} leaves the fight.`, { about: character });
  },
});

function end<G extends TurnGame>(rules: TurnRules<G>): Command<Play<G>, 'turns.end', typeof endInput> {
  return defineCommand({
    type: 'turns.end',
    summary: 'End the fight.',
    who: 'gm',
    undo: 'action',
    input: endInput,
    run(play: Play<G>) {
      const { round } = requireTurns(play.board);
      const text = `The fight is over${round > 1 ? ` after ${round} rounds` : ''}.`;
      play.note('The fight is over.', { beats: [{ kind: 'end', text }] });
      play.editBoard((board) => (board.turns = null));
      rules.ended?.(play);
    },
  });
}

type TurnCommand<G extends TurnGame> =
  | ReturnType<typeof join<G> | typeof next<G> | typeof jump<G> | typeof move<G> | typeof end<G>>
  | typeof remove;

export function turnCommands<G extends TurnGame>(rules: TurnRules<G>): TurnCommand<G>[] {
  return [join(rules), next(rules), jump(rules), move(rules), remove, end(rules)];
}

export type TurnIntent = IntentOf<TurnCommand<TurnGame>>;
