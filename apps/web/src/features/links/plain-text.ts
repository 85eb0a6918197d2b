import { linksIn, wordsOfLink } from '@offcuff/table';
import { TABLE_LINK } from '../../ui/markdown-tokens';

/** Some text in pieces, of which every second one is a link. */
export function splitAtLinks(text: string): string[] {
  return text.split(new RegExp(`(${TABLE_LINK.source.slice(1)})`));
}

/** For where no link can be drawn. */
export function withoutLinks(text: string): string {
  return splitAtLinks(text)
    .map((piece, index) => (index % 2 === 1 ? linksIn(piece).map(wordsOfLink).join('') : piece))
    .join('');
}
