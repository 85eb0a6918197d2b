import * as z from 'zod';
import { idField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { defineCommand } from '../../game/command';
import { revealField, revealFoes } from '../../game/reveal';
import { routineCall } from '../../game/roll-request';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { fightersField, startTurns } from '../../turns/commands';
import { hasActed, markUsed, requireOwnTurn, type TurnRules } from '../../turns/turns';
import type { Grim, GrimCharacter, GrimPlay } from './game';
import { callResolveCheck } from './harm';
import { USE_SUPPLIES } from './lists';
import { hasTakenStance } from './modifiers';
import { endPushes } from './push';
import { isDown, livingParty, requireAlive } from './sheet';
import { EVEN } from './terms';

export const turnRules: TurnRules<Grim> = {
  // Initiative involves no choice, so it is rolled without asking the player.
  rollForPlace(play, { id }) {
    play.roll({
      ...routineCall(id, { kind: 'initiative', ...EVEN } as const),
      choice: { skillId: null, aidIds: [] },
    });
  },
  fights: (character) => !isDown(character),
  isSpent: () => false,
  turnEnded(play, characterId) {
    endPushes(
      play,
      play.characters().filter(({ id }) => id === characterId),
    );
  },
  ended: endPushes,
};

export const startFight = defineCommand({
  type: 'grim.fight.start',
  summary: 'Roll initiative for everyone in a fight, and if wanted call the party’s Resolve checks.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterIds: fightersField,
    resolveCheck: z.boolean().default(false),
    reveal: revealField,
  }),
  run(play: GrimPlay, { characterIds, resolveCheck, reveal }) {
    if (reveal) revealFoes(play, characterIds);
    play.note('A fight begins.', { beat: 'start' });
    endPushes(play);
    play.editBoard((board) => (board.camp = null));
    startTurns(play, turnRules, characterIds);
    const party = livingParty(play).filter(({ id }) => characterIds.includes(id));
    for (const { id } of resolveCheck ? party : []) callResolveCheck(play, id, 'face the fight');
  },
});

/** One action may need several rolls, but an attack or a ritual after it is a second action. */
export function requireActionLeft(play: GrimPlay, { id, name }: GrimCharacter): void {
  if (hasActed(play.board, id) && play.actor.role !== 'gm')
    refuse(`A turn has one action, and ${name} has taken it. The GM can allow another.`);
}

/** Uses up the turn's stance. Returns false outside initiative, where none is needed. */
export function spendStance(play: GrimPlay, character: GrimCharacter, stanceId: string): boolean {
  if (!requireOwnTurn(play.board, character)) return false;
  if (hasTakenStance(character.id, play))
    refuse(`A turn has one stance, and ${character.name} has taken it.`);
  markUsed(play, character.id, `stance ${stanceId}`);
  return true;
}

export const takeStance = defineCommand({
  type: 'grim.stance',
  summary: 'Take this turn’s stance.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), stanceId: idField() }),
  run(play: GrimPlay, { characterId, stanceId }) {
    const character = requireAlive(play.ownCharacter(characterId));
    const stance =
      byId(play.board.stances, stanceId) ?? refuse('This table has no such stance.', 'not-found');
    if (stanceId === USE_SUPPLIES) refuse('Say what the Supply Point is spent on.');
    if (!spendStance(play, character, stanceId)) refuse('Stances are for turns in a fight.');
    play.note(`${character.name}’s stance: ${stance.name}.`, aboutSheet(character));
  },
});

export const takeAction = defineCommand({
  type: 'grim.act',
  summary: 'Mark this turn’s action as taken, when it needed no roll.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField() }),
  run(play: GrimPlay, { characterId }) {
    const character = requireAlive(play.ownCharacter(characterId));
    const place = requireOwnTurn(play.board, character) ?? refuse('Actions are counted only in a fight.');
    if (place.used.includes('action')) refuse(`A turn has one action, and ${character.name} has taken it.`);
    markUsed(play, characterId, 'action');
    play.note(`${character.name} acts, with no roll needed.`, { about: character });
  },
});
