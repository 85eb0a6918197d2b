import { LIMITS } from '../../limits';
import { attempt, refuse } from '../../refusal';
import { figure } from '../../words';
import { constantOf } from './arithmetic';
import {
  realDice,
  type Dice,
  type Formula,
  type FunctionName,
  type Operator,
  type Part,
  type Term,
} from './formula';
import { comparison, endlessness, readModifiers } from './modifiers';
import { Scanner } from './scanner';

const { length: MAX_LENGTH, depth: MAX_DEPTH, dice: MAX_DICE, sides: MAX_SIDES } = LIMITS.formula;
const MAX_REPEATS = 100;
const END = /$/y;
/** A die is W in German, T in Swedish and к in Russian. In “+3 t2 spell”, the t starts a comment. */
const DIE = /[dw](?= *(?:[\d%(]|f(?!\p{L}{3})))|[dw](?!\p{L})|(?<![\d)] +)[tк](?=[\d%])/uy;
const MORE_DICE = /[^#]*?(?:(?<!\p{L})[dw]\d|\d[tк]\d|[+*/-] *\d)/uy;

export function parseFormula(typed: string): Formula {
  if (typed.length > MAX_LENGTH) refuse(`A formula can be at most ${MAX_LENGTH} characters.`, 'limit');
  return new Parser(typed).formula();
}

/**
 * A formula as typed, cut where its arithmetic starts and ends: `/r `, `1d20+5`, `>=15` and ` # attack`.
 * Text that cannot be read is all arithmetic.
 */
export function splitFormula(typed: string): Record<'command' | 'sum' | 'target' | 'comment', string> {
  const parser = new Parser(typed);
  if (typed.length > MAX_LENGTH || attempt(() => parser.formula()).refusal)
    return { command: '', sum: typed, target: '', comment: '' };
  const { start, sumEnd, end } = parser;
  return {
    command: typed.slice(0, start),
    sum: typed.slice(start, sumEnd),
    target: typed.slice(sumEnd, end),
    comment: typed.slice(end),
  };
}

function isCounted(term: Term): boolean {
  if (term.kind === 'operation') return isCounted(term.left) || isCounted(term.right);
  return term.kind === 'label' ? isCounted(term.term) : 'successes' in term;
}

class Parser {
  start = 0;
  sumEnd = 0;
  end = 0;
  private readonly scanner: Scanner;
  private depth = 0;
  private times = 1;
  /** Those known before any is rolled. */
  private diceCount = 0;
  private mostSides = 0;

  constructor(typed: string) {
    this.scanner = new Scanner(typed);
  }

  formula(): Formula {
    const { scanner } = this;
    const secret = scanner.take(/\/(gmroll|roll|r)(?!\p{L})/uy)?.[1] === 'gmroll';
    if (scanner.peek(END)) refuse('There is nothing to roll. Try 2d6.', 'invalid');
    this.start = scanner.at;
    const repeat = scanner.take(/(\d+) *#(?= *(?:[\d({-]|[dw][\d%f]|[tк]\d|\p{L}+\())/uy);
    this.times = Number(repeat?.[1] ?? 1);
    if (this.times < 1 || this.times > MAX_REPEATS)
      scanner.fail(`A roll can be repeated 1 to ${MAX_REPEATS} times`, this.start, 'limit');
    const first = this.part();
    const others: Part[] = [];
    for (let mark = scanner.take(/[,;]/y); mark; mark = scanner.take(/[,;]/y)) {
      if (repeat) scanner.fail('A repeat takes one formula. Roll the others by themselves', mark.index);
      const next = this.part();
      // Otherwise 1d6*1,5 would be two rolls, and not one and a half times the die.
      if ([first, next].some(({ term }) => constantOf(term) !== undefined))
        scanner.fail('Each formula in a list needs dice. Write numbers as 1000 or 1.5', mark.index);
      others.push(next);
    }
    const comment = this.comment();
    const { times, mostSides } = this;
    return {
      term: first.term,
      target: first.target,
      others,
      times: repeat && times,
      comment,
      secret,
      mostSides,
      hints: [...scanner.hints],
    };
  }

  private part(): Part {
    const { scanner } = this;
    const term = this.sum();
    this.sumEnd = this.end = scanner.endOfTaken;
    if (term.kind === 'operation' && isCounted(term.right) && !isCounted(term.left))
      scanner.hints.add(
        'A comparison straight after dice counts those dice. To judge the total, put it in brackets, as in (1d20+1d4)>=15.',
      );
    if (!scanner.peek(/[<>=≥≤]/y)) return { term };
    if (term.kind === 'label' && term.term.kind === 'dice')
      scanner.fail(
        'To count dice, put the comparison before the label. To judge their total, write (2d6)>=8',
      );
    const target = comparison(scanner);
    this.end = scanner.endOfTaken;
    return { term, target };
  }

  private comment(): string {
    const { scanner } = this;
    if (scanner.take(/#|\/\//y) ?? scanner.peek(END)) return scanner.takeAsTyped(/.*/y).trim();
    if (scanner.peek(/[)}\]]/y)) scanner.fail('This bracket closes nothing. Take it out');
    if (scanner.peek(/[<>=≥≤+*/-]/y))
      scanner.fail('A total is compared once, with one number, as in 1d20+5>=15');
    if (scanner.peek(/[\d({]|[dw][\d%]/y)) scanner.fail('Put +, -, * or / between two terms');
    const word = scanner.afterSpace ? /[\p{L}\p{Extended_Pictographic}"'“]/uy : /\p{L}{4}|\p{Lo}/uy;
    if (!scanner.peek(word)) scanner.fail('That cannot be read as part of a roll. Put # before a comment');
    // Skipping these as a comment would give a wrong total without a word.
    if (scanner.peek(MORE_DICE))
      scanner.fail(
        'These words have more dice or sums in them. Put # before a comment, or a label in [brackets]',
      );
    return scanner.takeAsTyped(/.*/y).trim();
  }

  private sum(): Term {
    return this.chain(/[+-]/y, () => this.chain(/\*|\/(?!\/)/y, () => this.operand()));
  }

  private chain(operators: RegExp, next: () => Term): Term {
    const { scanner } = this;
    let left = next();
    for (let found = scanner.take(operators); found; found = scanner.take(operators)) {
      const right = next();
      if (found[0] === '/' && constantOf(right) === 0)
        scanner.fail('That divides by zero. Divide by another number', found.index);
      left = { kind: 'operation', operator: found[0] as Operator, at: found.index, left, right };
    }
    return left;
  }

  private operand(): Term {
    const { scanner } = this;
    if (scanner.take(/-/y)) return { kind: 'negate', term: this.operand() };
    scanner.take(/\+/y);
    const term = this.countOrDice();
    if (!scanner.peek(/\[/y)) return term;
    const label = scanner.takeAsTyped(/\[[^\]]*\]/y) || scanner.fail('Close the label with ]');
    return { kind: 'label', term, label: label.slice(1, -1).trim() };
  }

  private countOrDice(): Term {
    const { scanner } = this;
    const bare = scanner.peek(DIE);
    const start = scanner.at;
    const count: Term = bare ? { kind: 'number', value: 1 } : this.primary();
    return (count.kind === 'number' || count.kind === 'brackets') && scanner.take(DIE)
      ? this.dice(count, start)
      : count;
  }

  private primary(): Term {
    const { scanner } = this;
    const start = scanner.at;
    const number = scanner.take(/\d+(?:\.\d+)?|\.\d+/y);
    if (number) {
      const value = Number(number[0]);
      return value <= Number.MAX_SAFE_INTEGER
        ? { kind: 'number', value }
        : scanner.fail('That number is too large', start, 'limit');
    }
    if (scanner.take(/\(/y)) return { kind: 'brackets', term: this.enclosed(')', () => this.sum()) };
    if (scanner.take(/\{/y)) return this.group(start);

    const name = scanner.take(/(floor|ceil|round|abs|min|max) *\(/y)?.[1] as FunctionName | undefined;
    if (!name) return scanner.fail('Put a number or dice, such as 2d6, here');
    const terms = this.enclosed(')', () => this.list());
    if (terms.length > 1 && name !== 'min' && name !== 'max') scanner.fail(`${name} takes one value`, start);
    return { kind: 'function', name, terms };
  }

  private list(): Term[] {
    const terms = [this.sum()];
    while (this.scanner.take(/,/y)) terms.push(this.sum());
    return terms;
  }

  private enclosed<Inside>(closer: ')' | '}', read: () => Inside): Inside {
    const { scanner } = this;
    if (++this.depth > MAX_DEPTH)
      scanner.fail(`Brackets can be at most ${MAX_DEPTH} deep`, scanner.at - 1, 'limit');
    const inside = read();
    if (!scanner.take(closer === ')' ? /\)/y : /\}/y)) scanner.fail(`Close the bracket with ${closer}`);
    this.depth--;
    return inside;
  }

  private group(start: number): Term {
    const group: Term = { kind: 'group', terms: this.enclosed('}', () => this.list()), selections: [] };
    readModifiers(this.scanner, group);
    if (group.terms.length === 1 && group.selections.length > 0) {
      this.scanner.fail('A group keeps whole totals, so it needs commas, as in {1d8, 1d6}kh1', start);
    }
    return group;
  }

  private dice(count: Term, start: number): Dice {
    const { scanner } = this;
    const known = constantOf(count);
    if (known !== undefined && (known < 0 || !Number.isInteger(known)))
      scanner.fail('The number of dice must be a whole number, and not negative', start);
    const dice: Dice = { kind: 'dice', at: start, count, sides: this.sides(), rerolls: [], selections: [] };
    const real = realDice(dice.sides);
    this.diceCount += (known ?? 0) * this.times * real.count;
    this.mostSides = Math.max(this.mostSides, real.sides);
    if (this.diceCount > MAX_DICE)
      scanner.fail(
        `That is too many dice: a formula can roll at most ${figure(MAX_DICE)} dice`,
        start,
        'limit',
      );

    readModifiers(scanner, dice);
    const endless = endlessness(dice);
    return endless ? scanner.fail(endless, start) : dice;
  }

  private sides(): Dice['sides'] {
    const { scanner } = this;
    if (scanner.take(/%/y)) return 100;
    if (scanner.take(/f/y)) return 'fate';
    if (scanner.take(/66(?![\d.])/y)) return 'd66';
    if (scanner.take(/666(?![\d.])/y)) return 'd666';
    if (!scanner.peek(/[\d(]/y)) scanner.fail('Say how many sides the dice have, as in 2d6');
    const start = scanner.at;
    const sides = constantOf(this.primary());
    if (sides === undefined || !Number.isInteger(sides))
      return scanner.fail('The number of sides must be a plain whole number', start);
    if (sides < 1) scanner.fail('A die needs at least one side', start);
    return sides <= MAX_SIDES
      ? sides
      : scanner.fail(`A die can have at most ${figure(MAX_SIDES)} sides`, start, 'limit');
  }
}
