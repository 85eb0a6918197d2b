import { defineCommand, idField, refuse, sum, wholeField, type Side } from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import { refuseIfImported } from '../../core/commit';
import { formsFor } from '../../core/log';
import type { TablePlay } from '../../core/play';
import { alsoField, pastOf, revise } from '../../core/undo/revise';
import { Timeline } from '../../core/undo/timeline';
import { facesField } from '../dice/roll';
import { citedCard } from './card';
import { correctInPlace } from './correct-in-place';
import { ADJUSTMENT, modifierKeys, type Correction, type SideCorrection } from './correction';
import { settle } from './steps';

const sideSchema = z.object({
  /** Places in the side's list of modifiers. */
  ignore: z.array(z.int().min(0)).default([]),
  adjustment: wholeField('An adjustment', -99, 99).default(0),
  /** The trait or skill that should have been rolled. */
  traitId: idField().optional(),
  faces: facesField
    .optional()
    .describe('In place of faces that were typed in wrongly, as the side’s `faces` hold them.'),
});

type SideInput = z.infer<typeof sideSchema>;

function asItStands({ modifiers }: Side): SideInput {
  const adjustments = modifiers.filter(({ source, ref }) => source === ADJUSTMENT && ref === undefined);
  return {
    ignore: modifiers.flatMap(({ ignored }, index) => (ignored ? index : [])),
    adjustment: sum(adjustments.map(({ value }) => value)),
  };
}

function sideCorrection(side: Side, earlier?: SideCorrection, input = asItStands(side)): SideCorrection {
  const { ignore, adjustment, traitId, faces = side.faces } = input;
  if (faces.length < side.faces.length) refuse(`That roll has ${side.faces.length} faces. Type them all.`);
  return {
    traitIds: [...(earlier?.traitIds ?? []), ...(traitId === undefined ? [] : [traitId])],
    ignored: modifierKeys(side.modifiers).filter((_key, index) => ignore.includes(index)),
    adjustment,
    faces,
    ...(side.sides && { sides: side.sides }),
    retyped: !dequal(faces, side.faces),
  };
}

export const correctRoll = defineCommand({
  type: 'roll.correct',
  summary:
    'Change what counts in a roll, its trait, its difficulty or its typed faces. The table becomes as if it had been right.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    entryId: idField(),
    own: sideSchema.optional(),
    opposing: sideSchema.optional(),
    difficulty: wholeField('A difficulty', 0, 99).optional(),
    also: alsoField,
  }),
  needs: ({ entryId }) => ({ entryId, replay: true }),
  run(play: TablePlay, { own, opposing, difficulty, also }) {
    const { entry, card } = citedCard(play);
    const { roll } = card;
    const history = play.history();
    refuseIfImported(history, 'corrected');
    const commits = pastOf(play).map(({ commit }) => commit);
    const rolled = commits.find(({ seq }) => seq === entry.seq);
    const script = rolled && new Timeline(commits).scriptOf(rolled);

    const place = history.entries.filter(
      ({ seq, n, full }) => seq === entry.seq && n < entry.n && full.kind === 'roll',
    ).length;
    const earlier = script?.corrections?.[place] as Correction | undefined;
    const correction: Correction = {
      own: sideCorrection(roll.own, earlier?.own, own),
      ...(roll.opposing && { opposing: sideCorrection(roll.opposing, earlier?.opposing, opposing) }),
      difficulty: difficulty ?? roll.difficulty,
    };
    const secret = entry.full.privacy !== undefined || roll.own.who.veil === 'all';
    play.note(`${play.actor.name} corrected ${roll.own.who.name}’s roll.`, {
      overrule: true,
      readers: secret ? 'gm' : 'public',
      naming: [roll.own.who.characterId],
      only: (viewer) => formsFor([entry], viewer, play.state).length > 0,
    });
    if (!script) {
      correctInPlace(play, entry, card, correction);
      return;
    }
    const corrections = { ...script.corrections, [place]: correction };
    revise(play, { scripts: { [entry.seq]: { ...script, corrections } }, also });
  },
});

export const applyRoll = defineCommand({
  type: 'roll.apply',
  summary: 'Apply the consequences of a blind roll.',
  who: 'gm',
  undo: 'action',
  input: z.object({ entryId: idField() }),
  needs: ({ entryId }) => ({ entryId }),
  run(play: TablePlay) {
    const { entry, card } = citedCard(play);
    if (card.consequences !== null) refuse('That roll has already taken effect.');
    play.note(`${play.actor.name} applied ${card.roll.own.who.name}’s blind roll.`, { readers: 'gm' });
    settle(play, entry, card);
  },
});
