import {
  HEADER_FIELDS,
  beatSchema,
  defineEntry,
  maskMentions,
  type EntryHeader,
  type EntryKind,
} from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import type { Reader, StoredEntry } from './log';

export type Heading = Omit<EntryHeader, 'text'>;
type Forms = Pick<StoredEntry, 'audience' | 'insiders' | 'full' | 'cover'>;

/** The kind of a blind roll's cover, which has no data. */
export const BLIND_ROLL = 'blind-roll';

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
    return { audience, insiders: ['gm'], full, cover: { ...heading, kind: BLIND_ROLL, text } };
  }
  const covered = maskMentions(kind.cover?.(data) ?? data);
  if (dequal(covered, data)) return { audience, insiders: audience, full, cover: null };
  return { audience, insiders: ['gm'], full, cover: { ...heading, text: kind.text(covered), ...covered } };
}

/** What must stay true of an entry: its dice, and by default its words apart from numbers and their plurals. */
export function gistOf(kind: EntryKind, entry: EntryHeader): string {
  const { data } = partsOf(entry);
  return `${diceOf(kind, entry)} ${kind.gist?.(data) ?? entry.text.replaceAll(/\d+(?: \p{L}+)?/gu, '#')}`;
}

export function diceOf(kind: EntryKind, entry: EntryHeader): string {
  return (
    kind
      .throws?.(entry)
      .map(({ draws }) => draws)
      .join(';') ?? ''
  );
}

export function partsOf(entry: EntryHeader): { heading: Heading; data: unknown } {
  const fields = Object.entries(entry).filter(([key]) => key !== 'text');
  return {
    heading: Object.fromEntries(fields.filter(([key]) => HEADER_FIELDS.includes(key))) as Heading,
    data: Object.fromEntries(fields.filter(([key]) => !HEADER_FIELDS.includes(key))),
  };
}

export function isEntry<Data, Kind extends string>(
  { kind }: EntryKind<Data, Kind>,
  entry: EntryHeader,
): entry is EntryHeader<Kind> & Data {
  return entry.kind === kind;
}

const flag = z.literal(true).optional();

/** A plain sentence, which any command can log. `NoteOptions` says what the flags mean. */
export const noteEntry = defineEntry({
  kind: 'note',
  schema: z.object({
    note: z.string(),
    overrule: flag,
    aside: flag,
    story: flag,
    opens: z.string().optional(),
    page: z.string().optional(),
    beats: z.array(beatSchema).optional(),
  }),
  beats: ({ beats = [] }) => beats,
  text: ({ note, overrule }) => (overrule ? `GM’s call: ${note}` : note),
});
