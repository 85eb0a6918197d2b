import * as z from 'zod';
import { idField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { fallsIn } from '../../game/beat';
import { mention, mentionSchema, type Mention } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import type { Consequence } from '../../game/roll';
import { askVerdict } from '../../game/verdict';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import type { QuickCharacter, QuickPlay } from './game';
import { bonusOf, lossOrder, standingTraits, traitOf, type Trait } from './sheet';

const hitSchema = z.object({ attacker: mentionSchema, target: mentionSchema });

export type Hit = z.infer<typeof hitSchema>;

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

function wound(play: QuickPlay, target: QuickCharacter, trait: Trait, attacker: Mention): Consequence[] {
  const plusses = play.options.wounds === 'plus' ? 1 : bonusOf(trait);
  const left = bonusOf(trait) - plusses;
  const defeated = left === 0 && standingTraits(target).length === 1;
  play.edit(target.id, (sheet) => {
    traitOf(sheet, trait.id).damage += plusses;
    sheet.defeated ||= defeated;
  });
  play.editBoard(({ wounds }) =>
    wounds.push({ id: play.newId(), characterId: target.id, traitId: trait.id, plusses }),
  );
  offerPassing(play);

  const who = mention(target);
  const lost = {
    who,
    text: left === 0 ? `loses ${trait.name}` : `${trait.name} +${bonusOf(trait)} → +${left}`,
    vague: 'is hurt',
  };
  if (!defeated) return [lost];
  const winner = play.findCharacter(attacker.characterId ?? '');
  if (winner) askVerdict(play, winner, target);
  return [lost, { who, text: 'defeated', vague: 'defeated', falls: true }];
}

function targetOf(play: QuickPlay, { target }: Hit): QuickCharacter {
  return play.character(target.characterId ?? '');
}

export const woundPrompt = definePrompt({
  kind: 'quick-and-dirty.wound',
  schema: hitSchema,
  answer: z.object({ traitId: idField() }),
  title: ({ target }) => `${target.name} is hit. Which trait takes it?`,
  waiting: ({ target }) => (target.veil === 'all' ? null : 'to pick the trait to lose'),
  stands: (play: QuickPlay, hit) => standingTraits(targetOf(play, hit)).length > 0,
  fallback: (play: QuickPlay, hit) => ({ traitId: lossOrder(targetOf(play, hit))[0]?.id ?? '' }),
  run(play: QuickPlay, hit, { traitId }) {
    const target = targetOf(play, hit);
    const trait =
      byId(standingTraits(target), traitId) ?? refuse('Pick a trait that is not damaged already.');
    const told = wound(play, target, trait, hit.attacker);
    play.note(`${target.name}: ${told.map(({ text }) => text).join(', ')}.`, {
      ...aboutSheet(target),
      beats: fallsIn(told),
    });
  },
});

/** Refuses someone who has been hit and has yet to pick the trait to lose. */
export function requireWoundTaken(play: QuickPlay, { id, name }: QuickCharacter): void {
  if (play.prompts(woundPrompt).some(({ data }) => data.target.characterId === id))
    refuse(`${name} must first pick the trait to lose.`);
}

export function settleHit(play: QuickPlay, attacker: Mention, struck: Mention): Consequence[] {
  const target = play.findCharacter(struck.characterId ?? '');
  const [first, ...others] = target ? lossOrder(target) : [];
  if (!target || !first) return [];
  if (target.losses !== null || others.length === 0) return wound(play, target, first, attacker);
  const who = mention(target);
  play.ask(woundPrompt, { characterId: target.id }, { attacker, target: who });
  return [{ who, text: 'loses a trait of their choice', vague: 'is hurt' }];
}
