import { QUOTED } from './grammar';

/**
 * A copy of pasted text, with the same length and with its punctuation made plain. The grammar is matched against this
 * and names are cut from the original, so that no name is ever normalised.
 */
export interface Shape {
  /** Quoted text is a run of `"`, and Markdown is blank. */
  shape: string;
  /** Where the Markdown was. */
  markup: ReadonlySet<number>;
}

const FOLDS: readonly (readonly [RegExp, string])[] = [
  [/[\r\v\f\u0085\u2028\u2029]/g, '\n'],
  [/(?!\n)[\s\p{Cc}\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu, ' '],
  [/[\u2010\u2011]/g, '-'],
  [/[\u2012-\u2015\u2212\u2e3a\u2e3b\ufe58]/g, '—'],
  [/[、､،]/g, ','],
  [/[。؛]/g, ';'],
  [/[【〔]/g, '['],
  [/[】〕]/g, ']'],
];

const MARKUP: readonly RegExp[] = [
  /```(?:\w* *$)?/gm,
  /^ *[-—=_*]{3,} *$/gm,
  // Quotes, headings, bullets and numbering. Word's bullet is a private-use character.
  /^(?: *(?:[>•◦▪‣●·・\uf0b7—]|-#? ?(?!\d)|(?:#{1,6}|[*+]|\d{1,3}[.)]) )){1,6}/gm,
  /\\(?=[()[\].-])/g,
];

function fold(text: string): string {
  const plain = text
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      wide === '＂' ? "'" : String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
    )
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return FOLDS.reduce((folded, [pattern, replacement]) => folded.replace(pattern, replacement), plain);
}

function maskQuotes(text: string): string {
  const pattern = new RegExp(`${QUOTED.source}|"`, 'gu');
  const whole = text.trim();
  return text.replace(pattern, (found) => {
    if (found === '"') return "'";
    // Quotes around everything come from a spreadsheet or a message, and protect nothing.
    return found === whole ? ` ${found.slice(1, -1).replaceAll('"', "'")} ` : '"'.repeat(found.length);
  });
}

/** Only marks that pair up are emphasis: the star in "Grade A*" is part of a name. */
function emphasis(shape: string): number[] {
  const paired: number[] = [];
  const open: Record<string, number[]> = {};
  for (const { 0: run, index } of shape.matchAll(/\*+|_+|`+|~~|\|\|/g)) {
    const waiting = (open[run.charAt(0)] ??= []);
    const [before, after] = [shape[index - 1] ?? ' ', shape[index + run.length] ?? ' '];
    const closes =
      waiting.length > 0 && /\S/.test(before) && (run.length > 1 || !/[\p{L}\p{N}]/u.test(after));
    const opens = !closes && /\S/.test(after) && !/[\p{L}\p{N}]/u.test(before);
    for (let at = index; at < index + run.length; at++) {
      const partner = closes ? waiting.pop() : undefined;
      if (partner !== undefined) paired.push(partner, at);
      if (opens) waiting.push(at);
    }
  }
  return paired;
}

export function shapeOf(text: string): Shape {
  const markup = new Set<number>();
  let shape = fold(maskQuotes(text));
  for (const pattern of MARKUP) {
    shape = shape.replace(pattern, (found, start: number) => {
      for (let at = start; at < start + found.length; at++) markup.add(at);
      return ' '.repeat(found.length);
    });
  }
  for (const at of emphasis(shape)) markup.add(at);
  return { shape: shape.replace(/[*_`~|]/g, (mark, at: number) => (markup.has(at) ? ' ' : mark)), markup };
}
