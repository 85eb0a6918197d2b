import * as z from 'zod';
import { rollMany, type DiceSource } from '../../dice/source';
import { mentionSchema } from '../../game/mention';
import { outcomeText, type Outcome } from '../../game/outcome';
import { modifierTotal, rollSchema, sideSchema, sidesOf, type Modifier } from '../../game/roll';
import type { RollDice } from '../../game/roll-rules';
import { counted, listed } from '../../words';

export const UNTRAINED = 'No fitting trait';

/** Someone who shares a roll's risk. */
const helperSchema = z.object({
  who: mentionSchema,
  traitId: z.string(),
  /** The `ref` of the modifier that they gave. */
  ref: z.string(),
});

export type Helper = z.infer<typeof helperSchema>;

const tallySchema = z.object({
  /** Null when no trait fits, or for an obstacle. */
  traitId: z.string().nullable(),
  helpers: z.array(helperSchema),
  hitsOn: z.number(),
  /** How many of the faces count. A correction can leave some over. */
  pool: z.number(),
  hits: z.number(),
});

const grinSideSchema = sideSchema.extend({
  /** Missing where the side is concealed. */
  tally: tallySchema.optional(),
});

export type GrinSide = z.infer<typeof grinSideSchema>;

export const grinRollSchema = rollSchema.extend({
  kind: z.enum(['challenge', 'obstacle', 'contest', 'conflict']),
  own: grinSideSchema,
  opposing: grinSideSchema.nullable(),
  byFoe: z.boolean(),
  /** The opposition is one of the party. */
  againstParty: z.boolean(),
  winner: z.enum(['own', 'opposing']).nullable(),
  /** Hits in a challenge, and the lead otherwise. Null where it would give a hidden number away. */
  margin: z.number().nullable(),
});

export type GrinRoll = z.infer<typeof grinRollSchema>;

const FAILURE: Outcome = { title: 'Failure', detail: 'with a complication', tone: 'bad' };
const SUCCESSES: readonly Outcome[] = [
  { title: 'Mixed success', detail: 'it works, at a cost', tone: 'mixed' },
  { title: 'Full success', detail: '', tone: 'good' },
  { title: 'Critical success', detail: 'with a bonus', tone: 'good' },
];

export function outcomeOfHits(hits: number): Outcome {
  return SUCCESSES[Math.min(hits, SUCCESSES.length) - 1] ?? FAILURE;
}

export function poolSize(modifiers: readonly Modifier[]): number {
  return Math.max(0, modifierTotal(modifiers.filter(({ unit }) => unit === undefined)));
}

export function bonusHits(modifiers: readonly Modifier[]): number {
  return modifierTotal(modifiers.filter(({ unit }) => unit === 'hit'));
}

/** Counts a side's hits, first rolling any dice that its pool still lacks. */
function tallied(side: GrinSide, dice: DiceSource): GrinSide {
  const [first] = side.modifiers;
  // If the GM strikes out the trait, the roll becomes an untrained one.
  const disallowed = first?.ref === 'trait' && first.ignored === true;
  const untrained = disallowed || first?.ref === 'untrained';
  const modifiers = side.modifiers
    .filter(({ ref }, index) => index === 0 || ref !== 'untrained')
    .map((modifier) =>
      disallowed && modifier.ref === 'trait' ? { ...modifier, ignored: true as const } : modifier,
    );
  if (disallowed) modifiers.push({ source: UNTRAINED, value: 1, ref: 'untrained' });

  const pool = poolSize(modifiers);
  const hitsOn = untrained ? 6 : 4;
  const faces = [...side.faces, ...rollMany(dice, Math.max(0, pool - side.faces.length))];
  const hits = faces.slice(0, pool).filter((face) => face >= hitsOn).length + bonusHits(modifiers);
  return {
    ...side,
    faces,
    modifiers,
    tally: { traitId: null, helpers: [], ...side.tally, hitsOn, pool, hits },
  };
}

export function judge(roll: GrinRoll, dice: RollDice): GrinRoll {
  const own = tallied(roll.own, dice.own);
  const opposing = roll.opposing && tallied(roll.opposing, dice.opposing);
  const lead = (own.tally?.hits ?? 0) - (opposing?.tally?.hits ?? 0);
  return {
    ...roll,
    own,
    opposing,
    winner: lead === 0 ? null : lead > 0 ? 'own' : 'opposing',
    margin: Math.abs(lead),
  };
}

/** The outcome as the players would feel it: a foe's win over one of them is their loss. */
export function outcomeOf(roll: GrinRoll): Outcome {
  const { kind, own, opposing, winner, byFoe, againstParty } = roll;
  const outcome = rollersOutcome(roll);
  if (!byFoe) return outcome;
  if (!againstParty || !opposing || winner === null) return { ...outcome, tone: 'mixed' };
  if (kind === 'conflict') return { ...outcome, tone: winner === 'own' ? 'bad' : 'good' };
  if (winner === 'opposing') return outcome;
  return {
    ...FAILURE,
    title: `${own.who.name} wins`,
    detail: `${opposing.who.name} fails, ${FAILURE.detail}`,
  };
}

function rollersOutcome({ kind, own, opposing, winner, margin, againstParty }: GrinRoll): Outcome {
  if (!opposing)
    return margin === null ? { title: 'The GM knows', detail: '', tone: 'mixed' } : outcomeOfHits(margin);
  if (winner === null)
    return {
      title: 'A tie',
      detail: kind === 'conflict' ? 'nobody loses dice' : 'nobody wins',
      tone: 'mixed',
    };
  const { name } = (winner === 'own' ? own : opposing).who;
  if (kind === 'conflict') {
    return {
      title: `${name} wins the round`,
      detail: margin === null ? '' : `by ${margin}`,
      tone: winner === 'own' ? 'good' : 'bad',
    };
  }
  if (winner === 'opposing' && !againstParty) return FAILURE;
  const success: Outcome =
    margin === null ? { title: 'Success', detail: '', tone: 'good' } : outcomeOfHits(margin);
  return winner === 'own'
    ? success
    : { ...success, title: `${name} wins`, detail: success.title.toLowerCase() };
}

/** Those who helped with a side's roll, and whose help the GM has not struck out. */
export function helpersOf({ tally, modifiers }: GrinSide): Helper[] {
  return (tally?.helpers ?? []).filter(({ ref }) =>
    modifiers.some((modifier) => modifier.ref === ref && !modifier.ignored),
  );
}

function sideText({ who, faces, modifiers, tally }: GrinSide): string {
  if (!tally) return `${who.name} rolled in secret`;
  const sources = listed(modifiers.filter(({ ignored }) => !ignored).map(({ source }) => source));
  return `${who.name} rolled ${faces.slice(0, tally.pool).join(', ') || 'no dice'} (${sources}) for ${counted(tally.hits, 'hit')}`;
}

export function rollText(roll: GrinRoll): string {
  const sides = sidesOf(roll).map(sideText);
  return `${sides.join('; ')}. ${outcomeText(outcomeOf(roll))}`;
}

export function highlight(roll: GrinRoll): { outcome: Outcome; striking: boolean } | undefined {
  if (roll.kind === 'conflict' || roll.margin === null) return undefined;
  return { outcome: outcomeOf(roll), striking: roll.margin >= SUCCESSES.length };
}
