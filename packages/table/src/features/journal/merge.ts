import { diffArrays } from 'diff';

/** The items from `start` to `end` of the older list became `items`. */
export interface Hunk {
  start: number;
  end: number;
  items: string[];
}

/** Past this many differences, all between the first and the last counts as one, so that the cost stays bounded. */
const MOST_DIFFERENCES = 600;

export function linesOf(text: string): string[] {
  return text === '' ? [] : `${text}\n`.split(/(?<=\n)/);
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+|[^]/gu) ?? [];
}

export function hunksBetween(before: string[], after: string[]): Hunk[] {
  let [same, sameEnd] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (same < shortest && before[same] === after[same]) same++;
  while (same + sameEnd < shortest && before.at(-1 - sameEnd) === after.at(-1 - sameEnd)) sameEnd++;
  const [old, now] = [before.slice(same, before.length - sameEnd), after.slice(same, after.length - sameEnd)];
  const changes = diffArrays(old, now, { maxEditLength: MOST_DIFFERENCES });
  if (!changes) return [{ start: same, end: same + old.length, items: now }];

  const hunks: Hunk[] = [];
  let at = same;
  for (const { added, removed, value } of changes) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === at ? last : { start: at, end, items: [] };
      if (hunk !== last) hunks.push(hunk);
      hunk.end = end;
      if (added) hunk.items = hunk.items.concat(value);
    }
    at = end;
  }
  return hunks;
}

type Settle = (base: string, theirs: string, mine: string) => string;

/** Makes both sides' changes. `settle` is given each stretch that both changed. */
function mergeBy(
  split: (text: string) => string[],
  base: string,
  theirs: string,
  mine: string,
  settle: Settle,
): string {
  const items = split(base);
  const hunks = [theirs, mine]
    .flatMap((text, side) => hunksBetween(items, split(text)).map((hunk) => ({ ...hunk, side })))
    .sort((one, other) => one.start - other.start || one.end - other.end);
  const groups: { start: number; end: number; hunks: typeof hunks }[] = [];
  for (const hunk of hunks) {
    const last = groups.at(-1);
    if (last && (hunk.start < last.end || (hunk.end === last.start && hunk.start === last.end))) {
      last.hunks.push(hunk);
      last.end = Math.max(last.end, hunk.end);
    } else groups.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
  }
  const between = (start: number, end?: number): string => items.slice(start, end).join('');
  const merged = groups.map(({ start, end, hunks: grouped }, index) => {
    const [first = '', second = ''] = [0, 1].map((side) => {
      const own = grouped.filter((hunk) => hunk.side === side);
      const changed = own.map(
        (hunk, at) => between(own[at - 1]?.end ?? start, hunk.start) + hunk.items.join(''),
      );
      return changed.join('') + between(own.at(-1)?.end ?? start, end);
    });
    const old = between(start, end);
    const result =
      first === old || first === second ? second : second === old ? first : settle(old, first, second);
    return between(groups[index - 1]?.end ?? 0, start) + result;
  });
  return merged.join('') + between(groups.at(-1)?.end ?? 0);
}

/** Two people's edits of one text, as one. Where they changed the same words, the lines of both are kept, theirs first. */
export function mergeEdits(base: string, theirs: string, mine: string): { text: string; collided: boolean } {
  let collided = false;
  const text = mergeBy(linesOf, base, theirs, mine, (old, first, second) => {
    // Each added lines in the same place, as when two people add to a list.
    if (old === '')
      return second.startsWith(first) ? second : first.startsWith(second) ? first : first + second;
    const clashes: string[] = [];
    const byWord =
      first && second && mergeBy(wordsOf, old, first, second, (word) => (clashes.push(word), ''));
    if (byWord && clashes.length === 0) return byWord;
    collided = true;
    const kept = new Set(linesOf(first.slice(0, -1)).concat(linesOf(old.slice(0, -1))));
    return (
      first +
      linesOf(second.slice(0, -1))
        .filter((line) => !kept.has(line) || line === '\n')
        .join('')
    );
  });
  return { text: text.replace(/\n$/, ''), collided };
}
