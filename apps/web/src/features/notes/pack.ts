import { LIMITS, figure, refuse } from '@offcuff/rules';
import { NOTE_ENDING, isHiddenFolder, isSystemFile, whyLeftOut } from '@offcuff/table';

const { megabytes, files: mostFiles } = LIMITS.notesImport;
const UNREADABLE = 'It could not be read. It may have been moved, or be kept in a cloud.';

/** What was picked or dropped. Only a drop has entries, by which its folders are read. */
export interface Chosen {
  files: File[];
  entries?: FileSystemEntry[];
}

export interface Gathered {
  /** By their paths. */
  files: Map<string, File>;
  /** The reason for each, by its name. */
  skipped: Map<string, string>;
}

/** Finds the notes and pictures in what was chosen, without looking inside hidden folders. */
export async function gather({ files, entries = [] }: Chosen): Promise<Gathered> {
  const found: Gathered = { files: new Map(), skipped: new Map() };
  let bytes = 0;

  function isWanted(path: string): boolean {
    if (isSystemFile(path)) return false;
    const leftOut = whyLeftOut(path);
    if (leftOut) found.skipped.set(leftOut.file, leftOut.reason);
    return !leftOut;
  }

  function keep(path: string, file: File): void {
    if (found.files.has(path))
      found.skipped.set(path, 'An earlier file has the same name, and that one was used.');
    else found.files.set(path, file);
    if (found.files.size > mostFiles || (bytes += file.size) > megabytes * 1e6)
      refuse(
        `One import can hold at most ${megabytes} MB and ${figure(mostFiles)} files. Choose a smaller folder.`,
        'limit',
      );
  }

  async function walk(entry: FileSystemEntry, path: string): Promise<void> {
    const unreadable = (): undefined => void found.skipped.set(path, UNREADABLE);
    if (entry.isFile) {
      if (!isWanted(path)) return;
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      ).catch(unreadable);
      if (file) keep(path, file);
    } else if (isHiddenFolder(entry.name)) isWanted(`${path}/`);
    else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      // A folder gives its entries a hundred at a time.
      const next = (): Promise<FileSystemEntry[] | undefined> =>
        new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject)).catch(
          unreadable,
        );
      for (let some = await next(); some?.length; some = await next())
        for (const inner of some) await walk(inner, `${path}/${inner.name}`);
    }
  }

  if (entries.some(({ isDirectory }) => isDirectory))
    for (const entry of entries) await walk(entry, entry.name);
  else
    for (const file of files) {
      const path = file.webkitRelativePath || file.name;
      if (isWanted(path)) keep(path, file);
    }
  return found;
}

/** Adds to `skipped` each file that cannot be read. `onprogress` gets a share from 0 to 1. */
export async function pack(
  { files, skipped }: Gathered,
  name: string,
  onprogress: (packed: number) => void,
): Promise<File> {
  const { Zip, ZipDeflate, ZipPassThrough } = await import('fflate');
  // Each part becomes a Blob at once, which a browser can keep on disk.
  const parts: Blob[] = [];
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, file] of files) {
    const bytes = await file.arrayBuffer().catch(() => void skipped.set(path, UNREADABLE));
    if (!bytes) continue;
    // Pictures are compressed already.
    const entry = NOTE_ENDING.test(path) ? new ZipDeflate(path) : new ZipPassThrough(path);
    zip.add(entry);
    entry.push(new Uint8Array(bytes), true);
    onprogress(parts.push(new Blob(chunks)) / files.size);
    chunks = [];
  }
  zip.end();
  return new File([...parts, ...chunks], name);
}
