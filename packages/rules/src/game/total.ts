import * as z from 'zod';
import { sum } from '../arithmetic';
import { signed } from '../words';
import type { Outcome } from './outcome';
import { modifierTotal, sideSchema } from './roll';

/** A side of a roll that is added up: its dice that count, and its modifiers. */
export const summedSideSchema = sideSchema.extend({
  /** Which of the faces does not count, if one does not. */
  dropped: z.int().optional(),
});

export type SummedSide = z.infer<typeof summedSideSchema>;

export function naturalOf({ faces, dropped }: SummedSide): number {
  return sum(faces.filter((_face, index) => index !== dropped));
}

export function totalOf(side: SummedSide): number {
  return naturalOf(side) + modifierTotal(side.modifiers);
}

export function sumText(side: SummedSide): string {
  const { who, faces, dropped, modifiers, concealed } = side;
  if (concealed) return `${who.name} rolled in secret`;
  const kept = faces.filter((_face, index) => index !== dropped).join(' + ');
  const added = modifiers
    .filter(({ ignored }) => !ignored)
    .map(({ source, value }) => `, ${source} ${signed(value)}`);
  return `${who.name} rolled ${kept}${dropped === undefined ? '' : ` (dropping a ${faces[dropped]})`}${added.join('')}, for ${totalOf(side)}`;
}

/** The outcome of a roll for a place in the order, which neither succeeds nor fails. */
export function placeOutcome(side: SummedSide): Outcome {
  return { title: side.concealed ? 'Takes a place' : `Acts on ${totalOf(side)}`, detail: '', tone: 'mixed' };
}
