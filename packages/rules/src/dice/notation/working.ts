import type { Draw } from '../fair';

export type Mark = 'kept' | 'dropped' | 'hit' | 'miss' | 'failure';

/** One term's dice, in the order they were drawn. */
export interface Handful {
  sides: number;
  faces: number[];
  /** The faces are -1, 0 and 1. */
  fate?: true;
  /** One for each face, unless all are simply added up. */
  marks?: Mark[];
}

/** The sum as a card spells it out: dice as they fell, and the arithmetic between them. */
export type Working = (string | Handful)[];

/** Stands between the rolls of a repeat. */
export const NEXT_ROLL = ';';

export function drawsOf(working: Working): Draw[] {
  return working.flatMap((part) =>
    typeof part === 'string' ? [] : part.faces.map((face): Draw => [part.sides, part.fate ? face + 2 : face]),
  );
}

export function spell(working: Working): string {
  const spellFace = (face: number, mark: Mark | undefined): string =>
    mark && mark !== 'kept' && mark !== 'miss' ? `${face} ${mark}` : String(face);
  return working
    .map((part) =>
      typeof part === 'string'
        ? part
        : `[${part.faces.map((face, index) => spellFace(face, part.marks?.[index])).join(', ')}]`,
    )
    .join(' ');
}
