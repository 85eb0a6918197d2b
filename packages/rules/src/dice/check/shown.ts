import type { EntryHeader } from '../../game/entry';
import type { Mention } from '../../game/mention';
import type { Draw } from '../fair';
import type { FormulaResult } from '../notation/roll';
import { drawsOf } from '../notation/working';
import type { Throw } from '../throws';

/** What any entry with dice may say about them. */
export type DiceEntry = EntryHeader & {
  typed?: true;
  corrected?: true;
  superseded?: true;
  termsHidden?: boolean;
  as?: Mention;
};

/** The draws that a proof claims for its own entry. */
export function provenDraws({ proof }: EntryHeader): Draw[] {
  return proof?.draws.slice(proof.from) ?? [];
}

interface Holder extends Partial<FormulaResult> {
  formula?: string;
  faces?: unknown;
  sides?: number;
  who?: Mention;
  concealed?: true;
  diceless?: true;
}

/**
 * The dice that an entry shows, in the order drawn. Every entry keeps them either as a `formula` with its
 * `working`, or in arrays called `faces`, which are d6 unless a `sides` stands beside them.
 */
export function throwsOf(entry: DiceEntry): Throw[] {
  function within(value: unknown, field: string): Throw[] {
    if (typeof value !== 'object' || value === null) return [];
    if (Array.isArray(value)) return value.flatMap((item) => within(item, field));
    const { formula, working, faces, sides = 6, who, concealed, diceless } = value as Holder;
    const veiled = who?.veil !== undefined || entry.as?.veil === 'all';
    const secret = veiled || (field === 'opposing' && entry.termsHidden === true);
    if (formula !== undefined && working) {
      const written = value as Required<Throw>['written'];
      return [{ draws: drawsOf(working), field, secret, written }];
    }
    if (Array.isArray(faces))
      return [
        {
          draws: faces.map((face: number) => [sides, face]),
          field,
          who,
          secret,
          concealed: concealed === true && !diceless,
        },
      ];
    // A roll's own side, or a random table's own dice, are thrown first, whatever order the fields arrive in.
    const first = (key: string): number => Number(key === 'own' || key === 'thrown');
    return Object.entries(value)
      .sort(([left], [right]) => first(right) - first(left))
      .flatMap(([key, inner]) => (key === 'proof' ? [] : within(inner, key)));
  }
  return within(entry, '');
}
