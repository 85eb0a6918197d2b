export type Operator = '+' | '-' | '*' | '/';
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
  sides: number | 'fate' | 'd66';
  rerolls: { on: Range; once: boolean }[];
  explosion?: Explosion;
  least?: number;
  most?: number;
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

export interface Formula {
  term: Term;
  /** Null unless it is repeated. */
  times: number | null;
  comment: string;
  /** It began with /gmroll. */
  secret: boolean;
}

export function within(value: number, range: Range | undefined): boolean {
  return range !== undefined && value >= range.from && value <= range.to;
}

export function facesOf(sides: Dice['sides']): Range {
  return sides === 'fate'
    ? { from: -1, to: 1 }
    : sides === 'd66'
      ? { from: 11, to: 66 }
      : { from: 1, to: sides };
}
