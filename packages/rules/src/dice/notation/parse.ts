import { LIMITS } from '../../limits';
import { refuse } from '../../refusal';
import { figure } from '../../words';
import type { Formula, Operator, Term } from './formula';

export function parseFormula(typed: string): Formula {
  if (typed.length > LIMITS.formula.length) {
    refuse(`A formula can be at most ${LIMITS.formula.length} characters.`, 'limit');
  }
  return new Parser(typed).formula();
}

class Parser {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  formula(): Formula {
    if (this.peek(/$/y)) refuse('There is nothing to roll. Try 2d6.', 'invalid');
    const term = this.sum();
    // Words that hold more dice or arithmetic are not a comment: skipping them would give a wrong total.
    const comment = this.take(/#.*|(?<=\s)(?!.*(\bd\d|\dd\d|[+*/-]\s*\d))\p{L}.*/isuy) ?? '';
    if (!this.peek(/$/y)) this.fail('Only dice, numbers and + - * / can be read. Put # before a comment');
    return { term, comment: comment.replace(/^#/, '').trim() };
  }

  private sum(): Term {
    return this.chain(/[+-]/y, () => this.chain(/[*/]/y, () => this.operand()));
  }

  private chain(operators: RegExp, next: () => Term): Term {
    let left = next();
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      left = { kind: 'operation', operator: operator as Operator, left, right: next() };
    }
    return left;
  }

  private operand(): Term {
    if (this.take(/-/y)) return { kind: 'negate', term: this.operand() };
    if (this.take(/\(/y)) return this.brackets();
    const count = this.take(/\d+/y);
    if (this.take(/d(?!\p{L})/iuy)) return this.dice(Number(count ?? 1));
    if (count === undefined) this.fail('Put a number or dice, such as 2d6, here');
    return { kind: 'number', value: Number(count) };
  }

  private brackets(): Term {
    if (++this.depth > LIMITS.formula.depth)
      this.fail(`Brackets can be at most ${LIMITS.formula.depth} deep`);
    const term = this.sum();
    if (!this.take(/\)/y)) this.fail('Close the bracket with )');
    this.depth--;
    return { kind: 'brackets', term };
  }

  private dice(count: number): Term {
    const sides = Number(this.take(/\d+/y) ?? this.fail('Say how many sides the dice have, as in 2d6'));
    if (sides < 1) this.fail('A die needs at least one side');
    if (sides > LIMITS.formula.sides)
      this.fail(`A die can have at most ${figure(LIMITS.formula.sides)} sides`);
    return { kind: 'dice', count, sides };
  }

  private peek(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  private fail(fix: string): never {
    refuse(`${fix} (at character ${this.at + 1}).`, 'invalid');
  }
}
