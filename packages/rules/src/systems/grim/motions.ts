import * as z from 'zod';
import { idField, textField } from '../../fields';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { sentence, signed } from '../../words';
import { traitTextSchema, type Trait, type TraitText } from './sheet';

export const TRAIT_KIND_NAMES = {
  personal: 'A personal quality',
  reputation: 'A reputation',
  relationship: 'A relationship',
};

export const PROPHET: TraitText = {
  name: 'Prophet',
  kind: 'personal',
  effects:
    'Visions of the future and of far places come, sometimes at bad moments, and things from beyond take notice.',
  bonus: 0,
  unintentional: false,
  prophet: true,
};

export const motionSchema = z.discriminatedUnion('to', [
  z.object({ to: z.literal('gain'), trait: traitTextSchema }),
  z.object({
    to: z.literal('reinforce'),
    traitId: idField(),
    effects: textField('A trait’s effects', LIMITS.message).default(''),
  }),
  z.object({ to: z.literal('change'), traitId: idField(), trait: traitTextSchema }),
  z.object({ to: z.literal('lose'), traitId: idField(), remembered: z.boolean().default(true) }),
  z.object({ to: z.literal('expel') }),
]);

export type Motion = z.infer<typeof motionSchema>;

export const ballotSchema = z.object({
  id: idField(),
  characterId: idField(),
  motion: motionSchema,
  /** The motion in words. */
  text: z.string(),
  /** Each voter, under their seat's id. A vote is null until it is cast. */
  votes: z.array(z.object({ id: idField(), yes: z.boolean().nullable() })),
  /** It has its majority, and waits for the GM. */
  carried: z.boolean(),
});

export type Ballot = z.infer<typeof ballotSchema>;

/** Everything that a motion would write on the sheet, beyond what its wording says. */
export function motionDetails(motion: Motion, traits: readonly Trait[]): string {
  if (motion.to === 'expel') return 'The character passes to the GM.';
  if (motion.to === 'reinforce')
    return motion.effects ? sentence(`Its new effects: ${motion.effects}`) : 'Its effects stay as they are.';
  if (motion.to === 'lose') {
    if ((byId(traits, motion.traitId)?.level ?? 1) > 1) return '';
    return motion.remembered ? 'It stays on the sheet as a former trait.' : 'It is wiped from the sheet.';
  }
  const { kind, bonus, unintentional, prophet, effects } = motion.trait;
  const marks = [
    TRAIT_KIND_NAMES[kind],
    bonus === 0 ? 'no roll bonus' : `${signed(bonus)} to rolls where it applies`,
    unintentional && 'unintentional',
    prophet && 'with a Prophet’s visions',
  ];
  return `${marks.filter(Boolean).join(', ')}.${effects && ` ${sentence(effects)}`}`;
}
