import { refuse, type RefusalCode } from '../../refusal';

const LOOKALIKES: [RegExp, string][] = [
  [/[\p{Pd}−]/u, '-'],
  [/[×✕⋅·∗]/, '*'],
  [/[÷∕]/, '/'],
  [/[КДд]/, 'к'],
  [/[\s\u200b\u2060]/, ' '],
];

/** One character for one, so that positions still point into what was typed. */
function plain(character: string): string {
  const narrow = /[\uff01-\uff5e]/.test(character) ? character.normalize('NFKC') : character;
  return (
    LOOKALIKES.find(([pattern]) => pattern.test(narrow))?.[1] ??
    (/[A-Z]/.test(narrow) ? narrow.toLowerCase() : narrow)
  );
}

/** A fault in the text is `invalid`. A formula that fails only on some rolls, as `1d6/(1d4-1)` does, is against the rules. */
export function refuseAt(at: number, fix: string, code?: RefusalCode): never {
  refuse(`${fix} (at character ${at + 1}).`, code);
}

/** A place in a formula, read in lower case and plain punctuation. Every pattern must be sticky. */
export class Scanner {
  at = 0;
  readonly hints = new Set<string>();
  private readonly text: string;

  constructor(private readonly typed: string) {
    this.text = typed.replace(/[^ -@[-~]/g, plain);
  }

  get afterSpace(): boolean {
    return this.text.charAt(this.at - 1) === ' ';
  }

  /** Where the last thing taken ends, without the spaces that looking ahead has passed. */
  get endOfTaken(): number {
    return this.text.slice(0, this.at).trimEnd().length;
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    while (this.text.charAt(this.at) === ' ') this.at++;
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    this.at += found?.[0].length ?? 0;
    return found;
  }

  /** Takes a label or a comment, in the user's own letters. */
  takeAsTyped(pattern: RegExp): string {
    const length = this.take(pattern)?.[0].length ?? 0;
    return this.typed.slice(this.at - length, this.at);
  }

  fail(fix: string, at = this.at, code: 'invalid' | 'limit' = 'invalid'): never {
    refuseAt(at, fix, code);
  }
}
