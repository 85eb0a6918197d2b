import * as z from 'zod';
import { definePrompt } from '../../game/prompt';
import { byId } from '../../lists';
import type { QuickPlay } from './game';

export const passingPrompt = definePrompt({
  kind: 'quick-and-dirty.passing',
  schema: z.object({ kind: z.string() }),
  answer: z.object({ passes: z.boolean() }),
  title: ({ kind }) => `Does the harm from the ${kind} pass?`,
  waiting: () => 'to say whether the harm passes',
  stands: (play: QuickPlay) => play.board.turns === null && play.board.wounds.length > 0,
  fallback: () => ({ passes: true }),
  run(play: QuickPlay, { kind }, { passes }) {
    for (const { characterId, traitId, plusses } of passes ? play.board.wounds : []) {
      if (!play.findCharacter(characterId)) continue;
      play.edit(characterId, ({ traits }) => {
        const trait = byId(traits, traitId);
        if (trait) trait.damage = Math.max(0, trait.damage - plusses);
      });
    }
    play.editBoard((board) => (board.wounds = []));
    play.note(`The harm from the ${kind} ${passes ? 'passes' : 'stays'}.`);
  },
});

/** Asks once the combat is over, and again for a wound that lands after the answer. */
export function offerPassing(play: QuickPlay): void {
  const { turns, combat, wounds } = play.board;
  if (turns || combat.physical || wounds.length === 0 || play.prompts(passingPrompt).length > 0) return;
  play.ask(passingPrompt, { gm: true }, { kind: combat.kind });
}
