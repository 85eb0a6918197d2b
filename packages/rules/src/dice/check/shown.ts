import type { EntryHeader } from '../../game/entry';
import type { Draw } from '../fair';
import type { Throw } from '../throws';

/** What any entry with dice may say about them. */
export type DiceEntry = EntryHeader & {
  typed?: true;
  corrected?: true;
  superseded?: true;
};

/** The draws that a proof claims for its own entry. */
export function provenDraws({ proof }: EntryHeader): Draw[] {
  return proof?.draws.slice(proof.from) ?? [];
}

/** The dice that an entry shows, as its kind says. */
export type ThrowsOf = (entry: EntryHeader) => Throw[];
