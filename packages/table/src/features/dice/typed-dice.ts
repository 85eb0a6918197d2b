import { LIMITS, refuse, withTypedFaces, type DiceSource } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { requireUnpaused } from '../safety/pause';

export const facesField = z.array(z.int('A face is a whole number.')).max(LIMITS.formula.dice);

/** Rolls on typed-in faces if there are any, and on `dice` if not. */
export function typedOrThrown<Result>(
  play: TablePlay,
  faces: readonly number[] | undefined,
  dice: DiceSource,
  roll: (dice: DiceSource) => Result,
): Result {
  if (!faces) return roll(dice);
  requireUnpaused(play.records);
  if (!play.table.settings.typedDice) refuse('The GM has turned off typing in real dice.', 'forbidden');
  return withTypedFaces(faces, roll);
}
