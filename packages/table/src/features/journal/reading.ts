import { secretsOf, withCuts, withoutSecrets, type Cut } from '../../core/secret-passages';
import { isPicture, linksIn } from './links';
import { mergeEdits, wordsOf } from './merge';
import { placesAfter, placesInLinesAfter } from './places';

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

/** Puts a page's secret passages into a new open text, each as near its old place as it can be and still be secret. */
function withSecretsBack(text: string, edited: string): string {
  const cuts = secretsOf(text);
  if (cuts.length === 0) return edited;
  const open = withoutSecrets(text);
  const [places, placeInLine] = [placesAfter(open, edited), placesInLinesAfter(open, edited)];
  const placeOf = (old: number, passage: string): number | undefined => {
    const boundary = /\n{1,2}$/.exec(passage)?.[0];
    if (boundary === undefined) return placeInLine(old);
    // A passage with lines of its own must start a line, or a paragraph, again.
    const found = edited.slice(0, places.of(old)).lastIndexOf(boundary);
    return found < 0 ? 0 : found + boundary.length;
  };
  const back: Cut[] = [];
  const atTheEnd: string[] = [];
  let shortened = 0;
  for (const { start, end, isClosed } of cuts) {
    const [old, passage] = [start - shortened, text.slice(start, end)];
    shortened += end - start;
    const isInText = old < open.length || (old === open.length && isClosed && start > 0);
    // Left where its line was, a passage would seem to be about the line that takes its place.
    const place = isInText ? placeOf(old, passage) : undefined;
    if (place === undefined) atTheEnd.push(passage.trim());
    else back.push({ start: place, end: place, shown: passage });
  }
  back.sort((one, other) => one.start - other.start);
  const woven = [withCuts(edited, back), ...atTheEnd].join('\n\n');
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
