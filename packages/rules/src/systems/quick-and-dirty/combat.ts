import * as z from 'zod';
import { idField, listField, phraseField } from '../../fields';
import { defineCommand } from '../../game/command';
import { revealField, revealFoes } from '../../game/reveal';
import { routineCall } from '../../game/roll-request';
import { refuse } from '../../refusal';
import { fightersField, startTurns } from '../../turns/commands';
import { leaveTurns, requireOwnTurn, type TurnRules } from '../../turns/turns';
import type { QuickAndDirty, QuickPlay } from './game';
import { rolls } from './roll';
import { traitOf } from './sheet';
import { offerPassing, requireWoundTaken, woundPrompt } from './wounds';

export const turnRules: TurnRules<QuickAndDirty> = {
  rollForPlace(play, character) {
    const call = routineCall(character.id, { kind: 'order' } as const);
    if (character.ownerId === null)
      play.roll({ ...call, choice: rolls.usualChoice(play, character, call.terms) });
    else play.callForRoll(call);
  },
  fights: ({ defeated }) => !defeated,
  // The turn waits until a wounded character has picked a trait to lose, since they may be next to act.
  isSpent: (play, { used }) => used.includes('action') && play.prompts(woundPrompt).length === 0,
  ended: offerPassing,
};

export const startCombat = defineCommand({
  type: 'quick-and-dirty.combat.start',
  summary: 'Start a combat of any kind. Foes roll for the order at once, and players are asked to.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterIds: fightersField,
    kind: phraseField('The kind of combat').default(''),
    physical: z.boolean().default(true),
    reveal: revealField,
  }),
  run(play: QuickPlay, { characterIds, kind: named, physical, reveal }) {
    if (reveal) revealFoes(play, characterIds);
    const kind = named || (physical ? 'fight' : 'contest');
    play.note(`The ${kind} begins.`, { beat: 'start' });
    play.editBoard((board) => Object.assign(board, { combat: { kind, physical }, wounds: [] }));
    startTurns(play, turnRules, characterIds);
    // A wound still owed from the last combat must be taken first, or it would count as part of this one.
    for (const character of play.characters()) requireWoundTaken(play, character);
  },
});

export const withdraw = defineCommand({
  type: 'quick-and-dirty.combat.withdraw',
  summary: 'Use your turn to flee or to give in.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), how: z.enum(['flees', 'gives in']) }),
  run(play: QuickPlay, { characterId, how }) {
    const character = play.ownCharacter(characterId);
    const place = requireOwnTurn(play.board, character) ?? refuse(`${character.name} is not in a combat.`);
    if (place.used.includes('action')) refuse(`${character.name} has already acted this turn.`);
    leaveTurns(play, characterId);
    play.note(`${character.name} ${how}.`, { about: character, beat: 'turn' });
  },
});

const standingOrder = listField('traits', idField()).nullable().optional();

export const setOrders = defineCommand({
  type: 'quick-and-dirty.orders',
  summary: 'Set a standing defence, or the order to lose traits in. Null goes back to being asked.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), defence: standingOrder, losses: standingOrder }),
  run(play: QuickPlay, { characterId, ...orders }) {
    const character = play.ownCharacter(characterId);
    play.edit(characterId, (sheet) => {
      for (const order of ['defence', 'losses'] as const) {
        const ids = orders[order];
        if (ids !== undefined) sheet[order] = ids && [...new Set(ids)].map((id) => traitOf(character, id).id);
      }
    });
  },
});
