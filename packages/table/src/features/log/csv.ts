import { listed, mentionsIn, type EntryHeader } from '@offcuff/rules';
import type { TableEntry } from '../index';

/** The mark tells Excel that the file is UTF-8. */
export const CSV_HEAD = '\uFEFFEntry,Time (UTC),Game session,Kind,By,Text,Total,Seen by,Undone,Character\r\n';

const SEEN_BY = { gm: 'the roller and the GM', blind: 'the GM', whisper: 'those in the whisper' };
/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT =
  /^\s*(?:[=+\-@＝＋－＠]|[\d\s.,:/%$€£()e+-]+$|(?:true|false)\s*$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}{0,6}[ ./-]?\d+$|\d+[ ./-]?\p{L}{2,9}$)|^[\t\r]/iu;

function textCell(text: string): string {
  return `"${NOT_TEXT.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}

function seenByCell({ privacy, seenBy }: EntryHeader): string {
  if (seenBy) return textCell(listed(['the GM', ...seenBy]));
  return privacy ? SEEN_BY[privacy] : '';
}

export function csvRow(header: EntryHeader): string {
  const entry = header as TableEntry;
  const character = entry.kind === 'roll' ? entry.roll.own.who : mentionsIn(entry)[0];
  const cells = [
    // With no letter before it, entry 7.10 would become the number 7.1.
    `e${entry.id}`,
    new Date(entry.at).toISOString().slice(0, 19).replace('T', ' '),
    entry.session,
    entry.kind,
    textCell(entry.author?.name ?? ''),
    textCell(entry.text),
    entry.kind === 'dice' ? entry.total : '',
    seenByCell(entry),
    entry.struck ? 'yes' : '',
    character ? textCell(character.name) : '',
  ];
  return `${cells.join(',')}\r\n`;
}
