import { LIMITS } from '@offcuff/rules';
import { textEdit } from '../../core/difference';

/** What a command needs besides its texts, with as many pictures as one save is likely to bring. */
const OTHER_BYTES = 50_000;

type EditToSend = { text: string } & (
  { toBase: { at: number; remove: number; insert: string } } | { apart: true }
);

/**
 * The texts of a `page.write`. A full page of Chinese fits in a command once but not twice, so the starting text goes as a
 * difference. If even that is too much, the page was all but replaced: it is overwritten, and what it held stays as a version.
 */
export function editToSend(base: string, text: string): EditToSend {
  const { at, remove, insert } = textEdit(text, base);
  const bytes = new TextEncoder().encode(JSON.stringify(text + insert)).length;
  return bytes + OTHER_BYTES > LIMITS.commandBytes
    ? { text, apart: true }
    : { text, toBase: { at, remove, insert } };
}
