import * as z from 'zod';
import { idField, listField, wholeField } from '../../fields';

export const USUAL_DC = 7;
export const HARMS = ['physical', 'mental', 'stress'] as const;
export type Harm = (typeof HARMS)[number];

export const choiceSchema = z.object({
  skillId: idField().nullable().default(null),
  /** The abilities, items and traits that apply. */
  aidIds: listField('abilities and items', idField()).default([]),
});

export type Choice = z.infer<typeof choiceSchema>;

const edges = { advantage: z.boolean().default(false), disadvantage: z.boolean().default(false) };
/** Null only where it is hidden from the reader. */
const dc = wholeField('A DC', 0, 99).nullable().default(USUAL_DC);

export const termsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('action'), dc, ...edges }),
  z.object({
    kind: z.literal('save'),
    dc,
    /** With a bonus here, the effect makes its own roll in place of the DC. */
    effectBonus: wholeField('The effect’s bonus', -20, 20).nullable().default(null),
    /** What a failure deals. */
    damage: wholeField('Damage', 0, 99).default(0),
    mental: z.boolean().default(false),
    ...edges,
  }),
  z.object({ kind: z.literal('resolve'), ...edges }),
  z.object({
    kind: z.literal('attack'),
    characterId: idField(),
    mental: z.boolean().default(false),
    ...edges,
  }),
  z.object({ kind: z.literal('treat'), characterId: idField(), traumaId: idField(), ...edges }),
  z.object({ kind: z.literal('initiative'), ...edges }),
]);

export type Terms = z.infer<typeof termsSchema>;

export const EVEN = { advantage: false, disadvantage: false };
export const RESOLVE_CHECK: Terms = { kind: 'resolve', ...EVEN };

/** Saves and initiative are not actions. */
export function isAction({ kind }: Pick<Terms, 'kind'>): boolean {
  return kind === 'action' || kind === 'attack' || kind === 'treat';
}

/** 1 for advantage and -1 for disadvantage. One of each cancels out. */
export function edgeOf({ advantage, disadvantage }: Terms): number {
  return Number(advantage) - Number(disadvantage);
}

export function describeTerms({ kind }: Pick<Terms, 'kind'>): string {
  return {
    action: 'a roll',
    save: 'a save',
    resolve: 'a Resolve check',
    attack: 'an attack',
    treat: 'a treatment',
    initiative: 'initiative',
  }[kind];
}

export function coverTerms(terms: Terms): Terms {
  if (terms.kind === 'save') return { ...terms, dc: null, effectBonus: null, damage: 0 };
  return terms.kind === 'action' ? { ...terms, dc: null } : terms;
}
