import { rollMany, type DiceSource } from '../../dice/source';
import type { Mention } from '../../game/mention';
import { outcomeText, type Outcome } from '../../game/outcome';
import { sidesOf, type Roll } from '../../game/roll';
import { placeOutcome, sumText, totalOf, type SummedSide } from '../../game/total';
import { describeTerms, type Terms } from './terms';

export interface GrimRoll extends Roll {
  id: string;
  kind: Terms['kind'];
  own: SummedSide;
  /** The effect that rolled against a save, or with no dice the target of an attack. */
  opposing: SummedSide | null;
  edge: number;
  success: boolean;
  /** Null where it would give a hidden number away. */
  degree: number | null;
  /** What is at stake. Null where it is hidden from the reader. */
  stakes: {
    /** What a failed save deals. */
    damage: number;
    mental: boolean;
    /** Damage bonuses, under the `ref` of the weapon's modifier. */
    weapons: { id: string; damage: number }[];
    trauma: { characterId: string; traumaId: string } | null;
  } | null;
  /** Whose trauma a treatment is for. */
  patient?: Mention;
  /** An attack after the turn's action was taken, which the GM allowed. */
  extra?: true;
  /** For a push: what the first dice came to. */
  pushedFrom: number | null;
}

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

/** The tone is the party's, so a foe's attack on it is good news when it fails. */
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
