import { type Awaited, type Prompt, type PromptKind } from '@offcuff/rules';
import type { Draft } from '../../core/draft';
import type { Look } from '../../core/record';

/** The seat that a prompt waits for, or null for the GM. */
export function awaitedSeat(waitsFor: Awaited, look: Look): string | null {
  if ('seatId' in waitsFor) return waitsFor.seatId;
  const character = 'characterId' in waitsFor ? look(waitsFor.characterId) : undefined;
  return character?.type === 'character' ? character.ownerId : null;
}

export function awaitedName(records: Draft, seatId: string | null): string {
  return seatId === null ? 'the GM' : records.get('seat', seatId).name;
}

/** Whether a seat may cancel a prompt in its own right, without being the GM. */
export function mayCancel(
  kind: Pick<PromptKind<unknown>, 'cancelledBy' | 'compulsory'>,
  { data, askedBy }: Prompt,
  answererId: string | null,
  seatId: string | null,
): boolean {
  if (seatId === null || kind.compulsory?.(data)) return false;
  return kind.cancelledBy?.some((party) => (party === 'asker' ? askedBy : answererId) === seatId) ?? false;
}
