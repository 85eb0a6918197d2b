import type { Awaited } from '@offcuff/rules';
import type { Draft } from '../state/draft';
import type { Look } from '../state/look';

/** The seat that a prompt waits for, or null for the GM. */
export function awaitedSeat(waitsFor: Awaited, look: Look): string | null {
  if ('seatId' in waitsFor) return waitsFor.seatId;
  const character = 'characterId' in waitsFor ? look(waitsFor.characterId) : undefined;
  return character?.type === 'character' ? character.ownerId : null;
}

export function awaitedName(records: Draft, seatId: string | null): string {
  return seatId === null ? 'the GM' : records.get('seat', seatId).name;
}
