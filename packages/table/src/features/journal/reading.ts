import { lineEnd, secretsOf, withCuts, withoutSecrets, type Cut } from '../../core/secret-passages';
import { isPicture, linksIn } from './links';
import { hunksBetween, mergeEdits, wordsOf } from './merge';

/** Whether a reader may know of what a link leads to. */
export type Knows = (target: string) => boolean;

/** A link's own words stay. Where it leads is cut, unless the reader may go there. */
function linkCuts(open: string, knows: Knows): Cut[] {
  return linksIn(open).flatMap(({ start, end, shown, ...link }) =>
    shown === undefined ||
    link.target === '' ||
    isPicture({ start, end, shown, ...link }) ||
    knows(link.target)
      ? []
      : { start, end, shown },
  );
}

export function withKnownLinks(text: string, knows: Knows): string {
  return withCuts(text, linkCuts(text, knows));
}

/** A page as someone who is not a GM is sent it. */
export function asReadBy(text: string, knows: Knows): string {
  return withKnownLinks(withoutSecrets(text), knows);
}

/** Where each place in a text has gone in an edited one. */
interface Places {
  of(place: number): number;
  /** It is `undefined` for a stretch that did not survive whole. */
  whole(start: number, end: number): number | undefined;
}

function placesAfter(before: string, after: string): Places {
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

/** Puts back the links whose words a reader has left alone. */
function withLinksBack(open: string, cuts: Cut[], edited: string): string {
  const places = placesAfter(withCuts(open, cuts), edited);
  let shortened = 0;
  const back = cuts.flatMap(({ start, end, shown }): Cut | [] => {
    const place = places.whole(start - shortened, start - shortened + shown.length);
    shortened += end - start - shown.length;
    return place === undefined
      ? []
      : { start: place, end: place + shown.length, shown: open.slice(start, end) };
  });
  return withCuts(edited, back);
}

function passagesOf(text: string): string[] {
  return secretsOf(text).map(({ start, end }) => text.slice(start, end).trim());
}

/** Closes a comment that runs to the end, so that more can follow. */
function closed(text: string): string {
  const last = secretsOf(text).at(-1);
  return !last || last.isClosed
    ? text
    : `${text} ${text.slice(last.start).trimStart().startsWith('%%') ? '%%' : '-->'}`;
}

/** How far from a secret passage to look for the word that it stands beside. */
const NEARBY = 20;

/**
 * Tells whether the line around a place was deleted, for places that are asked about in order. A line that is only
 * reworded keeps its line breaks, and one that is joined to another keeps its words.
 */
function deletedLines(text: string, places: Places): (place: number) => boolean {
  const isGone = (at: number): boolean => places.whole(at, at + 1) === undefined;
  let [opening, closing] = [-1, -1];
  return (place) => {
    if (place > closing) [opening, closing] = [text.lastIndexOf('\n', place - 1), lineEnd(text, place)];
    const from = Math.max(0, place - NEARBY);
    const before = text.slice(from, place).search(/[\p{L}\p{N}][^\p{L}\p{N}\n]*$/u);
    const after = text.slice(place, place + NEARBY).search(/[\p{L}\p{N}\n]|$/u);
    return isGone(before < 0 ? place + after : from + before) && (isGone(opening) || isGone(closing));
  };
}

/** Puts a page's secret passages into a new open text, each as near its old place as it can be and still be secret. */
function withSecretsBack(text: string, edited: string): string {
  const cuts = secretsOf(text);
  if (cuts.length === 0) return edited;
  const open = withoutSecrets(text);
  const places = placesAfter(open, edited);
  const isLineDeleted = deletedLines(open, places);
  let shortened = 0;
  const back = cuts.map(({ start, end, isClosed }): Cut => {
    const [old, passage] = [start - shortened, text.slice(start, end)];
    shortened += end - start;
    // A passage with lines of its own must start a line, or a paragraph, again.
    const boundary = /\n{1,2}$/.exec(passage)?.[0];
    const endsLastLine = old === open.length && isClosed && start > 0;
    // Left where its line was, a passage would seem to be about the line that takes its place.
    if ((old >= open.length && !endsLastLine) || (!boundary && isLineDeleted(old)))
      return { start: edited.length, end: edited.length, shown: `\n\n${passage.trim()}` };
    const moved = places.of(old);
    const found = boundary === undefined ? moved : edited.slice(0, moved).lastIndexOf(boundary);
    const place = boundary === undefined ? moved : found < 0 ? 0 : found + boundary.length;
    return { start: place, end: place, shown: passage };
  });
  const woven = withCuts(
    edited,
    back.sort((one, other) => one.start - other.start),
  );
  const kept = new Set(passagesOf(woven));
  if (
    withoutSecrets(woven) === withoutSecrets(edited) &&
    passagesOf(text).every((passage) => kept.has(passage))
  )
    return woven;
  // Nothing that follows the top of a page can change how it is read.
  return [...passagesOf(closed(text)), edited].join('\n\n');
}

/** A comment that a reader leaves open becomes plain text, or it would pair with the opening mark of the GM's next secret. */
export function withCommentsClosed(text: string): string {
  const last = secretsOf(text).at(-1);
  if (!last || last.isClosed) return text;
  return text.slice(0, last.start) + text.slice(last.start).replaceAll(/%(?=%)|<(?=!--)/g, '$&\\');
}

/** The whole page after a reader has turned `base` into `edited`. It keeps all that they could not see. */
export function afterReadersEdit(text: string, knows: Knows, edited: string, base?: string): string {
  const open = withoutSecrets(text);
  const cuts = linkCuts(open, knows);
  const current = withCuts(open, cuts);
  const merged = withCommentsClosed(base === undefined ? edited : mergeEdits(base, current, edited).text);
  return merged === current
    ? text
    : withSecretsBack(text, cuts.length > 0 ? withLinksBack(open, cuts, merged) : merged);
}

/** The same for a GM. If a merge would uncover words that both sides kept secret, the two texts are kept whole instead. */
export function afterGmsEdit(text: string, edited: string, base = text): string {
  if (base === text) return edited;
  const merged = mergeEdits(base, text, edited).text;
  const open = new Set([text, edited].flatMap((one) => wordsOf(withoutSecrets(one))));
  return wordsOf(withoutSecrets(merged)).every((word) => open.has(word))
    ? merged
    : `${closed(text)}\n\n---\n\n${edited}`;
}
