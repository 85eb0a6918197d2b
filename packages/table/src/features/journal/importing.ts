import { LIMITS, counted, groupBy, refuse, type Actor } from '@offcuff/rules';
import type { Decision } from '../../core/commit';
import type { Context } from '../../core/play';
import { recordsOf, type TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { pathOfPage } from './links';
import type { ImportedNotes, SkippedFile } from './note-files';
import { pageRecord, type Page } from './page';
import {
  blankPage,
  putPage,
  requireRoomForPages,
  tidyFolder,
  type Attachment,
  type TextFacts,
} from './saving';

/** A Markdown file that has been read. */
export interface Note extends Pick<Page, 'title' | 'folder'> {
  /** Its path as it was sent. */
  file: string;
  facts: TextFacts;
  pictures: Attachment[];
  /** For a file from an export: its page, and the text that was written to it. */
  exported?: { pageId: string; textId: string } | undefined;
}

export interface NoteFolder {
  notes: Note[];
  /** The one folder that held them all, which is no part of their own folders. */
  wrapper: string | undefined;
}

interface Placed extends Note {
  /** The page that it updates. */
  page: Page | undefined;
}

/** A page's `source` holds where its file went, and the text that the file had. */
function fileOf({ source }: Page): { textId: string; path: string } | undefined {
  const [, textId, path] = /^file ([\da-f]{32}) (.+)$/s.exec(source ?? '') ?? [];
  return textId && path ? { textId, path } : undefined;
}

function lastStep(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function sameness(path: string): string {
  return path.normalize().toLowerCase();
}

/** Pairs each note with a page, trying the surest way first. No page is taken twice. */
function paired({ notes, wrapper }: NoteFolder, pages: readonly Page[]): Placed[] {
  const gms = pages.filter(({ ownerId }) => ownerId === null);
  const [kept, imported] = [gms.filter(({ deleted }) => !deleted), gms.filter(fileOf)];
  const sourceOf = (page: Page): string => fileOf(page)?.path ?? '';
  const placed = notes.map((note): Placed => ({ ...note, page: undefined }));
  const taken = new Set<Page>();

  function pair(
    among: readonly Page[],
    keyOfPage: (page: Page) => string,
    keyOfNote: (note: Note) => string,
    choose = (alike: Page[], _note: Note): Page | undefined => alike.shift(),
  ): void {
    const free = groupBy(
      among.filter((page) => !taken.has(page)),
      keyOfPage,
    );
    for (const note of placed.filter(({ page }) => !page)) {
      const page = choose(free.get(keyOfNote(note)) ?? [], note);
      if (!page || taken.has(page)) continue;
      note.page = page;
      taken.add(page);
    }
  }

  const notePath = (note: Note): string => sameness(pathOfPage(note));
  pair(
    pages,
    ({ id }) => id,
    ({ exported }) => exported?.pageId ?? '',
  );
  pair(
    imported.filter(({ deleted }) => !deleted),
    sourceOf,
    pathOfPage,
  );
  pair(kept, (page) => sameness(pathOfPage(page)), notePath);
  pair(imported, sourceOf, pathOfPage);
  // A file that is dropped by itself does not say which folder it is from.
  if (wrapper === undefined && notes.every(({ folder }) => folder === ''))
    pair(
      imported,
      (page) => lastStep(sourceOf(page)),
      ({ title }) => title,
      (alike, { facts }) =>
        alike.length === 1 ? alike[0] : alike.find((page) => fileOf(page)?.textId === facts.textId),
    );
  return placed;
}

/** Two adventures may each have an `Intro.md`. A folder is a new one if few of its files have been here, and none as it is. */
function isNamesake(notes: readonly Note[], pages: readonly Page[]): boolean {
  const earlier = new Map(
    pages.flatMap((page) => fileOf(page) ?? []).map(({ path, textId }) => [path, textId]),
  );
  const shared = notes.filter((note) => earlier.has(pathOfPage(note)));
  return (
    shared.length > 0 &&
    shared.length <= Math.min(notes.length, earlier.size) / 2 &&
    shared.every((note) => !note.exported && earlier.get(pathOfPage(note)) !== note.facts.textId)
  );
}

/** A folder that was imported as part of a larger one goes back to its place there, if more of its pages are there. */
function inItsPlace({ notes, wrapper }: NoteFolder, pages: readonly Page[]): NoteFolder {
  const wanted = new Set(notes.map(pathOfPage));
  const known = new Set(
    pages.flatMap((page) => (page.ownerId === null ? [pathOfPage(page), fileOf(page)?.path ?? ''] : [])),
  );
  const votes = new Map([['', [...wanted].filter((path) => known.has(path)).length]]);
  for (const path of wrapper === undefined ? [] : known) {
    const at = `/${path}`.lastIndexOf(`/${wrapper ?? ''}/`);
    const folder = path.slice(0, at + (wrapper ?? '').length);
    if (at >= 0 && wanted.has(path.slice(folder.length + 1))) votes.set(folder, (votes.get(folder) ?? 0) + 1);
  }
  const [likeliest] = [...votes].reduce((best, one) => (one[1] > best[1] ? one : best));
  const place = likeliest || (isNamesake(notes, pages) ? (wrapper ?? '') : '');
  const moved = notes.map((note) => ({ ...note, folder: tidyFolder(`${place}/${note.folder}`) }));
  return { wrapper, notes: moved };
}

export function requireImporter({ role }: Actor): void {
  if (role !== 'gm') refuse('Only the GM can import notes.', 'forbidden');
}

/** Says which page each note updates, and refuses if the others do not fit in the journal. */
export function placeNotes(state: TableState, folder: NoteFolder): Placed[] {
  const records = recordsOf(state);
  const pages = records.all(pageRecord);
  const placed = paired(inItsPlace(folder, pages), pages);
  const count = placed.filter(({ page }) => !page).length;
  if (count > 0) requireRoomForPages({ records }, count);
  return placed;
}

/** One commit for all the notes. Their texts and pictures must have been stored. */
export function importNotes(
  state: TableState,
  game: Rulebook,
  actor: Actor,
  folder: NoteFolder,
  context: Context,
): { decision: Decision; answer: Omit<ImportedNotes, 'pictures'> } {
  requireImporter(actor);
  const play = game.play(state, actor, context);
  const [updated, skipped]: [string[], SkippedFile[]] = [[], []];
  let added = 0;
  for (const note of placeNotes(state, folder)) {
    const { page, facts, pictures, exported } = note;
    if (!page) {
      const source = `file ${facts.textId} ${pathOfPage(note)}`;
      putPage(play, blankPage(play, { ...note, readers: 'gm', source }), facts, pictures);
      added++;
      continue;
    }
    const earlier = fileOf(page);
    const wasExportedAs = exported?.pageId === page.id ? exported.textId : undefined;
    const isChanged = ![earlier?.textId, page.versions.at(-1)?.textId, wasExportedAs].includes(facts.textId);
    if (page.ownerId !== null) {
      if (isChanged)
        skipped.push({
          file: note.file,
          reason: 'It is a player’s own page, which an import never changes.',
        });
      continue;
    }

    // A page that comes back from the bin is like a new one.
    const back: Page = page.deleted ? { ...page, deleted: false, readers: 'gm' } : page;
    const shown = new Map(page.pictures.map(({ name, imageId }) => [name, imageId]));
    const newPictures = pictures.filter(({ name, imageId }) => shown.get(name) !== imageId);
    if (isChanged) {
      const path = earlier?.path ?? pathOfPage(note);
      const source = earlier || page.source === null ? `file ${facts.textId} ${path}` : page.source;
      putPage(play, { ...back, source }, facts, newPictures, true);
    } else if (page.deleted || newPictures.length > 0)
      play.records.put(pageRecord, withPictures(back, facts, newPictures));
    if (page.deleted) added++;
    else if (isChanged || newPictures.length > 0) updated.push(pathOfPage(page));
  }
  if (added + updated.length > 0)
    play.note(`${actor.name} imported ${counted(added + updated.length, 'page')}.`, {
      readers: 'seated',
      only: ({ role }) => role === 'gm',
    });
  play.requireRoom();
  const pages = folder.notes.length - skipped.length;
  return { decision: play.decision(), answer: { pages, added, updated, skipped } };
}

/** Changes a page's pictures and leaves its text, which may since have moved one into a secret passage. */
function withPictures(page: Page, facts: TextFacts, attached: readonly Attachment[]): Page {
  const pictures = new Map(page.pictures.map((one) => [one.name, one]));
  const isAsWritten = page.versions.at(-1)?.textId === facts.textId;
  for (const { name, imageId } of attached) {
    const open = pictures.get(name)?.open ?? (isAsWritten && facts.pictures.open.includes(name));
    pictures.set(name, { name, imageId, open });
  }
  return { ...page, pictures: [...pictures.values()].slice(-LIMITS.journal.pictures) };
}
