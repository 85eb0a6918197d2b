import * as z from 'zod';
import type { Draw } from '../fair';

const markSchema = z.enum(['kept', 'dropped', 'hit', 'miss', 'failure']);

/** One term's dice, in the order they were drawn. */
const handfulSchema = z.object({
  sides: z.int(),
  faces: z.array(z.int()),
  /** The faces are -1, 0 and 1. */
  fate: z.literal(true).optional(),
  /** One for each face, unless all are simply added up. */
  marks: z.array(markSchema).optional(),
  /** How they are shown. `faces` stay as they were drawn, which is how they are checked. */
  sorted: z.enum(['rising', 'falling']).optional(),
});

/** The sum as a card spells it out: dice as they fell, and the arithmetic between them. */
export const workingSchema = z.array(z.union([z.string(), handfulSchema]));

export type Mark = z.infer<typeof markSchema>;
export type Handful = z.infer<typeof handfulSchema>;
export type Working = z.infer<typeof workingSchema>;

/** Stands between the rolls of a repeat or a list. */
export const NEXT_ROLL = ';';

export function drawsOf(working: Working): Draw[] {
  return working.flatMap((part) =>
    typeof part === 'string' ? [] : part.faces.map((face): Draw => [part.sides, part.fate ? face + 2 : face]),
  );
}

interface ShownFace {
  face: number;
  mark: Mark | undefined;
}

export function shownFaces({ faces, marks, sorted }: Handful): ShownFace[] {
  const shown = faces.map((face, index) => ({ face, mark: marks?.[index] }));
  const direction = sorted === 'falling' ? -1 : 1;
  return sorted ? shown.sort((left, right) => direction * (left.face - right.face)) : shown;
}

export function verdictWord(success: boolean): string {
  return success ? 'success' : 'failure';
}

export function spell(working: Working): string {
  const spellFace = ({ face, mark }: ShownFace): string =>
    mark && mark !== 'kept' && mark !== 'miss' ? `${face} ${mark}` : String(face);
  return working
    .map((part) => (typeof part === 'string' ? part : `[${shownFaces(part).map(spellFace).join(', ')}]`))
    .join(' ');
}
