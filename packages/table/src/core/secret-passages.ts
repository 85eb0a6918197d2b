/** A stretch of a page that a reader is not sent. They get `shown` in its place. */
export interface Cut {
  start: number;
  end: number;
  shown: string;
}

const QUOTES = String.raw`(?:[ \t]{0,20}(?:>|[-*+](?= )|\d{1,9}[.)](?= ))){0,20}`;
const MARKS = new RegExp(
  String.raw`(?<callout>^${QUOTES}[ \t]{0,20}>[ \t]*\[!secrets?[\]|])|(?<fence>^[ \t>]{0,40}(?:\x60{3}|~{3}))|(?<ticks>\x60+)|%%|<!--`,
  'gim',
);

function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function quoteDepth(line: string): number {
  return (/^[^\p{L}[]*/u.exec(line)?.[0] ?? '').split('>').length - 1;
}

/** Markdown carries a quotation on into an unmarked line, so a callout ends only at an empty line outside it. */
function calloutEnd(text: string, start: number): number {
  let end = lineEnd(text, start);
  const depth = quoteDepth(text.slice(start, end));
  while (end < text.length) {
    const line = text.slice(end + 1, lineEnd(text, end + 1));
    if (/^[\s>]*$/.test(line) && quoteDepth(line) < depth) break;
    end += 1 + line.length;
  }
  return end;
}

/** Takes in the white space that would otherwise show where a passage was. */
function withSpace(text: string, start: number, end: number, floor: number): Cut {
  const cut = { start, end, shown: '' };
  const isSpace = (at: number): boolean => text[at] === ' ' || text[at] === '\t';
  let [left, right] = [start, end];
  while (left > floor && isSpace(left - 1)) left--;
  while (isSpace(right)) right++;
  const [opensLine, endsLine] = [
    left === 0 || text[left - 1] === '\n',
    right === text.length || text[right] === '\n',
  ];
  // What follows stays, since a reader who is typing at the end of the line may have put it there.
  if (!opensLine)
    return endsLine || right > end || /[.,;:!?)]/.test(text[end] ?? '') ? { ...cut, start: left } : cut;
  if (!endsLine) return { ...cut, end: right };
  right = Math.min(text.length, right + 1);
  const opensParagraph = left < 2 || text[left - 2] === '\n';
  while (opensParagraph && text[right] === '\n') right++;
  return { ...cut, start: left, end: right };
}

/**
 * The passages that are for GMs alone: `%%comments%%`, HTML comments and `> [!secret]` callouts. A comment that is
 * never closed runs to the end of the page, unless it opens in code. Code shelters nothing else, or a player could
 * uncover a secret by opening a code block above it.
 */
export function secretsOf(text: string): (Cut & { isClosed: boolean })[] {
  const cuts: (Cut & { isClosed: boolean })[] = [];
  const marks = new RegExp(MARKS);
  const nextOf = searcher(text);
  let codeEnd = 0;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const { index: start, 0: mark, groups: { callout, fence, ticks } = {} } = found;
    const inCode = start < codeEnd;
    if (fence ?? ticks) {
      const closer = inCode ? -1 : nextOf(fence ? mark.slice(-3) : mark, marks.lastIndex);
      const lineBreak = nextOf('\n', start);
      if (closer >= 0 && (fence ?? (lineBreak < 0 || closer < lineBreak)))
        codeEnd = closer + (fence ? 3 : mark.length);
      continue;
    }
    const closing = mark === '%%' ? '%%' : '-->';
    const closer = callout ? -1 : nextOf(closing, marks.lastIndex);
    if (!callout && inCode && (closer < 0 || closer >= codeEnd)) continue;
    const end = callout ? calloutEnd(text, start) : closer < 0 ? text.length : closer + closing.length;
    const cut = withSpace(text, start, end, cuts.at(-1)?.end ?? 0);
    cuts.push({ ...cut, isClosed: callout !== undefined || closer >= 0 });
    marks.lastIndex = cut.end;
  }
  return cuts;
}

/** Like `indexOf` for a reader who only moves forward. It never reads the same stretch twice for one mark. */
function searcher(text: string): (mark: string, from: number) => number {
  const found = new Map<string, number>();
  return (mark, from) => {
    const last = found.get(mark);
    const index = last !== undefined && (last < 0 || last >= from) ? last : text.indexOf(mark, from);
    found.set(mark, index);
    return index;
  };
}

/** Cuts must be in order, and must not overlap. */
export function withCuts(text: string, cuts: readonly Cut[]): string {
  const kept = cuts.map(({ start, shown }, index) => text.slice(cuts[index - 1]?.end ?? 0, start) + shown);
  return kept.join('') + text.slice(cuts.at(-1)?.end ?? 0);
}

export function withoutSecrets(text: string): string {
  return withCuts(text, secretsOf(text)).trimEnd();
}
