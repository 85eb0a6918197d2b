import { refuse } from '../refusal';
import type { Profile } from './character';

/** Whose numbers a free roll's @names are: the character who is speaking, or else the only one that the roller plays. */
export function sheetToRollFrom<One extends Profile>(
  speaker: One | undefined,
  all: readonly One[],
  seatId: string | null,
): One {
  const [only, another] = all.filter(
    ({ ownerId, status }) => ownerId !== null && ownerId === seatId && status === 'active',
  );
  return (
    speaker ??
    (another ? undefined : only) ??
    refuse('An @name is a number on a sheet. Choose a character under “As”.', 'invalid')
  );
}
