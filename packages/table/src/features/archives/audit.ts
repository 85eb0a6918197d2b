import { hashOf, verify, type Check, type EntryHeader, type Evidence, type ThrowsOf } from '@offcuff/rules';
import type { Seal } from './contents';

/** What an archive holds of one commit. */
export interface Moment {
  seq: number;
  entries: EntryHeader[];
  seals: Seal[];
}

/** Follows a table's past, holding each hash as a browser at the table would have. */
export class Audit {
  private readonly hashes = new Map<string, string>();
  private readonly spent = new Set<string>();

  constructor(private readonly throwsOf: ThrowsOf) {}

  /** Call for each commit in order. Returns a verdict for each of its entries that has dice. */
  follow({ entries, seals }: Moment): { entry: EntryHeader; check: Check }[] {
    // A roll replaces the hash of the secret that it gives away, so only those replaced here can have been used.
    const held = new Map<string, string>();
    for (const { seatId, hash } of seals) {
      const before = this.hashes.get(seatId);
      if (before && hash !== null) held.set(before, seatId);
      if (hash === null) this.hashes.delete(seatId);
      else this.hashes.set(seatId, hash);
    }
    const used = entries.flatMap(({ proof }) => (proof ? hashOf(proof.secret) : []));
    const reused = used.some((hash) => this.spent.has(hash));
    for (const hash of used) this.spent.add(hash);

    const evidence: Evidence = { sighting: { written: entries, held, reused } };
    // A secret was spent and no entry says on what, so any open dice here have lost their proof.
    const [unshown] = used.length === 0 ? held : [];
    if (unshown) evidence.answered = { hash: unshown[0], seatId: unshown[1], nonce: '' };
    return entries.flatMap((entry) => {
      const check = verify(entry, evidence, this.throwsOf);
      return check ? { entry, check } : [];
    });
  }
}
