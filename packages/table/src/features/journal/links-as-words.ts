import type { Recap } from '../log/recap';
import { wordsOfLink } from './link-targets';
import { linksIn } from './links';

/** For what was said in chat, where it is read away from the table and no `[[link]]` can be followed. */
export function withLinkWords(said: string): string {
  return said.replaceAll(/\[\[[^[\]\n]+\]\]/g, (typed) => linksIn(typed).map(wordsOfLink).join('') || typed);
}

export function recapWithLinkWords(recap: Recap): Recap {
  const chapters = recap.chapters.map(({ title, lines }) => ({
    title,
    lines: lines.map((line) => (line.kind === 'said' ? { ...line, text: withLinkWords(line.text) } : line)),
  }));
  return { ...recap, chapters };
}
