export type Operator = '+' | '-' | '*' | '/';
export type Order = 'rising' | 'falling';
export type FunctionName = 'floor' | 'ceil' | 'round' | 'abs' | 'min' | 'max';

/** The values from `from` to `to`. Every comparison comes down to one. */
export interface Range {
  from: number;
  to: number;
}

export interface Selection {
  keep: boolean;
  highest: boolean;
  count: number;
}

/** What is done with a pool of values, be they dice or a group's totals. */
export interface Scoring {
  selections: Selection[];
  /** Count these, instead of adding up. */
  successes?: Range;
  failures?: Range;
}

export interface Explosion {
  on: Range;
  style: 'again' | 'once' | 'compound' | 'penetrate';
}

export interface Dice extends Scoring {
  kind: 'dice';
  /** Where it was typed, for a fault that only the dice bring out. */
  at: number;
  count: Term;
  sides: number | 'fate' | 'd66' | 'd666';
  rerolls: { on: Range; once: boolean }[];
  explosion?: Explosion;
  least?: number;
  most?: number;
  sorted?: Order;
}

export type Term =
  | Dice
  | { kind: 'number'; value: number }
  | { kind: 'negate'; term: Term }
  | { kind: 'brackets'; term: Term }
  | { kind: 'label'; term: Term; label: string }
  | { kind: 'operation'; operator: Operator; at: number; left: Term; right: Term }
  | { kind: 'function'; name: FunctionName; terms: Term[] }
  | ({ kind: 'group'; terms: Term[] } & Scoring);

/** One total, and what it must be to succeed if a comparison follows it. */
export interface Part {
  term: Term;
  target?: Range | undefined;
}

export interface Formula extends Part {
  /** Those that follow the first, after a comma or a semicolon. */
  others: Part[];
  /** Null unless it is repeated. */
  times: number | null;
  comment: string;
  /** It began with /gmroll. */
  secret: boolean;
  /** The sides of its largest die. */
  mostSides: number;
  /** Where it may not mean what a habit from another tool expects. */
  hints: string[];
}

const SPECIAL_DICE = {
  fate: { count: 1, sides: 3, faces: { from: -1, to: 1 } },
  d66: { count: 2, sides: 6, faces: { from: 11, to: 66 } },
  d666: { count: 3, sides: 6, faces: { from: 111, to: 666 } },
};

export function within(value: number, range: Range | undefined): boolean {
  return range !== undefined && value >= range.from && value <= range.to;
}

export function facesOf(sides: Dice['sides']): Range {
  return typeof sides === 'number' ? { from: 1, to: sides } : SPECIAL_DICE[sides].faces;
}

/** The dice's way of exploding, unless no face can set it off. */
export function possibleExplosion({ sides, explosion }: Dice): Explosion | undefined {
  const { from, to } = facesOf(sides);
  return explosion && explosion.on.from <= to && explosion.on.to >= from ? explosion : undefined;
}

/** The real dice that make up one die of a formula. Where there are several, each is a digit. */
export function realDice(sides: Dice['sides']): { count: number; sides: number } {
  return typeof sides === 'number' ? { count: 1, sides } : SPECIAL_DICE[sides];
}
