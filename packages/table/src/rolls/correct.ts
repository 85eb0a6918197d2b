import { defineCommand, idField, wholeField, type Side } from '@offcuff/rules';
import * as z from 'zod';
import { requireOwnPast } from '../archive/imported';
import type { TablePlay } from '../decide/table-play';
import { ADJUSTMENT } from './adjustment';
import type { RollCard } from './card';
import { citedCard, retract, settle } from './consequences';

const sideCorrection = z.object({
  /** Places in the side's list of modifiers. */
  ignore: z.array(z.int().min(0)).default([]),
  adjustment: wholeField('An adjustment', -99, 99).default(0),
});

function corrected<One extends Side>(side: One, correction: z.infer<typeof sideCorrection> | undefined): One {
  if (!correction) return side;
  const modifiers = side.modifiers
    .map((modifier, index) => ({ ...modifier, ignored: correction.ignore.includes(index) || undefined }))
    .filter(({ source, ref }) => source !== ADJUSTMENT || ref !== undefined);
  const adjustment =
    correction.adjustment === 0 ? [] : [{ source: ADJUSTMENT, value: correction.adjustment }];
  return { ...side, modifiers: [...modifiers, ...adjustment] };
}

export const correctRoll = defineCommand({
  type: 'roll.correct',
  summary: 'Change what counts in a roll, or its difficulty, keeping its faces. The consequences follow.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    entryId: idField(),
    own: sideCorrection.optional(),
    opposing: sideCorrection.optional(),
    difficulty: wholeField('A difficulty', 0, 99).optional(),
  }),
  run(play: TablePlay, { own, opposing, difficulty }) {
    const { rolls } = play.game.system;
    const { entry, card } = citedCard(play);
    requireOwnPast(play.history(), 'corrected');
    retract(play, play.history());

    const { roll: before } = card;
    const dice = play.dice('gm');
    const roll = rolls.judge(
      {
        ...before,
        own: corrected(before.own, own),
        opposing: before.opposing && corrected(before.opposing, opposing),
        difficulty: before.difficulty === null ? null : (difficulty ?? before.difficulty),
      },
      { own: dice, opposing: dice },
    );
    const secret = entry.full.privacy !== undefined || roll.own.who.veil === 'all';
    play.note(`${play.actor.name} corrected ${roll.own.who.name}’s roll.`, {
      overrule: true,
      readers: secret ? 'gm' : 'public',
    });

    const next: RollCard = { ...card, roll, corrected: true, consequences: rolls.matters(roll) ? null : [] };
    const unapplied = card.consequences === null || (entry.full.privacy === 'blind' && !entry.memo);
    if (next.consequences === null && !unapplied) settle(play, entry, next);
    else play.rewrite(entry, next, null);
  },
});
