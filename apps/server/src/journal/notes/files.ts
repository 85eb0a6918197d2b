import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { LIMITS, figure, refuse } from '@offcuff/rules';
import { NOTE_ENDING, isHiddenFolder, isSystemFile, whyLeftOut, type SkippedFile } from '@offcuff/table';
import type { ZipFile } from 'yauzl';
import { MANIFEST, oversized } from '../../archive/layout';
import { LONGEST_PATH, filesIn, openZip, unpacked } from '../../archive/zip';
import { headOf } from '../../images/format';
import type { Upload } from '../../images/upload';

const { megabytes, files: mostFiles } = LIMITS.notesImport;
/** A zip also lists its folders, and one from a Mac has a twin of each file and folder. */
const ENTRIES_PER_FILE = 4;
const SYMBOLIC_LINK = 0xa;

export interface SentFile {
  /** As it was sent, for the report. */
  file: string;
  /** Without the folder that holds everything. It is only ever looked up: nothing is written to disk under it. */
  path: string;
  bytes: number;
  read(): AsyncIterable<Buffer>;
}

/** The notes and pictures of an upload. */
export interface SentFolder {
  files: SentFile[];
  wrapper: string | undefined;
  skipped: SkippedFile[];
}

function tidyPath(path: string): string {
  return posix.normalize(path.normalize().replaceAll(/\p{Cc}/gu, ''));
}

function wrapperOf(paths: readonly string[]): string | undefined {
  const [first = ''] = paths[0]?.split('/') ?? [];
  return !isHiddenFolder(first) && paths.every((path) => path.startsWith(`${first}/`)) ? first : undefined;
}

async function folderIn(zip: ZipFile): Promise<SentFolder> {
  const tooMany = (): never => oversized(`One import can hold at most ${figure(mostFiles)} files.`);
  if (zip.entryCount > ENTRIES_PER_FILE * mostFiles) tooMany();
  const [paths, files, skipped] = [[] as string[], new Map<string, SentFile>(), new Map<string, string>()];
  let total = 0;
  for await (const [name, entry] of filesIn(zip)) {
    const file = tidyPath(name.slice(0, LONGEST_PATH));
    if (isSystemFile(file)) continue;
    const bytes = entry.uncompressedSize;
    if (paths.push(file) > mostFiles) tooMany();
    if ((total += bytes) > megabytes * 1e6) oversized(`One import can unpack to at most ${megabytes} MB.`);

    const leftOut = whyLeftOut(file);
    if (name.length > LONGEST_PATH)
      skipped.set(file, `Its path is longer than ${figure(LONGEST_PATH)} characters.`);
    else if (leftOut) skipped.set(leftOut.file, leftOut.reason);
    else if (entry.externalFileAttributes >>> 28 === SYMBOLIC_LINK)
      skipped.set(file, 'It is a link to another file.');
    else if (files.has(file)) skipped.set(file, 'An earlier file has the same name, and that one was used.');
    else files.set(file, { file, path: file, bytes, read: () => unpacked(zip, entry, file) });
  }

  if (![...files.keys()].some((file) => NOTE_ENDING.test(file)))
    refuse(
      paths.some((path) => posix.basename(path) === MANIFEST)
        ? 'It holds a whole table, not notes. Import it from the first page.'
        : 'It has no Markdown files in it. Their names end in .md.',
      'invalid',
    );
  const wrapper = wrapperOf(paths);
  const start = wrapper === undefined ? 0 : wrapper.length + 1;
  return {
    files: [...files.values()].map((one) => ({ ...one, path: one.file.slice(start) })),
    wrapper,
    skipped: [...skipped].map(([file, reason]) => ({ file, reason })),
  };
}

/** A Markdown file by itself is treated as a folder that holds only it. */
export async function withSentFolder<Result>(
  { path, name }: Upload,
  use: (folder: SentFolder) => Promise<Result>,
): Promise<Result> {
  if (/^PK(?:\cC\cD|\cE\cF)/.test((await headOf(path)).toString('latin1')) || /\.zip$/i.test(name)) {
    const zip = await openZip(path);
    try {
      return await use(await folderIn(zip));
    } finally {
      zip.close();
    }
  }
  if (!NOTE_ENDING.test(name))
    refuse('Send a Markdown file, whose name ends in .md, or a zip of a folder.', 'invalid');
  const file = posix.basename(tidyPath(name.replaceAll('\\', '/')));
  const only = { file, path: file, bytes: (await stat(path)).size };
  return use({ files: [{ ...only, read: () => createReadStream(path) }], wrapper: undefined, skipped: [] });
}
