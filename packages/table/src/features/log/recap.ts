import { counted, listed, sum, type EntryHeader } from '@offcuff/rules';
import { BLIND_ROLL, isEntry, noteEntry } from '../../core/entry-forms';
import type { Rulebook } from '../../core/rulebook';
import { editEntry } from '../characters/edit-line';
import { chatEntry } from '../chat/say';
import { sceneEntry } from '../scenes/scenes';
import { sessionEntry } from '../sessions/index';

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
  /** Its page in the journal, if it has one that this reader may read. */
  pageId?: string | undefined;
}

/** Comings and goings are the notes that cannot be undone, apart from those marked as story. */
function isStory(entry: EntryHeader): boolean {
  if (entry.struck || isEntry(editEntry, entry) || isEntry(sessionEntry, entry)) return false;
  if (isEntry(chatEntry, entry)) return entry.deletedBy === undefined || entry.rolls !== undefined;
  return !isEntry(noteEntry, entry) || entry.story === true || (entry.undo !== undefined && !entry.aside);
}

function isRoll(game: Rulebook, { kind }: EntryHeader): boolean {
  return kind === BLIND_ROLL || game.entryKind(kind).isRoll === true;
}

function lineOf(game: Rulebook, entry: EntryHeader): RecapLine {
  const { id, text, privacy } = entry;
  const kind = isEntry(chatEntry, entry) ? 'said' : isRoll(game, entry) ? 'rolled' : 'happened';
  return { id, text, kind, secret: privacy !== undefined };
}

function rollsIn(game: Rulebook, entry: EntryHeader): number {
  return isEntry(chatEntry, entry) ? (entry.rolls?.length ?? 0) : Number(isRoll(game, entry));
}

/** `opening` is the title of the scene that was already showing. */
export function recapOf(
  game: Rulebook,
  heading: Pick<Recap, 'tableName' | 'session' | 'cut'>,
  entries: EntryHeader[],
  opening: string | null = null,
): Recap {
  const story = entries.filter(isStory);
  const chapters: Recap['chapters'] = [];
  for (const entry of story) {
    if (isEntry(sceneEntry, entry)) chapters.push({ title: entry.title, lines: [] });
    else if (chapters.length === 0) chapters.push({ title: opening, lines: [lineOf(game, entry)] });
    else chapters.at(-1)?.lines.push(lineOf(game, entry));
  }
  const [first, last] = [story[0], story.at(-1)];
  return {
    ...heading,
    span: first && last ? { from: first.at, to: last.at } : null,
    people: [...new Set(story.flatMap(({ author }) => author?.name ?? []))],
    rolls: sum(story.map((entry) => rollsIn(game, entry))),
    chapters,
  };
}

export function recapSummary({ span, people, rolls }: Recap): string {
  if (!span) return 'Nothing has happened in this game session yet.';
  return `${people.length > 0 ? `With ${listed(people)}. ` : ''}${counted(rolls, 'roll')}.`;
}

export const RECAP_CUT = 'This game session is too long for a recap. The rest is in the log and its CSV.';

/** Whatever someone typed stays text, on one line. */
export function asMarkdown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&');
}

export function recapMarkdown(recap: Recap): string {
  const { tableName, session, span, chapters, cut } = recap;
  const day = span ? `${new Date(span.from).toISOString().slice(0, 10)} (UTC). ` : '';
  const line = ({ text, secret }: RecapLine): string =>
    `- ${asMarkdown(text)}${secret ? ' _(in secret)_' : ''}`;
  const blocks = [
    `# ${asMarkdown(tableName)}: game session ${session}`,
    day + asMarkdown(recapSummary(recap)),
    ...chapters.flatMap(({ title, lines }) => [
      title === null ? '' : `## ${asMarkdown(title)}`,
      lines.map(line).join('\n'),
    ]),
    cut ? RECAP_CUT : '',
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
