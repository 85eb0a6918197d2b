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

/** Where each secret passage belongs in an edited text. One that has no place there has lost the line that it was about. */
function placedSecrets(text: string, edited: string): { passage: string; place: number | undefined }[] {
  const open = withoutSecrets(text);
  const follow = placesInLinesAfter(open, edited);
  const withinLine = (old: number, passage: string): number | undefined => {
    const place = follow(old);
    if (place === undefined || /\s$/.test(passage)) return place;
    // Spaces just before a passage are cut with it, so it goes ahead of any that the reader typed.
    const wordEnd = edited.slice(0, place).trimEnd().length;
    return edited.slice(wordEnd, place).includes('\n') ? place : wordEnd;
  };
  const underLine = (old: number): number | undefined => {
    const lineEnd = open.slice(0, old).trimEnd().length;
    if (lineEnd === 0) return 0;
    const gap = open.slice(lineEnd, old).replace(/^[^\n]+/, '');
    const found = edited.indexOf(gap, follow(lineEnd) ?? edited.length);
    return found < 0 ? undefined : found + gap.length;
  };
  let shortened = 0;
  return secretsOf(text).map(({ start, end, isClosed }) => {
    const [old, passage] = [start - shortened, text.slice(start, end)];
    shortened += end - start;
    const isBelowText = old > open.length || (old === open.length && (!isClosed || start === 0));
    if (isBelowText) return { passage, place: undefined };
    return { passage, place: passage.endsWith('\n') ? underLine(old) : withinLine(old, passage) };
  });
}

/** Puts a page's secret passages into a new open text, each with its line if it can be there and still be secret. */
function withSecretsBack(text: string, edited: string): string {
  const secrets = placedSecrets(text, edited);
  if (secrets.length === 0) return edited;
  const wanted = secrets
    .flatMap((secret) =>
      secret.place === undefined
        ? []
        : { start: secret.place, end: secret.place, shown: secret.passage, secret },
    )
    .sort((one, other) => one.start - other.start);
  const weave = (placed: typeof wanted): string => {
    const inText = new Set(placed.map(({ secret }) => secret));
    const atTheEnd = secrets.filter((secret) => !inText.has(secret)).map(({ passage }) => passage.trim());
    return [withCuts(edited, placed), ...atTheEnd].join('\n\n');
  };
  const isSound = (woven: string): boolean => {
    const kept = new Set(passagesOf(woven));
    return (
      withoutSecrets(woven) === withoutSecrets(edited) &&
      passagesOf(text).every((passage) => kept.has(passage))
    );
  };

  const woven = weave(wanted);
  if (isSound(woven)) return woven;
  // A passage can take in what a reader typed beside it, as a callout does the next line. Those go to the end.
  const found = new Set(secretsOf(woven).map(({ start, end }) => woven.slice(start, end)));
  const again = weave(wanted.filter(({ shown }) => found.has(shown)));
  // Nothing that follows the top of a page can change how it is read.
  return isSound(again) ? again : [...passagesOf(closed(text)), edited].join('\n\n');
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
