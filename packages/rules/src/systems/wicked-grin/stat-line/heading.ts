import { LABEL, PRONOUNS } from './grammar';
import type { Source, Span } from './source';

export interface Heading {
  name: string;
  pronouns: string;
  /** Where the traits begin. */
  end: number;
}

const LEAD = /\s*(?:(?:character +)?name *: *)?/iy;
const DASH = /—|(?<![\p{L}\p{N}\p{M}])-|-(?![\p{L}\p{N}])/gu;
const DIVIDER = /(?::|[-—]+) */y;

/** A colon is preferred to a dash, which may be part of the name, unless it is a label's: "Pell – Pet: Crow (2)". */
function dividerIn(source: Source, start: number, end: number): number {
  const colon = Math.min(source.find(/:/g, start), end);
  const dash = source.find(DASH, start);
  if (dash >= colon) return colon;
  return colon === end || source.match(LABEL, source.skip(DIVIDER, dash)) ? dash : colon;
}

function nameAndPronouns(source: Source, span: Span): Omit<Heading, 'end'> {
  if (span.end > span.start && source.outline[span.end - 1] === ')') {
    const { start, inside } = source.bracketAt(source.outline.lastIndexOf('(', span.end - 1));
    if (source.isQuoted(inside) || PRONOUNS.test(source.plain(inside)))
      return {
        name: source.name(source.trim({ start: span.start, end: start }), 'the name'),
        pronouns: source.words(inside, 'pronouns'),
      };
  }
  return { name: source.name(span, 'the name'), pronouns: '' };
}

/** Nothing, if a rating comes before any colon, dash or line break, as in "Troll (6)". */
export function readHeading(source: Source): Heading | undefined {
  const start = source.skip(LEAD, 0);
  const stop = source.find(/[[\n]/g, start);
  const divider = dividerIn(source, start, stop);
  if (divider === stop && (source.outline[stop] === '[' || source.outline.slice(stop).trim() === ''))
    return undefined;
  return {
    ...nameAndPronouns(source, source.trim({ start, end: divider })),
    end: source.skip(DIVIDER, divider),
  };
}
