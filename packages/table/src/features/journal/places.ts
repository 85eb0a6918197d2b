import { hunksBetween, wordsOf } from './merge';

/** Where each place in a text has gone in an edited one. */
interface Places {
  of(place: number): number;
  /** It is `undefined` for a stretch that did not survive whole. */
  whole(start: number, end: number): number | undefined;
}

export function placesAfter(before: string, after: string): Places {
  const words = wordsOf(before);
  let reached = 0;
  const starts = [0, ...words.map(({ length }) => (reached += length))];
  const hunks = hunksBetween(words, wordsOf(after)).map(({ start, end, items }) => ({
    start: starts[start] ?? 0,
    end: starts[end] ?? 0,
    length: items.join('').length,
  }));
  const of = (place: number): number =>
    hunks.reduce(
      (moved, { start, end, length }) =>
        start < place ? moved + length - (Math.min(end, place) - start) : moved,
      place,
    );
  const whole = (start: number, end: number): number | undefined =>
    hunks.some((hunk) => hunk.start < end && hunk.end > start) ? undefined : of(end) - (end - start);
  return { of, whole };
}

interface Line {
  start: number;
  text: string;
}

/** When more lines than this change together, nobody could say which became which, and comparing them would be slow. */
const MOST_LINES_COMPARED = 50;

function linesIn(page: string): Line[] {
  let next = 0;
  return page.split('\n').map((text) => ({ text, start: (next += text.length + 1) - text.length - 1 }));
}

function wordsIn({ text }: Line): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Each old line goes to the new one that has most of its words, unless another old line has a better claim to that. */
function reworded(old: Line[], now: Line[]): [Line, Line][] {
  if (Math.max(old.length, now.length) > MOST_LINES_COMPARED) return [];
  const newWords = now.map((line) => new Set(wordsIn(line)));
  const shares = old
    .map(wordsIn)
    .map((words) =>
      newWords.map((kept) => words.filter((word) => kept.has(word)).length / (words.length || 1)),
    );
  return old.flatMap((line, index): [Line, Line][] => {
    const own = shares[index] ?? [];
    const best = Math.max(...own);
    const place = own.indexOf(best);
    const isOutdone = shares.some((other) => (other[place] ?? 0) > best);
    return now[place] && best > 0 && !isOutdone ? [[line, now[place]]] : [];
  });
}

/** What each line has become, whether it was kept, moved, reworded or split. A deleted line is left out. */
function linesAfter(old: Line[], after: string): Map<Line, Line> {
  const now = linesIn(after);
  const hunks = hunksBetween(
    old.map(({ text }) => text),
    now.map(({ text }) => text),
  );
  const [removed, added] = [new Set<Line>(), new Set<Line>()];
  let shift = 0;
  const changes = hunks.map(({ start, end, items }) => {
    const [from, to] = [old.slice(start, end), now.slice(start + shift, start + shift + items.length)];
    shift += items.length - from.length;
    for (const line of from) removed.add(line);
    for (const line of to) added.add(line);
    return { from, to };
  });
  const kept = now.filter((line) => !added.has(line));
  const became = new Map(
    old.filter((line) => !removed.has(line)).map((line, at) => [line, kept[at] ?? line]),
  );

  const addedByText = new Map([...added].map((line) => [line.text, line]));
  for (const line of removed) {
    const moved = addedByText.get(line.text);
    if (!moved) continue;
    became.set(line, moved);
    added.delete(moved);
  }

  for (const change of changes) {
    const from = change.from.filter((line) => !became.has(line) && line.text !== '');
    const to = change.to.filter((line) => added.has(line) && line.text !== '');
    const [only, first, last] = [from.length === 1 && from[0], to[0], to.at(-1)];
    const isSplit = only && wordsIn(only).join() === to.flatMap(wordsIn).join();
    // A line that changed alone may have lost its only word.
    if (only && first && last && (first === last || isSplit))
      became.set(only, { start: first.start, text: after.slice(first.start, last.start + last.text.length) });
    else for (const [line, into] of reworded(from, to)) became.set(line, into);
  }
  return became;
}

/** Follows places along with their lines, or gives `undefined` if the line was deleted. Ask about them in order. */
export function placesInLinesAfter(before: string, after: string): (place: number) => number | undefined {
  const lines = linesIn(before);
  const became = linesAfter(lines, after);
  const within = new Map<Line, Places>();
  let index = 0;
  return (place) => {
    while ((lines[index + 1]?.start ?? Infinity) <= place) index++;
    const line = lines[index];
    const into = line && became.get(line);
    if (!into) return undefined;
    const places = within.get(line) ?? placesAfter(line.text, into.text);
    within.set(line, places);
    return into.start + places.of(place - line.start);
  };
}
