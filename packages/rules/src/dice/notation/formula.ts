export type Operator = '+' | '-' | '*' | '/';

export type Term =
  | { kind: 'number'; value: number }
  | { kind: 'dice'; count: number; sides: number }
  | { kind: 'negate'; term: Term }
  | { kind: 'brackets'; term: Term }
  | { kind: 'operation'; operator: Operator; left: Term; right: Term };

export interface Formula {
  term: Term;
  comment: string;
}
