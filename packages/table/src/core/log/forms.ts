import { maskMentions, type EntryHeader, type EntryKind } from '@offcuff/rules';
import { dequal } from 'dequal';
import type { Reader, StoredEntry } from './entry';

export type Heading = Omit<EntryHeader, 'text'>;
type Forms = Pick<StoredEntry, 'audience' | 'insiders' | 'full' | 'cover'>;

const HEADING_KEYS: readonly string[] = [
  'id',
  'seq',
  'kind',
  'at',
  'session',
  'author',
  'privacy',
  'seenBy',
  'proof',
  'undo',
  'struck',
  'revealed',
] satisfies (keyof Heading)[];

/** An entry's secret and public forms, always written together. */
export function formsOf<Data>(
  kind: EntryKind<Data>,
  heading: Heading,
  data: Data,
  audience: Reader[],
): Forms {
  const full = Object.assign({}, heading, { text: kind.text(data) }, data);
  if (heading.privacy === 'blind') {
    const text = `${heading.author?.name ?? 'Someone'} made a roll that only the GM can see.`;
    return { audience, insiders: ['gm'], full, cover: { ...heading, kind: 'blind-roll', text } };
  }
  const covered = maskMentions(kind.cover?.(data) ?? data);
  if (dequal(covered, data)) return { audience, insiders: audience, full, cover: null };
  return { audience, insiders: ['gm'], full, cover: { ...heading, text: kind.text(covered), ...covered } };
}

/** A number takes the word after it along, since that may be a plural. */
export function gistOf(kind: EntryKind, entry: EntryHeader): string {
  return kind.gist?.(partsOf(entry).data) ?? entry.text.replaceAll(/\d+(?: \p{L}+)?/gu, '#');
}

export function partsOf(entry: EntryHeader): { heading: Heading; data: unknown } {
  const fields = Object.entries(entry).filter(([key]) => key !== 'text');
  return {
    heading: Object.fromEntries(fields.filter(([key]) => HEADING_KEYS.includes(key))) as Heading,
    data: Object.fromEntries(fields.filter(([key]) => !HEADING_KEYS.includes(key))),
  };
}
