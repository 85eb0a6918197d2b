import * as z from 'zod';
import { sum } from '../arithmetic';
import type { Working } from '../dice/notation/working';
import { mentionSchema } from './mention';

export const modifierSchema = z.object({
  source: z.string(),
  value: z.number(),
  /** What it adds, if not the game's usual thing. */
  unit: z.string().optional(),
  /** What on the sheet it came from. */
  ref: z.string().optional(),
  /** The GM corrected the roll so that this does not count. */
  ignored: z.literal(true).optional(),
});

export const sideSchema = z.object({
  who: mentionSchema,
  /** In the order thrown. */
  faces: z.array(z.int()),
  /** The size of each face's die, which the table notes as they are thrown. Left out when all are d6. */
  sides: z.array(z.int()).optional(),
  modifiers: z.array(modifierSchema),
  /** Its faces and modifiers are kept from the reader. */
  concealed: z.literal(true).optional(),
  /** Though concealed, it is known to throw no dice. */
  diceless: z.literal(true).optional(),
});

/** What every game's roll has, which is what lets one form correct them all. */
export const rollSchema = z.object({
  own: sideSchema,
  /** Whoever rolled against it. */
  opposing: sideSchema.nullable(),
  /** The number it was measured against. Null if there is none, or it is hidden from the reader. */
  difficulty: z.number().nullable(),
});

/** Something that followed from a roll, such as "Brawn 4 → 2". */
export const consequenceSchema = z.object({
  who: mentionSchema,
  text: z.string(),
  /** Stands in for `text` when the numbers are secret. Without it, the line is left out. */
  vague: z.string().optional(),
  /** It puts the character out of the fight, which a recap tells. */
  falls: z.literal(true).optional(),
});

export type Modifier = z.infer<typeof modifierSchema>;
export type Side = z.infer<typeof sideSchema>;
export type Roll = z.infer<typeof rollSchema> & {
  /** For a game whose card spells out its sums. Every die in them must be among the sides' faces, which are checked. */
  throws?: { working: Working }[];
};
export type Consequence = z.infer<typeof consequenceSchema>;
export type SideName = 'own' | 'opposing';

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value, ignored }) => (ignored ? 0 : value)));
}

/** Whether something that a side claimed still counts, after any correction. */
export function counts({ modifiers }: Side, ref: string): boolean {
  return modifiers.some((modifier) => modifier.ref === ref && !modifier.ignored);
}

export function sidesOf<One extends Side>({ own, opposing }: { own: One; opposing: One | null }): One[] {
  return opposing ? [own, opposing] : [own];
}
