import * as z from 'zod';
import { rollMany, type DiceSource } from '../../dice/source';
import { mentionSchema } from '../../game/mention';
import { outcomeText, type Outcome } from '../../game/outcome';
import { rollSchema, sidesOf } from '../../game/roll';
import { placeOutcome, sumText, summedSideSchema, totalOf, type SummedSide } from '../../game/total';
import { describeTerms } from './terms';

export const grimRollSchema = rollSchema.extend({
  id: z.string(),
  kind: z.enum(['action', 'save', 'resolve', 'attack', 'treat', 'initiative']),
  own: summedSideSchema,
  /** The effect that rolled against a save, or the target of an attack, who throws no dice. */
  opposing: summedSideSchema.nullable(),
  /** 1 for advantage, -1 for disadvantage, and otherwise 0. */
  edge: z.number(),
  success: z.boolean(),
  /** Null where it would give a hidden number away. */
  degree: z.number().nullable(),
  /** What is at stake. Null where it is hidden from the reader. */
  stakes: z
    .object({
      /** What a failed save deals. */
      damage: z.number(),
      mental: z.boolean(),
      /** Damage bonuses, under the `ref` of the weapon's modifier. */
      weapons: z.array(z.object({ id: z.string(), damage: z.number() })),
      trauma: z.object({ characterId: z.string(), traumaId: z.string() }).nullable(),
    })
    .nullable(),
  /** Whose trauma a treatment is for. */
  patient: mentionSchema.optional(),
  /** An attack after the turn's action was taken, which the GM allowed. */
  extra: z.literal(true).optional(),
  /** For a push: what the first dice came to. */
  pushedFrom: z.number().nullable(),
});

export type GrimRoll = z.infer<typeof grimRollSchema>;

/** Two dice, or three with the worst or the best set aside. */
export function throwWithEdge(dice: DiceSource, edge: number): Pick<SummedSide, 'faces' | 'dropped'> {
  const faces = rollMany(dice, edge === 0 ? 2 : 3);
  return edge === 0
    ? { faces }
    : { faces, dropped: faces.indexOf(edge > 0 ? Math.min(...faces) : Math.max(...faces)) };
}

export function judge(roll: GrimRoll): GrimRoll {
  const { kind, own, opposing, difficulty } = roll;
  if (kind === 'initiative') return { ...roll, success: true, degree: null };
  const gap = totalOf(own) - (difficulty ?? (opposing ? totalOf(opposing) : 0));
  return { ...roll, success: gap > 0, degree: Math.abs(gap) };
}

export function coverRoll(roll: GrimRoll): GrimRoll {
  const armorHidden = roll.opposing?.concealed === true;
  return {
    ...roll,
    ...(roll.kind === 'attack' &&
      roll.opposing?.concealed && { opposing: { ...roll.opposing, diceless: true } }),
    degree: null,
    stakes: null,
    difficulty: armorHidden ? null : roll.difficulty,
    pushedFrom: roll.own.concealed ? null : roll.pushedFrom,
  };
}

/** The tone is from the party's point of view, so a foe's failed attack on the party is good. */
export function outcomeOf({ kind, own, success, degree }: GrimRoll, onParty = false): Outcome {
  if (kind === 'initiative') return placeOutcome(own);
  const [won, lost] = {
    attack: ['A hit', 'A miss'],
    save: ['Saved', 'Not saved'],
    resolve: ['Holds firm', 'Shaken'],
    action: ['Success', 'Failure'],
    treat: ['Success', 'Failure'],
  }[kind];
  const detail = degree === null ? '' : degree === 0 ? 'equal fails' : `by ${degree}`;
  return { title: (success ? won : lost) ?? '', detail, tone: success === onParty ? 'bad' : 'good' };
}

/** Such as "An attack on Ghoul, Armor 7, with advantage, pushed". */
export function captionOf({
  kind,
  opposing,
  patient,
  extra,
  difficulty,
  edge,
  pushedFrom,
}: GrimRoll): string {
  const what = describeTerms({ kind });
  const whom = kind === 'attack' ? ` on ${opposing?.who.name}` : patient ? ` for ${patient.name}` : '';
  return [
    `${what.charAt(0).toUpperCase()}${what.slice(1)}${whom}`,
    difficulty !== null && `${kind === 'attack' ? 'Armor' : 'DC'} ${difficulty}`,
    edge !== 0 && `with ${edge > 0 ? 'advantage' : 'disadvantage'}`,
    extra && 'a second action by the GM’s call',
    pushedFrom !== null && 'pushed',
  ]
    .filter(Boolean)
    .join(', ');
}

export function rollText(roll: GrimRoll): string {
  const sides = roll.kind === 'save' ? sidesOf(roll) : [roll.own];
  return `${captionOf(roll)}. ${sides.map(sumText).join('; ')}. ${outcomeText(outcomeOf(roll))}`;
}

const STRIKING_DEGREE = 5;

export function highlight(roll: GrimRoll): { outcome: Outcome; striking: boolean } | undefined {
  if (['initiative', 'attack', 'resolve'].includes(roll.kind)) return undefined;
  return {
    outcome: outcomeOf(roll),
    striking: roll.pushedFrom !== null || (roll.degree ?? 0) >= STRIKING_DEGREE,
  };
}
