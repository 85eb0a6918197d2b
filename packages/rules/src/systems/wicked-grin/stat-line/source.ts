import { LIMITS } from '../../../limits';
import { refuse } from '../../../refusal';
import { figure } from '../../../words';
import { unquote } from './grammar';
import { shapeOf } from './shape';

export interface Span {
  start: number;
  end: number;
}

export interface Bracket extends Span {
  inside: Span;
  square: boolean;
}

const EXCERPT = 40;
const NUMBER_LIKE = /^[-+—]?\d[\d.,/ ]*(?:d6?|dice|die)?$/i;

/** Pasted text, with the means to search it, cut names from it and point at a fault in it. */
export class Source {
  /** The shape with every bracket's contents blanked out: `[…)` held a number, and `(…)` anything else. */
  readonly outline: string;
  private readonly shape: string;
  private readonly markup: ReadonlySet<number>;

  constructor(private readonly text: string) {
    ({ shape: this.shape, markup: this.markup } = shapeOf(text));
    this.outline = this.blankBrackets();
  }

  /** Where a global pattern next matches the outline, or else where the text ends. */
  find(pattern: RegExp, from: number): number {
    return this.match(pattern, from)?.index ?? this.outline.length;
  }

  match(pattern: RegExp, from: number): RegExpExecArray | null {
    pattern.lastIndex = from;
    return pattern.exec(this.outline);
  }

  /** The place after whatever a sticky pattern matches here. */
  skip(pattern: RegExp, from: number): number {
    return from + (this.match(pattern, from)?.[0].length ?? 0);
  }

  bracketAt(start: number): Bracket {
    const close = this.outline.indexOf(')', start);
    const inside = this.trim({ start: start + 1, end: close });
    return { start, end: close + 1, inside, square: this.shape[start] === '[' };
  }

  trim({ start, end }: Span, trailing = ' \n'): Span {
    while (start < end && ' \n'.includes(this.shape.charAt(start))) start++;
    while (start < end && trailing.includes(this.shape.charAt(end - 1))) end--;
    return { start, end };
  }

  /** For comparing with keywords and numbers. Quoted text matches none. */
  plain({ start, end }: Span): string {
    return this.shape.slice(start, end);
  }

  isQuoted(span: Span): boolean {
    return /^"+$/.test(this.plain(span));
  }

  /** Exactly what was typed, without its Markdown or enclosing quotes. */
  words(span: Span, what: string): string {
    const typed = this.typed(span);
    const words = this.isQuoted(span) ? unquote(typed) : typed;
    if (Array.from(words).length > LIMITS.name)
      this.fault(span, `${what} can be at most ${LIMITS.name} characters. Shorten it.`);
    return words;
  }

  name(span: Span, what: string): string {
    const name = this.words(span, what);
    if (!/[^\s\p{Cc}\p{Cf}]/u.test(name))
      this.fault(
        { start: span.start, end: this.find(/\n/g, span.end) },
        `${what} is missing. Write it as in Pell: Juggler (3).`,
      );
    return name;
  }

  excerpt(span: Span): string {
    const letters = Array.from(this.typed(this.trim(span)).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' '));
    return letters.slice(0, EXCERPT).join('') + (letters.length > EXCERPT ? '…' : '');
  }

  fault(span: Span, problem: string): never {
    const lines = this.text.slice(0, span.start).split(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/);
    const place = this.shape.trim().includes('\n')
      ? `On line ${figure(lines.length)}`
      : `At character ${figure(Array.from(lines.at(-1) ?? '').length + 1)}`;
    const near = this.excerpt(span);
    return refuse(`${place}${near && `, near “${near}”`}: ${problem}`, 'invalid');
  }

  private typed({ start, end }: Span): string {
    return this.text
      .slice(start, end)
      .replace(/[^]/g, (unit, at: number) => (this.markup.has(start + at) ? '' : unit));
  }

  private blankBrackets(): string {
    const { shape } = this;
    let outline = '';
    let depth = 0;
    let opened = 0;
    for (const { 0: mark, index } of `${shape}\n`.matchAll(/[()[\]\n]/g)) {
      if (mark === '\n') {
        if (depth > 0)
          this.unpaired(outline.length, index, 'a bracket is never closed. Close it on the same line');
      } else if ('(['.includes(mark)) {
        if (depth++ === 0) opened = index;
      } else if (depth === 0) {
        this.unpaired(outline.length, index + 1, 'a bracket closes that was never opened. Open it');
      } else if (--depth === 0) {
        const inside = shape.slice(opened + 1, index);
        const opener = NUMBER_LIKE.test(inside.trim()) ? '[' : '(';
        outline += `${shape.slice(outline.length, opened)}${opener}${'x'.repeat(inside.length)})`;
      }
    }
    return outline + shape.slice(outline.length);
  }

  private unpaired(after: number, end: number, problem: string): never {
    const from = Math.max(after, this.shape.lastIndexOf('\n', end - 1) + 1);
    const start = from + this.shape.slice(from, end).search(/[^ ,;]/);
    return this.fault({ start, end }, `${problem}, or put the name in "quotes".`);
  }
}
