import { clamp } from '../../arithmetic';
import { applyFunction, withoutDust } from '../../dice/notation/arithmetic';
import type { FunctionName } from '../../dice/notation/formula';
import { Scanner } from '../../dice/notation/scanner';
import { LIMITS } from '../../limits';

export const NAME = /[\p{L}_][\p{L}\p{M}\p{N}_]*/u;
/** What follows an @: a name, or one of the target's fields. */
export const REFERENCE = new RegExp(`(?:target\\.)?${NAME.source}`, 'u');

export interface Scope {
  /** By name, without the @. */
  values: ReadonlyMap<string, number>;
  /** How many of a throw's dice show a face. */
  faces?(throwId: string, face: number): number;
}

type Evaluate = (scope: Scope) => number;

/** Arithmetic with no dice. What holds is 1, and what does not is 0. */
export interface Expression {
  /** Never refuses, since sheets and tokens are drawn from it. */
  evaluate: Evaluate;
  names: string[];
  /** The throws whose faces it counts. */
  counted: string[];
  /** In characters. */
  length: number;
  /** How many numbers, names and calls it has, which says roughly what it costs to evaluate. */
  operands: number;
}

const LARGEST = 1e15;
const NEXT_NAME = new RegExp(NAME, 'uy');
const NEXT_REFERENCE = new RegExp(`@${REFERENCE.source}`, 'uy');
const COMPARISON = /[<>!=]=|[<>=≥≤≠]/y;

const OPERATIONS: Record<string, (left: number, right: number) => number | boolean> = {
  or: (left, right) => left !== 0 || right !== 0,
  and: (left, right) => left !== 0 && right !== 0,
  '=': (left, right) => withoutDust(left - right) === 0,
  '!=': (left, right) => withoutDust(left - right) !== 0,
  '<': (left, right) => withoutDust(left - right) < 0,
  '<=': (left, right) => withoutDust(left - right) <= 0,
  '>': (left, right) => withoutDust(left - right) > 0,
  '>=': (left, right) => withoutDust(left - right) >= 0,
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? 0 : left / right),
};
const SPELLINGS: Record<string, string> = { '==': '=', '≠': '!=', '≤': '<=', '≥': '>=' };

export function parseExpression(typed: string): Expression {
  return new Parser(typed).expression();
}

/** An expression as a field can hold it: rounded down, and not too large. */
export function wholeValue({ evaluate }: Expression, scope: Scope): number {
  const { number } = LIMITS.definition;
  return clamp(applyFunction('floor', [evaluate(scope)]), -number, number);
}

/** All that it reads, throws whose faces it counts included. */
export function namesIn(expression: Expression | undefined): string[] {
  return expression ? [...expression.names, ...expression.counted] : [];
}

export function holds(condition: Expression | undefined, scope: Scope): boolean {
  return condition === undefined || condition.evaluate(scope) !== 0;
}

class Parser {
  private readonly scanner: Scanner;
  private readonly names = new Set<string>();
  private readonly counted = new Set<string>();
  private depth = 0;
  private operands = 0;

  constructor(typed: string) {
    this.scanner = new Scanner(typed);
  }

  expression(): Expression {
    const { scanner } = this;
    const evaluate = this.either();
    if (scanner.peek(/\)/y)) scanner.fail('This bracket closes nothing. Take it out');
    if (!scanner.peek(/$/y)) this.unexpected('Put +, -, *, /, a comparison, “and” or “or” here');
    return {
      evaluate,
      names: [...this.names],
      counted: [...this.counted],
      length: scanner.at,
      operands: this.operands,
    };
  }

  private either(): Evaluate {
    return this.chain(/or\b/y, () => this.chain(/and\b/y, () => this.negation()));
  }

  private negation(): Evaluate {
    const { scanner } = this;
    if (scanner.take(/not\b/y)) {
      this.operands++;
      const inner = this.negation();
      return (scope) => Number(inner(scope) === 0);
    }
    const left = this.sum();
    const sign = scanner.take(COMPARISON)?.[0];
    if (sign === undefined) return left;
    const compared = joined(SPELLINGS[sign] ?? sign, left, this.sum());
    if (scanner.peek(COMPARISON)) scanner.fail('Compare two things at a time, as in @a >= 7 and @a <= 9');
    return compared;
  }

  private sum(): Evaluate {
    return this.chain(/[+-]/y, () => this.chain(/[*/]/y, () => this.operand()));
  }

  private chain(operators: RegExp, next: () => Evaluate): Evaluate {
    const { scanner } = this;
    let left = next();
    for (let found = scanner.take(operators); found; found = scanner.take(operators))
      left = joined(found[0], left, next());
    return left;
  }

  private operand(): Evaluate {
    const { scanner } = this;
    this.operands++;
    const signs = scanner.take(/[+-][ +-]*/y)?.[0];
    if (signs) return joined(signs.split('-').length % 2 === 0 ? '-' : '+', () => 0, this.operand());
    const digits = scanner.take(/\d+(?:\.\d+)?|\.\d+/y)?.[0];
    if (digits) {
      const value = Math.min(Number(digits), LARGEST);
      return () => value;
    }
    const name = scanner.takeAsTyped(NEXT_REFERENCE).slice(1);
    if (name) {
      this.names.add(name);
      return ({ values }) => values.get(name) ?? 0;
    }
    if (scanner.take(/\(/y)) return this.enclosed(() => this.either());
    if (scanner.take(/faces *\( *@?/y)) return this.enclosed(() => this.faces());
    const called = scanner.take(/(floor|ceil|round|abs|min|max) *\(/y)?.[1] as FunctionName | undefined;
    return called ? this.enclosed(() => this.call(called)) : this.unexpected('Put a number or an @name here');
  }

  private call(name: FunctionName): Evaluate {
    const inputs = [this.either()];
    while ((name === 'min' || name === 'max') && this.scanner.take(/,/y)) inputs.push(this.either());
    return (scope) =>
      applyFunction(
        name,
        inputs.map((input) => input(scope)),
      );
  }

  private faces(): Evaluate {
    const { scanner } = this;
    const throwId = scanner.takeAsTyped(NEXT_NAME);
    if (!throwId || !scanner.take(/,/y)) scanner.fail('Name a throw and a face, as in faces(pool, 6)');
    this.counted.add(throwId);
    const face = this.either();
    return (scope) => scope.faces?.(throwId, face(scope)) ?? 0;
  }

  private enclosed(read: () => Evaluate): Evaluate {
    const { scanner } = this;
    const { depth } = LIMITS.formula;
    if (++this.depth > depth) scanner.fail(`Brackets can be at most ${depth} deep`, scanner.at - 1, 'limit');
    const inside = read();
    if (!scanner.take(/\)/y)) this.unexpected('Close the bracket with )');
    this.depth--;
    return inside;
  }

  private unexpected(fix: string): never {
    const { scanner } = this;
    const isDie = scanner.peek(/d[\d%f(@]/y);
    return scanner.fail(isDie ? 'No dice are rolled here. Roll them in a throw, and use its @name' : fix);
  }
}

function joined(operator: string, left: Evaluate, right: Evaluate): Evaluate {
  const operation = OPERATIONS[operator];
  return (scope) => withoutDust(clamp(Number(operation?.(left(scope), right(scope))), -LARGEST, LARGEST));
}
