import * as z from 'zod';
import { rollMany } from '../../dice/source';
import { facesThrow, type Throw } from '../../dice/throws';
import { defineCommand } from '../../game/command';
import { defineEntry } from '../../game/entry';
import { mention, mentionSchema } from '../../game/mention';
import type { Outcome } from '../../game/outcome';
import { isInFight } from '../../turns/turns';
import { diceCount } from '../../words';
import type { GrimPlay } from './game';
import { callResolveCheck } from './harm';
import { endPushes } from './push';
import { livingParty } from './sheet';

export const FULL_POOL = 6;

/** The intent shown on the Resolve checks that a full pool calls for. A rest finds those checks by it. */
export const WEAR = 'bear the long hours';

const fateSchema = z.object({
  time: z.boolean(),
  attention: z.boolean(),
  /** How many dice the pool held, counting any that had just gone in. */
  dice: z.int(),
  /** Empty if the pool was not rolled. */
  faces: z.array(z.int()),
  wear: z.array(z.object({ who: mentionSchema, text: z.string() })),
});

export type Fate = z.infer<typeof fateSchema>;

export function fateStory({ time, attention, dice }: Pick<Fate, 'time' | 'attention' | 'dice'>): string {
  const cause =
    time && attention
      ? 'Time passes, and the party is noticed.'
      : time
        ? 'Time passes.'
        : 'The party is noticed.';
  if (dice >= FULL_POOL) return `${cause} The sixth die goes in: the Fate Pool is rolled and emptied.`;
  if (dice === 0) return `${cause} The Fate Pool is empty, so there is nothing to roll.`;
  return `${cause} The Fate Pool holds ${diceCount(dice)}${attention ? ', and is rolled' : ''}.`;
}

export function fateOutcome({ faces }: { faces: number[] }): Outcome {
  return faces.includes(6)
    ? { title: 'Something happens', detail: 'the GM says what', tone: 'bad' }
    : { title: 'Nothing stirs', detail: '', tone: 'good' };
}

export function fateThrows({ faces }: Fate): Throw[] {
  return [facesThrow(6, faces)];
}

export const fateEntry = defineEntry({
  kind: 'grim.fate',
  schema: fateSchema,
  isRoll: true,
  throws: fateThrows,
  text: (fate) =>
    [
      fateStory(fate),
      fate.faces.length > 0 && `It shows ${fate.faces.join(', ')}. ${fateOutcome(fate).title}.`,
      ...fate.wear.map(({ who, text }) => `${who.name}: ${text}.`),
    ]
      .filter(Boolean)
      .join(' '),
});

function wearDown(play: GrimPlay): Fate['wear'] {
  return livingParty(play).map((character) => {
    const { id, supplies, exhausted } = character;
    play.edit(id, (sheet) => (supplies > 0 ? sheet.supplies-- : (sheet.exhausted = true)));
    callResolveCheck(play, id, WEAR);
    const cost =
      supplies > 0
        ? `supplies ${supplies} → ${supplies - 1}`
        : `no supplies, so ${exhausted ? 'still ' : ''}Exhausted`;
    return { who: mention(character), text: `${cost}, and a Resolve check` };
  });
}

export function advanceFate(play: GrimPlay, { time, attention }: Pick<Fate, 'time' | 'attention'>): void {
  const dice = play.board.fate + Number(time);
  const full = dice >= FULL_POOL;
  const faces = full || attention ? rollMany(play.dice('public'), dice) : [];
  // Rolls made outside a fight can no longer be pushed once time passes or a rest ends.
  if (time || play.board.camp)
    endPushes(
      play,
      play.characters().filter(({ id }) => !isInFight(play.board, id)),
    );
  play.editBoard((board) => {
    board.fate = full ? 0 : dice;
    board.camp = null;
  });
  play.log(fateEntry, { time, attention, dice, faces, wear: full ? wearDown(play) : [] });
}

export const moveFate = defineCommand({
  type: 'grim.fate',
  summary: 'Add a die to the Fate Pool for time, roll it for attention, or both.',
  who: 'gm',
  undo: 'action',
  input: z.object({ for: z.enum(['time', 'attention', 'both']) }),
  run(play: GrimPlay, { for: cause }) {
    advanceFate(play, { time: cause !== 'attention', attention: cause !== 'time' });
  },
});

export const setFate = defineCommand({
  type: 'grim.fate.set',
  summary: 'Put the Fate Pool at a number of dice, with no roll and no wear.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    dice: z
      .int()
      .min(0)
      .max(FULL_POOL - 1),
  }),
  run(play: GrimPlay, { dice }) {
    play.editBoard((board) => (board.fate = dice));
    play.note(`The Fate Pool is set to ${dice}.`, { overrule: true });
  },
});
