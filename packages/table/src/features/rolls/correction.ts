import {
  refuse,
  reusedDice,
  sizeOfDie,
  type DiceSource,
  type Modifier,
  type Roll,
  type RollDice,
  type RollRequest,
  type Side,
  type SideName,
  type ThrownDice,
} from '@offcuff/rules';
import type { TablePlay } from '../../core/play';

/** The source of the modifier that a correction adds. */
export const ADJUSTMENT = 'GM’s adjustment';

export interface SideCorrection extends ThrownDice {
  /** Traits or skills put in after the roll, in order. */
  traitIds: string[];
  /** The keys of the modifiers that do not count. */
  ignored: string[];
  adjustment: number;
  /** The faces are not those first rolled, which is allowed only if they were typed in. */
  retyped: boolean;
}

export interface Correction extends Partial<Record<SideName, SideCorrection>> {
  difficulty: number | null;
}

/** The next roll's place among a command's rolls, and in a replay, how the GM has corrected it. */
export function nextRoll({ recorder }: TablePlay): { place: number; correction: Correction | undefined } {
  const { place, correction } = recorder.nextStep();
  return { place, correction: correction as Correction | undefined };
}

const SIDES: readonly SideName[] = ['own', 'opposing'];

/** Names for a side's modifiers that hold when another trait puts them in other places. */
export function modifierKeys(modifiers: readonly Modifier[]): string[] {
  const names = modifiers.map(({ ref = '', source }) => `${ref} ${source}`);
  return names.map((name, index) => `${name} ${names.slice(0, index).filter((one) => one === name).length}`);
}

function correctedSide<One extends Side>(side: One, correction: SideCorrection | undefined): One {
  if (!correction) return side;
  const { ignored, adjustment } = correction;
  const keys = modifierKeys(side.modifiers);
  const modifiers = side.modifiers
    .map((modifier, index) => ({ ...modifier, ignored: ignored.includes(keys[index] ?? '') || undefined }))
    .filter(({ source, ref }) => source !== ADJUSTMENT || ref !== undefined);
  return {
    ...side,
    modifiers: adjustment === 0 ? modifiers : [...modifiers, { source: ADJUSTMENT, value: adjustment }],
  };
}

/** A roll judged again with a correction's modifiers and difficulty. */
export function rejudged(play: TablePlay, roll: Roll, correction: Correction, dice: RollDice): Roll {
  return play.game.system.rolls.judge(
    {
      ...roll,
      own: correctedSide(roll.own, correction.own),
      opposing: roll.opposing && correctedSide(roll.opposing, correction.opposing),
      difficulty: roll.difficulty === null ? null : correction.difficulty,
    },
    dice,
    play,
  );
}

export function withTraits(
  play: TablePlay,
  request: RollRequest,
  correction: Correction | undefined,
): RollRequest {
  const { rolls } = play.game.system;
  let changed = request;
  for (const side of SIDES)
    for (const id of correction?.[side]?.traitIds ?? [])
      changed = rolls.withTrait?.(play, changed, side, id) ?? refuse('This game’s rolls have no traits.');
  return changed;
}

/** Throws a roll that is being played again, on the faces that its correction holds and any more that it needs. */
export function correctedThrow(
  play: TablePlay,
  place: number,
  correction: Correction,
  typed: Record<SideName, unknown>,
  throwDice: (dice: RollDice) => Roll,
): Roll {
  const more = (side: SideName): DiceSource =>
    play.dice('gm', `roll ${place} ${side} after ${correction[side]?.faces.length ?? 0}`);
  const kept = (side: SideName): ReturnType<typeof reusedDice> => {
    const dice = correction[side] ?? { faces: [], retyped: false };
    if (dice.retyped && !typed[side]) refuse('Only faces that were typed in can be changed.');
    for (const [index, face] of dice.faces.entries())
      if (face < 1 || face > sizeOfDie(dice, index))
        refuse(`A d${sizeOfDie(dice, index)} cannot show ${face}.`);
    return reusedDice(dice, more(side));
  };
  const [own, opposing] = [kept('own'), kept('opposing')];
  const thrown = throwDice({ own, opposing });
  const roll = {
    ...thrown,
    own: { ...thrown.own, ...own.all() },
    opposing: thrown.opposing && { ...thrown.opposing, ...opposing.all() },
  };
  return rejudged(play, roll, correction, { own: more('own'), opposing: more('opposing') });
}
