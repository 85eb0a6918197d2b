import { listed, mentionsIn, type EntryHeader } from '@offcuff/rules';
import Papa from 'papaparse';
import { isEntry } from '../../core/entry-forms';
import type { Rulebook } from '../../core/rulebook';
import { freeRollEntry } from '../dice/roll';

/** The mark tells Excel that the file is UTF-8. */
export const CSV_HEAD = '\uFEFFEntry,Time (UTC),Game session,Kind,By,Text,Total,Seen by,Undone,Character\r\n';

const SEEN_BY = { gm: 'the roller and the GM', blind: 'the GM', whisper: 'those in the whisper' };
/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const NOT_TEXT =
  /^\s*(?:[=+\-@＝＋－＠]|[\d\s.,:/%$€£()e+-]+$|(?:true|false)\s*$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}{0,6}[ ./-]?\d+$|\d+[ ./-]?\p{L}{2,9}$)|^[\t\r]/iu;

/** The columns that hold what people typed, by their places. */
const TYPED = [4, 5, 7, 9];

function asText(text: string): string {
  return NOT_TEXT.test(text) ? `'${text}` : text;
}

function seenByCell({ privacy, seenBy }: EntryHeader): string | null {
  if (seenBy) return asText(listed(['the GM', ...seenBy]));
  return privacy ? SEEN_BY[privacy] : null;
}

export function csvRow(game: Rulebook, entry: EntryHeader): string {
  const kind = game.entries.get(entry.kind);
  const roller = game.throwsOf(entry).find(({ side }) => side === 'own')?.who;
  const character = roller ?? (kind && mentionsIn(kind.schema, entry)[0]);
  const cells = [
    // With no letter before it, entry 7.10 would become the number 7.1.
    `e${entry.id}`,
    new Date(entry.at).toISOString().slice(0, 19).replace('T', ' '),
    entry.session,
    entry.kind,
    asText(entry.author?.name ?? ''),
    asText(entry.text),
    isEntry(freeRollEntry, entry) ? entry.total : null,
    seenByCell(entry),
    entry.struck ? 'yes' : null,
    character ? asText(character.name) : null,
  ];
  return `${Papa.unparse([cells], { quotes: cells.map((_cell, column) => TYPED.includes(column)) })}\r\n`;
}
