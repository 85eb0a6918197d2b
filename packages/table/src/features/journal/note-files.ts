/* What in a folder counts as notes. The browser leaves out the same files as the server, so that it need not send them. */
import { isPictureName } from './links';

/** An export lists here what its files' names cannot say. */
export const NOTES_LIST = '.offcuff-notes.json';
export const NOTE_ENDING = /\.(?:md|markdown)$/i;

/** Whether an operating system added it, so that nobody would want to hear of it. */
export function isSystemFile(path: string): boolean {
  return /(?:^|\/)(?:__macosx\/|\._|(?:\.ds_store|thumbs\.db|desktop\.ini)$)/i.test(path);
}

export function isHiddenFolder(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Why a file is neither a note nor a picture for one. All the files in a hidden folder give that folder as their name. */
export function whyLeftOut(path: string): SkippedFile | undefined {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  const hidden = folders.findIndex(isHiddenFolder);
  if (hidden >= 0)
    return {
      file: `${folders.slice(0, hidden + 1).join('/')}/`,
      reason: 'A hidden folder or a program’s folder holds no notes.',
    };
  if (name === NOTES_LIST || NOTE_ENDING.test(name) || isPictureName(name)) return undefined;
  return {
    file: path,
    reason: /\.zip$/i.test(name)
      ? 'A zip must be imported by itself.'
      : 'It is neither Markdown nor a picture.',
  };
}

export interface SkippedFile {
  file: string;
  reason: string;
}

export interface ImportedNotes {
  /** How many files are now pages, whether new, updated or unchanged. */
  pages: number;
  pictures: number;
  /** How many of the pages are new. */
  added: number;
  /** The folder and title of each page that changed. */
  updated: string[];
  skipped: SkippedFile[];
}
