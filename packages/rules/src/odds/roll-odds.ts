import type { Game } from '../game/game';
import type { Outcome } from '../game/outcome';
import type { Play } from '../game/play';
import type { Modifier, Side } from '../game/roll';
import type { Chances } from './chances';

/** The table as one viewer has it. A character whose numbers are hidden from them is not found. */
export type Sight<G extends Game = Game> = Pick<Play<G>, 'options' | 'board' | 'findCharacter'>;

/** A roll that has not been made yet. */
export interface Proposal<G extends Game = Game> {
  choice: G['choice'];
  terms: G['terms'];
  /** Some of what it is up against is kept from the viewer. */
  covered?: boolean | undefined;
  /** What the attacker brings, when this is a defence. */
  declared?: readonly Modifier[] | undefined;
}

export interface OutcomeChance extends Pick<Outcome, 'title' | 'tone'> {
  chance: number;
}

export interface KnownOdds {
  /** What can happen, best first. */
  outcomes: OutcomeChance[];
  /** What the odds assume about an opponent who has yet to choose. */
  assuming?: string | undefined;
  /** How the fight that the roll is part of would end. */
  overall?: { title: string; chance: number; assuming: string } | undefined;
}

/**
 * They are `uncounted` if the dice can fall in too many ways, and null for a roll that has no success or failure, or is
 * not filled in yet.
 */
export type RollOdds = KnownOdds | 'hidden' | 'uncounted' | null;

/** Adds up the chances of results that have the same outcome, best first. A higher result is a better one. */
export function outcomeChances(
  results: Chances<number>,
  outcomeOf: (result: number) => Omit<OutcomeChance, 'chance'>,
): OutcomeChance[] {
  const gathered = new Map<string, OutcomeChance>();
  for (const [result, chance] of [...results].sort(([left], [right]) => right - left)) {
    const { title, tone } = outcomeOf(result);
    gathered.set(title, { title, tone, chance: (gathered.get(title)?.chance ?? 0) + chance });
  }
  // A lone outcome is certain. Rounding errors could otherwise leave its chance just under 1.
  return [...gathered.values()].map((one) => (gathered.size === 1 ? { ...one, chance: 1 } : one));
}

/** Stands in for a side whose dice came to `natural`, so that a game's own judge can be asked. */
export function placeholderSide(natural: number, modifier: number): Side {
  return {
    who: { characterId: null, name: '' },
    faces: [natural],
    modifiers: [{ source: '', value: modifier }],
  };
}

/** Whole percentages, but never 0% or 100% for something that is neither impossible nor certain. */
export function percentage(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(chance * 100)}%`;
}
