import { isPicture, linksIn, withCuts, type Cut } from '@offcuff/table';

/** Something that Markdown must not read. Its place in the text is kept by a marker, and it is drawn apart. */
export type Mark = { start: number; raw: string } & (
  | { kind: 'secret'; isBlock: boolean }
  | { kind: 'task'; words: string }
  | { kind: 'picture'; name: string; shown: string }
);

/** A stretch of a page that is read and drawn in one go. */
export interface Part {
  text: string;
  marks: Mark[];
  /** `plain` is for what would take too long to read as Markdown. */
  form: 'markdown' | 'properties' | 'plain';
}

/** Splitting by it gives words and marks' numbers in turn. */
export const MARKER = /\uE000(\d+)\uE001/;

/** A part ends between blocks once it has `enough` characters, and anywhere once it has the `most` or is too heavy. */
const PART = { enough: 2_000, most: 20_000, mostInTable: 60_000, weight: 5_000, lineWeight: 10 };
/** Reading a paragraph takes time by the square of its punctuation. */
const MOST = { signs: 600, columns: 60, secrets: 100 };
const SIGNS = /[*_~`[<(\\@=]/g;
/** Lists or quotations nested a dozen deep, or one character hundreds of times over. */
const TOO_SLOW = /^(?:[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){12}|^[ \t]{100}|(.)\1{500}/;
const OWN_LINE = /^[ \t>]*(?:[-*+] |\d{1,9}[.)] |#{1,6} |$)/;
const TASK = /^([ \t>]{0,99}(?:[-*+]|\d{1,9}[.)]) {1,4})(\[[ xX]\])(?= |$)(.{0,200})/gm;
const FRONT_MATTER = /^---\n(?=[^\n]*:)[^]{0,10000}?\n---(?:\n|$)/;

function marked(text: string, start: number, end: number, secrets: readonly Cut[]): Omit<Part, 'form'> {
  const source = text.slice(start, end).replaceAll(/[\uE000\uE001]/g, '\uFFFD');
  const found: Mark[] = secrets.map((cut) => {
    const passage = text.slice(cut.start, cut.end);
    const raw = passage.trim();
    return {
      kind: 'secret',
      start: cut.start + passage.indexOf(raw),
      raw,
      isBlock: passage.includes('\n') || !/^[%<]/.test(raw),
    };
  });
  const add = (mark: Mark): void => {
    if (!secrets.some((cut) => cut.start < mark.start + mark.raw.length && cut.end > mark.start))
      found.push(mark);
  };
  for (const { index, 1: lead = '', 2: raw = '', 3: words = '' } of source.matchAll(TASK))
    add({
      kind: 'task',
      start: start + index + lead.length,
      raw,
      words: words.replaceAll(/[*_[\]=]/g, '').trim(),
    });
  if (/!\[|<img /.test(source))
    for (const { start: from, end: to, target: name, shown = '' } of linksIn(source).filter(isPicture))
      add({ kind: 'picture', start: start + from, raw: source.slice(from, to), name, shown });
  const marks = found.sort((one, other) => one.start - other.start);
  const cuts = marks.map(({ start: at, raw }, index) => ({
    start: at - start,
    end: at - start + raw.length,
    shown: `\uE000${index}\uE001`,
  }));
  return { text: withCuts(source, cuts), marks };
}

/** Puts back what the markers stand for, where `wanted` says so. */
export function unmarked(
  text: string,
  marks: readonly Mark[],
  wanted = (_mark: Mark): boolean => true,
): string {
  return text.replaceAll(new RegExp(MARKER, 'g'), (marker, index: string) => {
    const mark = marks[Number(index)];
    return mark && wanted(mark) ? mark.raw : marker;
  });
}

/**
 * Cuts a page into parts that are each quick to read, whatever it holds. No secret passage is cut in two. A table
 * or a block of code that is cut starts again in the next part.
 */
export function* partsOf(text: string, secrets: readonly Cut[]): Generator<Part> {
  let [start, taken] = [0, 0];
  /** The line that opened the block of code, or the head of the table, that the last line was in. */
  let [fence, head, columns] = ['', '', 0];
  const front = FRONT_MATTER.exec(text)?.[0].length ?? 0;
  const inFront = secrets.filter((cut) => cut.start < front);
  if (front > 0 && inFront.length < MOST.secrets && inFront.every(({ end }) => end < front)) {
    yield { ...marked(text, 0, front, inFront), form: 'properties' };
    [start, taken] = [front, inFront.length];
  }
  while (start < text.length) {
    const [lead, first] = [fence || head, taken];
    let [at, weight, signs, previous, isPlain] = [start, 0, 0, '', false];
    while (at < text.length) {
      const limit = start + (head ? PART.mostInTable : PART.most);
      let end = text.indexOf('\n', at) + 1 || text.length;
      if (at > start && (end > limit || weight > PART.weight || taken - first >= MOST.secrets)) break;
      const isBetween = !fence && previous === '\n' && /\S/.test(text[at] ?? '');
      if (isBetween && (isPlain || at - start > PART.enough)) break;
      end = Math.min(end, limit);
      let [line, from] = ['', at];
      for (let cut = secrets[taken]; cut && cut.start < end; cut = secrets[++taken]) {
        if (taken - first >= 2 * MOST.secrets) {
          end = cut.start;
          break;
        }
        line += `${text.slice(from, cut.start)}…`;
        from = cut.end;
        if (from >= end && text[from - 1] !== '\n')
          end = Math.max(from, Math.min(text.indexOf('\n', from) + 1 || text.length, limit));
        else end = Math.max(end, from);
        if (text.endsWith('\n\n', from) && from === end) line = '\n';
      }
      line += text.slice(from, end);

      const ticks = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line.slice(0, 200))?.[1];
      if (ticks && (!fence || ticks.startsWith(fence.trimEnd()))) fence = fence ? '' : `${ticks}\n`;
      if (!fence) {
        const bars = line.split('|').length - 1;
        if (line.trim() === '') head = '';
        else if (bars > 0 && /^[-:| \t>]+\n?$/.test(line) && line.includes('-') && previous.includes('|'))
          [head, columns] = [previous + line, bars];
        const own = line.match(SIGNS)?.length ?? 0;
        signs = own + (head || OWN_LINE.test(line.trimEnd()) ? 0 : signs);
        weight +=
          own + (head ? columns : PART.lineWeight) + PART.lineWeight * (line.match(/d\d/g)?.length ?? 0);
        isPlain ||= signs > MOST.signs || (head !== '' && columns > MOST.columns) || TOO_SLOW.test(line);
      }
      [at, previous] = [end, /^\s*$/.test(line) ? '\n' : line];
    }
    const part = marked(text, start, at, secrets.slice(first, taken));
    yield isPlain ? { ...part, form: 'plain' } : { ...part, text: lead + part.text, form: 'markdown' };
    start = at;
  }
}
