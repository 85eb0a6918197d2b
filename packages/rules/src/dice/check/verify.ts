import { sum } from '../../arithmetic';
import { hashOf, type Proof } from '../fair';
import type { Throw } from '../throws';
import { drawsFollow, showsDraws, startsWith, totalsFollow, unbroken } from './recompute';
import { provenDraws, type DiceEntry, type ThrowsOf } from './shown';
import type { Check, Fault } from './verdict';

/** What a client sent with a command. */
export interface Stake {
  seatId: string;
  hash: string;
  nonce: string;
}

/** A commit as it first arrived. */
export interface Sighting {
  written: DiceEntry[];
  /** The earlier entries that it rewrote, if that is known. */
  rewritten?: DiceEntry[];
  /** The seat of each hash that was held before it. */
  held: ReadonlyMap<string, string>;
  /** An earlier commit had already published its secret. */
  reused: boolean;
}

/** What a client knows about an entry's commit, apart from the entry. */
export interface Evidence {
  sighting?: Sighting | undefined;
  /** What this client sent, if the server answered it with this commit. */
  answered?: Stake | undefined;
  /** What this client sent with the nonce in the entry's proof, if that nonce is its own. */
  staked?: Stake | undefined;
}

/** An entry with its dice picked out. */
type Shown = DiceEntry & { throws: Throw[] };

function isOpen({ draws, secret }: Throw): boolean {
  return draws.length > 0 && !secret;
}

function wasHidden(entry: Shown): boolean {
  return entry.privacy !== undefined || entry.revealed === true || !entry.throws.some(isOpen);
}

function proofWithheld(first: Shown | undefined, { sighting, answered }: Evidence): boolean {
  // A stale hash, as from a second tab, earns no proof.
  if (!first || !answered || !sighting?.held.has(answered.hash)) return false;
  // A server that is catching up may send a hidden roll already revealed.
  return !wasHidden(first) && !first.typed;
}

function keepsDice(entry: Shown, first: Shown): boolean {
  const seed = ({ proof }: DiceEntry): string => JSON.stringify([proof?.secret, proof?.nonce, proof?.draws]);
  // A server that is catching up sends a roll as it now stands, and undo can take away the dice of a correction.
  // The GM can mend faces that were typed in.
  const thrown = (first.corrected ?? first.typed) ? [] : first.throws;
  // A GM who becomes a player loses sight of secret dice.
  const kept = thrown.every(
    ({ draws, secret }, index) => secret || startsWith(entry.throws[index]?.draws ?? [], draws),
  );
  return kept && seed(entry) === seed(first);
}

function seedFault({ secret, nonce }: Proof, { sighting, answered, staked }: Evidence): Fault | undefined {
  const hash = hashOf(secret);
  if (sighting && (sighting.reused || !sighting.held.has(hash))) return 'secret';
  // The hash must be the one held when the nonce was sent. A later one could be made to suit it.
  const stake = answered ?? staked;
  if (stake && stake.hash !== hash) return 'secret';
  return stake && stake.nonce !== nonce ? 'nonce' : undefined;
}

function diceFault(
  entry: Shown,
  proof: Proof,
  { sighting }: Evidence,
  throwsOf: ThrowsOf,
): Fault | undefined {
  const { throws } = entry;
  if (!drawsFollow(proof) || !unbroken(sighting?.written ?? [])) return 'draws';
  // A second try keeps the opposing dice of the first. Only a client that saw it made can tell that it is one.
  const firstTries = sighting?.rewritten?.filter(({ superseded }) => superseded).flatMap(throwsOf);
  const carried = ({ side, draws }: Throw): boolean =>
    side === 'opposing' &&
    (firstTries?.some((first) => first.side === side && first.draws.join() === draws.join()) ?? true);
  const excused = (thrown: Throw): boolean => thrown.secret || entry.typed === true || carried(thrown);
  if (!showsDraws(entry, throws, excused)) return 'faces';
  return totalsFollow(throws) ? undefined : 'total';
}

function unproven(entry: Shown): Check | undefined {
  if (!entry.throws.some(({ draws, secret }) => draws.length > 0 || secret)) return undefined;
  if (entry.typed) return { verdict: 'unchecked', because: 'typed' };
  return { verdict: 'unchecked', because: wasHidden(entry) ? 'hidden' : 'no-proof' };
}

function weigh(given: DiceEntry, evidence: Evidence, throwsOf: ThrowsOf): Check | Fault | undefined {
  const { sighting, staked } = evidence;
  const withThrows = (one: DiceEntry): Shown => ({ ...one, throws: throwsOf(one) });
  const entry = withThrows(given);
  const { proof, throws } = entry;
  const [first] = sighting?.written.filter(({ id }) => id === entry.id).map(withThrows) ?? [];
  if (first && (first.proof ?? proof) && !keepsDice(entry, first)) return 'rewritten';
  if (!proof) return proofWithheld(first, evidence) ? 'withheld' : unproven(entry);

  const fault =
    seedFault(proof, evidence) ??
    (first && diceFault(first, proof, evidence, throwsOf)) ??
    diceFault(entry, proof, evidence, throwsOf);
  if (fault) return fault;
  const shown = sum(throws.map(({ draws }) => draws.length));
  const partly = shown > provenDraws(entry).length || throws.some(({ concealed }) => concealed);
  const seatId = staked?.seatId ?? (first && sighting?.held.get(hashOf(proof.secret)));
  if (seatId === undefined) return { verdict: 'recomputed', partly };
  return { verdict: 'checked', seatId, ownNonce: staked !== undefined, partly };
}

/** What can be said of an entry's dice. Nothing, if it has none. */
export function verify(entry: DiceEntry, evidence: Evidence, throwsOf: ThrowsOf): Check | undefined {
  try {
    const found = weigh(entry, evidence, throwsOf);
    return typeof found === 'string' ? { verdict: 'mismatch', fault: found } : found;
  } catch {
    // The server is the one being doubted, so a proof may be of any shape at all.
    return { verdict: 'mismatch', fault: 'draws' };
  }
}
