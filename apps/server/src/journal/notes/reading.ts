import { isUtf8 } from 'node:buffer';
import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { buffer, json } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { LIMITS, Refused, attempt, figure, nameField, read, refuse, textField } from '@offcuff/rules';
import { encodingOf } from '@offcuff/rules/encoding';
import {
  NOTES_LIST,
  NOTE_ENDING,
  factsOf,
  isPictureName,
  tidyFolder,
  tidyPageText,
  type Chance,
  type Note,
  type SkippedFile,
  type StoredText,
} from '@offcuff/table';
import { PICTURE } from '../../images/decode';
import type { SentFile, SentFolder } from './files';
import { notesListSchema, type ListedNote } from './list';

const { journal } = LIMITS;
/** No encoding takes more than four bytes for a character, or for a byte-order mark. */
const LONGEST_NOTE_BYTES = 4 * (journal.characters + 1);
const LONGEST_LIST_BYTES = 10e6;
const BATCH_CHARACTERS = 250_000;
const MOST_MISSING_PICTURES = 1_000;
const TOO_LONG = `A page can be at most ${figure(journal.characters)} characters.`;
const titleField = nameField('A page’s name');
const pageField = textField('A page', journal.characters);

export interface ReadNote extends Omit<Note, 'pictures'> {
  /** The file for each name that it embeds. */
  embeds: Map<string, SentFile>;
}

/** An upload that has been read and checked whole. What is large waits on disk. */
export interface ReadFolder {
  notes: ReadNote[];
  /** Files of JSON, each with a few `StoredText`s. */
  batches: string[];
  /** Where each picture that a note shows was unpacked to. */
  pictures: Map<SentFile, string>;
  skipped: SkippedFile[];
}

/** Finds a picture as Obsidian does: beside its note, from the top, or else by the end of its path, least deep first. */
function pictureFinder(
  pictures: readonly SentFile[],
): (name: string, notePath: string) => SentFile | undefined {
  const exact = new Map(pictures.map((one) => [one.path, one]));
  const [whole, endings] = [new Map<string, SentFile>(), new Map<string, SentFile>()];
  for (const picture of pictures.toSorted((one, other) => other.path.length - one.path.length)) {
    const steps = picture.file.toLowerCase().split('/');
    whole.set(picture.path.toLowerCase(), picture);
    for (const index of steps.keys()) endings.set(steps.slice(index).join('/'), picture);
  }
  return (name, notePath) => {
    const written = name.normalize().replaceAll('\\', '/');
    const beside = posix.join(posix.dirname(notePath), written);
    const ending = posix
      .normalize(written)
      .replace(/^(?:\.{0,2}\/)+/, '')
      .toLowerCase();
    return (
      exact.get(beside) ??
      whole.get(beside.toLowerCase()) ??
      endings.get(ending) ??
      endings.get(posix.basename(ending))
    );
  };
}

async function textIn(bytes: Buffer): Promise<string | undefined> {
  // Nearly every note is UTF-8, and the detector is too slow to ask about thousands.
  const encoding = isUtf8(bytes) && !bytes.includes(0) ? 'utf-8' : await encodingOf(bytes);
  return encoding && tidyPageText(new TextDecoder(encoding).decode(bytes).replaceAll('\0', ''));
}

async function listIn(file: SentFile | undefined, skipped: SkippedFile[]): Promise<Map<string, ListedNote>> {
  if (!file) return new Map();
  const content =
    file.bytes > LONGEST_LIST_BYTES
      ? undefined
      : await json(file.read()).catch((error: unknown) => {
          if (error instanceof Refused) throw error;
        });
  const { data } = notesListSchema.safeParse(content);
  if (!data)
    skipped.push({ file: file.file, reason: 'It cannot be read, so pages are named after their files.' });
  return new Map(Object.entries(data ?? {}));
}

/** Reads every note and unpacks the pictures that they show, into `workFolder`. Nothing is stored yet. */
export async function readFolder(
  { files, skipped: leftOut }: SentFolder,
  workFolder: string,
  hash: Chance['hash'],
): Promise<ReadFolder> {
  const folder: ReadFolder = { notes: [], batches: [], pictures: new Map(), skipped: [...leftOut] };
  const skip = (file: string, reason: string): void => void folder.skipped.push({ file, reason });
  const noteFiles = files.filter(({ path }) => NOTE_ENDING.test(path));
  const pictureFiles = files.filter(({ path }) => isPictureName(path));
  if (noteFiles.length > journal.pages)
    refuse(
      `It has ${figure(noteFiles.length)} notes, and a journal can hold ${figure(journal.pages)} pages.`,
      'limit',
    );
  const list = await listIn(
    files.find(({ path }) => path === NOTES_LIST),
    folder.skipped,
  );
  const findPicture = pictureFinder(pictureFiles);
  const missing = new Set<string>();

  function embedsOf({ file, path }: SentFile, names: readonly string[]): ReadNote['embeds'] {
    const listed = new Map(list.get(path)?.pictures.map((one) => [one.name, one.path]));
    const embeds: ReadNote['embeds'] = new Map();
    if (names.length > journal.pictures) skip(file, `Only its first ${journal.pictures} pictures are shown.`);
    for (const name of names.slice(0, journal.pictures)) {
      const picture = findPicture(listed.get(name) ?? name, listed.has(name) ? '' : path);
      if (picture) embeds.set(name, picture);
      else if (!missing.has(name) && missing.size < MOST_MISSING_PICTURES) {
        missing.add(name);
        skip(name, 'A page shows this picture, but it is not among the files.');
      }
    }
    return embeds;
  }

  let [batch, characters] = [[] as StoredText[], 0];
  async function writeBatch(): Promise<void> {
    const path = join(workFolder, `texts-${folder.batches.length}`);
    await writeFile(path, JSON.stringify(batch));
    folder.batches.push(path);
    [batch, characters] = [[], 0];
  }

  for (const sent of noteFiles) {
    const { file, path, bytes } = sent;
    const decoded = bytes > LONGEST_NOTE_BYTES ? undefined : await textIn(await buffer(sent.read()));
    const listed = list.get(path);
    const { value, refusal } = attempt(() => ({
      title: listed?.title ?? read(titleField, posix.basename(path).replace(NOTE_ENDING, '')),
      text: read(pageField, decoded ?? refuse(bytes > LONGEST_NOTE_BYTES ? TOO_LONG : 'It is not text.')),
    }));
    if (refusal) {
      skip(file, refusal.message);
      continue;
    }
    const { title, text } = value;
    const facts = factsOf(text, hash);
    folder.notes.push({
      file,
      title,
      folder: listed?.folder ?? tidyFolder(path.slice(0, path.lastIndexOf('/') + 1)),
      facts,
      exported: listed,
      embeds: embedsOf(sent, facts.pictures.all),
    });
    batch.push({ id: facts.textId, text });
    if ((characters += text.length) > BATCH_CHARACTERS) await writeBatch();
  }
  await writeBatch();

  const shown = new Set(folder.notes.flatMap(({ embeds }) => [...embeds.values()]));
  for (const picture of pictureFiles) {
    if (!shown.has(picture)) skip(picture.file, 'No page shows this picture.');
    else if (picture.bytes > PICTURE.megabytes * 1e6)
      skip(picture.file, `A picture can be at most ${PICTURE.megabytes} MB.`);
    else {
      const path = join(workFolder, `picture-${folder.pictures.size}`);
      await pipeline(picture.read(), createWriteStream(path));
      folder.pictures.set(picture, path);
    }
  }
  return folder;
}
