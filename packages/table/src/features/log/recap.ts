import { counted, listed, sum, type EntryHeader } from '@offcuff/rules';
import type { TableEntry } from '../index';

export interface RecapLine extends Pick<EntryHeader, 'id' | 'text'> {
  kind: 'said' | 'rolled' | 'happened';
  /** Not everyone at the table saw it. */
  secret: boolean;
}

/** One game session as one reader saw it, without the bookkeeping. */
export interface Recap {
  tableName: string;
  session: number;
  /** Null if nothing was logged. */
  span: { from: number; to: number } | null;
  people: string[];
  rolls: number;
  /** One for each scene that was shown. What happened with no scene showing has no title. */
  chapters: { title: string | null; lines: RecapLine[] }[];
  /** The session had more entries than a recap holds, and its end is missing. */
  cut: boolean;
}

/** Comings and goings are the notes that cannot be undone, apart from those marked as story. */
function isStory(entry: TableEntry): boolean {
  if (entry.struck || entry.kind === 'edit' || entry.kind === 'session') return false;
  if (entry.kind === 'chat') return entry.deletedBy === undefined || entry.rolls !== undefined;
  return entry.kind !== 'note' || entry.story === true || (entry.undo !== undefined && !entry.aside);
}

function lineOf({ id, kind, text, privacy }: EntryHeader): RecapLine {
  const told = kind === 'chat' ? 'said' : kind === 'note' ? 'happened' : 'rolled';
  return { id, text, kind: told, secret: privacy !== undefined };
}

function rollsIn(entry: TableEntry): number {
  if (entry.kind === 'chat') return entry.rolls?.length ?? 0;
  return entry.kind === 'note' || entry.kind === 'scene' ? 0 : 1;
}

/** `opening` is the title of the scene that was already showing. */
export function recapOf(
  heading: Pick<Recap, 'tableName' | 'session' | 'cut'>,
  entries: EntryHeader[],
  opening: string | null = null,
): Recap {
  const story = (entries as TableEntry[]).filter(isStory);
  const chapters: Recap['chapters'] = [];
  for (const entry of story) {
    if (entry.kind === 'scene') chapters.push({ title: entry.title, lines: [] });
    else if (chapters.length === 0) chapters.push({ title: opening, lines: [lineOf(entry)] });
    else chapters.at(-1)?.lines.push(lineOf(entry));
  }
  const [first, last] = [story[0], story.at(-1)];
  return {
    ...heading,
    span: first && last ? { from: first.at, to: last.at } : null,
    people: [...new Set(story.flatMap(({ author }) => author?.name ?? []))],
    rolls: sum(story.map(rollsIn)),
    chapters,
  };
}

export function recapSummary({ span, people, rolls }: Recap): string {
  if (!span) return 'Nothing has happened in this game session yet.';
  return `${people.length > 0 ? `With ${listed(people)}. ` : ''}${counted(rolls, 'roll')}.`;
}

export const RECAP_CUT = 'This game session is too long for a recap. The rest is in the log and its CSV.';

/** Whatever someone typed stays text, on one line. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&');
}

export function recapMarkdown(recap: Recap): string {
  const { tableName, session, span, chapters, cut } = recap;
  const day = span ? `${new Date(span.from).toISOString().slice(0, 10)} (UTC). ` : '';
  const line = ({ text, secret }: RecapLine): string => `- ${plain(text)}${secret ? ' _(in secret)_' : ''}`;
  const blocks = [
    `# ${plain(tableName)}: game session ${session}`,
    day + plain(recapSummary(recap)),
    ...chapters.flatMap(({ title, lines }) => [
      title === null ? '' : `## ${plain(title)}`,
      lines.map(line).join('\n'),
    ]),
    cut ? RECAP_CUT : '',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
