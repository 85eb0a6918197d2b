/** A text, and what is selected in it. */
export interface Typing {
  value: string;
  selectionStart: number;
  selectionEnd: number;
}

/** Puts `text` in place of a stretch, and then selects `select`, which counts from the start of `text`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
  select?: [from: number, to: number];
}

const LINE_MARK = /^(\s*)(?:#{1,6} |[-*+] (?:\[.\] )?|\d+[.)] )?/;
const LIST_ITEM = /^([ \t>]*)(?:([-*+]|\d{1,9}[.)]) +(\[.\] )?)?/;

function lineStart(value: string, at: number): number {
  return value.slice(0, at).lastIndexOf('\n') + 1;
}

function lineEnd(value: string, at: number): number {
  return `${value}\n`.indexOf('\n', at);
}

/** Puts marks round the selection, or takes them away if they are there. */
export function wrapped({ value, selectionStart, selectionEnd }: Typing, open: string, close = open): Edit {
  const selected = value.slice(selectionStart, selectionEnd);
  const words = selected.trim();
  const start = selectionStart + selected.indexOf(words);
  const end = start + words.length;
  return value.slice(0, start).endsWith(open) && value.startsWith(close, end)
    ? { start: start - open.length, end: end + close.length, text: words, select: [0, words.length] }
    : { start, end, text: open + words + close, select: [open.length, open.length + words.length] };
}

/** Starts each selected line with a mark, or takes it away if they all have it. */
export function marked({ value, selectionStart, selectionEnd }: Typing, mark: string): Edit {
  const [start, end] = [
    lineStart(value, selectionStart),
    lineEnd(value, Math.max(selectionStart, selectionEnd - 1)),
  ];
  const lines = value.slice(start, end).split('\n');
  const haveIt = lines.every(
    (line) => LINE_MARK.exec(line)?.[0].trimStart().replace(/\[.\]/, '[ ]') === mark,
  );
  const changed = lines.map((line) =>
    line === '' && lines.length > 1 ? line : line.replace(LINE_MARK, `$1${haveIt ? '' : mark}`),
  );
  return { start, end, text: changed.join('\n') };
}

/** Puts a block in place of the selection with an empty line on each side, and selects `sample` in it. */
export function block(
  { value, selectionStart: start, selectionEnd: end }: Typing,
  lines: string,
  sample = '',
): Edit {
  const [before, after] = [value.slice(0, start), value.slice(end)];
  const lead = before === '' || before.endsWith('\n\n') ? '' : before.endsWith('\n') ? '\n' : '\n\n';
  const tail = after.startsWith('\n\n') ? '' : after.startsWith('\n') ? '\n' : '\n\n';
  const from = lead.length + lines.lastIndexOf(sample);
  return { start, end, text: lead + lines + tail, select: [from, from + sample.length] };
}

/** Words within a line become a comment, and anything else a callout. */
export function madeSecret(typing: Typing): Edit {
  const selected = typing.value.slice(typing.selectionStart, typing.selectionEnd);
  return selected.trim() !== '' && !/\n|%%/.test(selected)
    ? wrapped(typing, '%%')
    : block(typing, `> [!secret]\n${selected.trimEnd().replaceAll(/^/gm, '> ')}`);
}

/** What Enter does in a list or a quotation: it starts the next item, or after an empty one ends the list. */
export function continued({ value, selectionStart: at, selectionEnd: end }: Typing): Edit | undefined {
  const start = lineStart(value, at);
  const line = value.slice(start, lineEnd(value, at));
  const [whole = '', indent = '', bullet, box] = LIST_ITEM.exec(line) ?? [];
  if ((bullet === undefined && !indent.includes('>')) || at < start + whole.length) return undefined;
  if (line === whole && at === end)
    // The empty line is what ends a callout, or the next words would still be part of it.
    return { start, end, text: bullet !== undefined && indent.includes('>') ? indent : '\n' };
  const next = bullet?.replace(/\d+/, (number) => String(Number(number) + 1));
  return { start: at, end, text: `\n${indent}${next ? `${next} ` : ''}${box ? '[ ] ' : ''}` };
}

/** A name that `![[…]]` can hold, and that no other picture of the page has. */
export function pictureName(fileName: string, taken: readonly string[]): string {
  const [, stem = '', ending = '.png'] =
    /^(.*?)(\.(?:png|jpe?g|webp|gif|avif|tiff?))?$/is.exec(fileName) ?? [];
  const plain =
    stem
      .replaceAll(/[[\]|#%<\\`\s]+/g, ' ')
      .trim()
      .slice(0, 100) || 'picture';
  let name = plain + ending;
  for (let count = 2; taken.includes(name); count++) name = `${plain} ${count}${ending}`;
  return name;
}
