import type { EntryHeader } from '../../game/entry';
import { fairDice, type Draw, type Proof } from '../fair';
import { replays } from '../notation/roll';
import type { Throw } from '../throws';
import { provenDraws, type DiceEntry } from './shown';

/** How many draws two lists share before they first differ. */
function sharedStart(left: readonly Draw[], right: readonly Draw[]): number {
  const differs = left.findIndex(([sides, face], at) => right[at]?.[0] !== sides || right[at][1] !== face);
  return differs < 0 ? left.length : differs;
}

export function startsWith(draws: readonly Draw[], start: readonly Draw[]): boolean {
  return sharedStart(start, draws) === start.length;
}

export function drawsFollow({ secret, nonce, draws }: Proof): boolean {
  const dice = fairDice(secret, nonce);
  // With no such die, every word would be rejected and the roll would never end.
  const isDie = (sides: number): boolean => Number.isInteger(sides) && sides >= 1 && sides <= 2 ** 32;
  return draws.every(([sides, face]) => isDie(sides) && dice.roll(sides) === face);
}

export function totalsFollow(throws: readonly Throw[]): boolean {
  return throws.every(({ written }) => !written || replays(written.formula, written));
}

/** Whether one command's entries share one proof, each going on where the last left off. */
export function unbroken(entries: readonly EntryHeader[]): boolean {
  const proofs = entries.flatMap(({ proof }) => proof ?? []);
  return proofs.every(({ secret, nonce, draws, from = 0 }, index) => {
    const last = proofs[index - 1] ?? { secret, nonce, draws: [] };
    const sameSeed = secret === last.secret && nonce === last.nonce;
    return sameSeed && from === last.draws.length && startsWith(draws, last.draws);
  });
}

/** Whether the throws show every proven draw, in order, and no other dice but the `excused` throws'. */
export function showsDraws(
  entry: DiceEntry,
  throws: readonly Throw[],
  excused: (thrown: Throw) => boolean,
): boolean {
  const proven = provenDraws(entry);
  // An excused throw may be left out of the proof, yet match it by chance. So this keeps every place in the proof
  // that the throws so far could have reached, with and without each excused one.
  let reached = new Set([0]);
  for (const thrown of throws) {
    const next = new Set(excused(thrown) ? reached : []);
    for (const at of reached) {
      const shared = sharedStart(thrown.draws, proven.slice(at));
      // A correction can add dice to the end of a side.
      const least = entry.corrected ? 0 : thrown.draws.length;
      for (let taken = least; taken <= shared; taken++) next.add(at + taken);
    }
    reached = next;
  }
  return reached.has(proven.length);
}
