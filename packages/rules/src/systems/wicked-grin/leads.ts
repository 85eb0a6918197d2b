import { combined, hitChances, type Chances } from '../../odds/chances';

/** All that the odds need of a pool. */
export interface BarePool {
  dice: number;
  untrained?: boolean;
  bonusHits?: number;
}

/** One side of a conflict that is fought to the end with one trait. */
export interface Duellist {
  dice: number;
  /** What it rolls with that many dice left. */
  rolls(dice: number): BarePool;
}

export const UNOPPOSED: BarePool = { dice: 0 };

function hitsOf({ dice, untrained, bonusHits = 0 }: BarePool): Chances<number> {
  return new Map(
    hitChances(dice, untrained ? 1 / 6 : 1 / 2).map((chance, hits) => [hits + bonusHits, chance]),
  );
}

/** By how many hits one pool leads another. */
export function leadsOf(own: BarePool, other: BarePool): Chances<number> {
  return combined(hitsOf(own), hitsOf(other), (ours, theirs) => ours - theirs);
}

/** `leadsOf` in linear time where it can be, since a conflict asks for every pair of pools. */
function eachLead(own: BarePool, other: BarePool, visit: (chance: number, lead: number) => void): void {
  if (own.untrained === true || other.untrained === true) {
    leadsOf(own, other).forEach(visit);
    return;
  }
  // A die hits half the time, so the opponent's misses can be counted as our hits, in one pool of all the dice.
  const lowest = (own.bonusHits ?? 0) - (other.bonusHits ?? 0) - other.dice;
  hitChances(own.dice + other.dice, 1 / 2).forEach((chance, count) => {
    visit(chance, lowest + count);
  });
}

/** The chance to harm the other's trait to 0 first. `opening` is the first round's leads, if it differs from the rest. */
export function conflictChance(own: Duellist, other: Duellist, opening?: Chances<number>): number {
  const width = other.dice + 1;
  const wins = new Float64Array((own.dice + 1) * width);
  const after = (ours: number, theirs: number, lead: number): number =>
    wins[Math.max(0, ours + Math.min(0, lead)) * width + Math.max(0, theirs - Math.max(0, lead))] ?? 0;

  for (let ours = 1; ours <= own.dice; ours++) {
    wins[ours * width] = 1;
    for (let theirs = 1; theirs <= other.dice; theirs++) {
      let won = 0;
      let decided = 0;
      eachLead(own.rolls(ours), other.rolls(theirs), (chance, lead) => {
        // A tie changes nothing, so it is as if the round were rolled again.
        if (lead === 0) return;
        won += chance * after(ours, theirs, lead);
        decided += chance;
      });
      wins[ours * width + theirs] = won / decided;
    }
  }
  let won = 0;
  for (const [lead, chance] of opening ?? [[0, 1] as const])
    won += chance * after(own.dice, other.dice, lead);
  return Math.min(1, won);
}
