import * as z from 'zod';
import { idField, textField } from '../../fields';
import { LIMITS } from '../../limits';
import { traitTextSchema, type TraitText } from './sheet';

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
