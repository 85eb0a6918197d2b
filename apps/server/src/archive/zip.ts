import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import { LIMITS, Refused, figure, refuse } from '@offcuff/rules';
import { getFileNameLowLevel, openPromise, validateFileName, type Entry, type ZipFile } from 'yauzl';
import { headOf } from '../images/format';
import { MANIFEST, damaged, foreign, oversized } from './layout';

const STORED = 0;
const DEFLATED = 8;
const NAME_IS_UTF8 = 0x800;
export const LONGEST_PATH = 1_000;
/** What macOS adds beside each file when it zips a folder. */
const RESOURCE_FORK = /(^|\/)(__macosx\/|\._)/i;

/** Throws a disk error again, as the server's fault. Any other error from unzipping means a damaged archive. */
function blame(error: unknown, why: string): never {
  if (error instanceof Refused || (error instanceof Error && 'syscall' in error)) throw error;
  return damaged(why);
}

/** The caller must close it. */
export function openZip(file: string): Promise<ZipFile> {
  return openPromise(file, { autoClose: false, decodeStrings: false }).catch((error: unknown) =>
    blame(error, 'It is cut short. Download or copy it again.'),
  );
}

function pathOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes names in UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? NAME_IS_UTF8 : 0);
  const path = getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  if (validateFileName(path) !== null)
    damaged(`It has a path that leads outside it: ${path.slice(0, LIMITS.name)}`);
  return path.replace(/^\.\//, '');
}

/** Each file with its path, without the folders and resource forks. */
export async function* filesIn(zip: ZipFile): AsyncGenerator<[path: string, entry: Entry]> {
  try {
    for await (const entry of zip.eachEntry()) {
      const path = pathOf(entry);
      if (path.endsWith('/') || RESOURCE_FORK.test(path)) continue;
      // Each can be 64 KB, and none is needed again.
      const bulk = { extraFields: [], extraFieldRaw: null, fileNameRaw: null, fileCommentRaw: null };
      yield [path, Object.assign(entry, bulk, { fileName: '', fileComment: '', comment: '' })];
    }
  } catch (error) {
    blame(error, 'Its list of files cannot be read.');
  }
}

/** It fails as soon as a file proves larger than it says, so its stated size can be trusted. */
export async function* unpacked(zip: ZipFile, entry: Entry, path: string): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) refuse('That archive has a password. Zip it again without one.', 'invalid');
  if (![STORED, DEFLATED].includes(entry.compressionMethod))
    refuse(
      'That archive is compressed in a way that Offcuff cannot read. Zip it again with Deflate.',
      'invalid',
    );
  let checksum = 0;
  try {
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    blame(error, `${path} cannot be unpacked, or is not the size that it claims.`);
  }
  if (checksum !== entry.crc32) damaged(`${path} does not match its checksum.`);
}

async function listFiles(zip: ZipFile): Promise<Map<string, Entry>> {
  const { files: most } = LIMITS.archive;
  if (zip.entryCount > most) oversized(`It can hold at most ${figure(most)} files.`);
  const files = new Map<string, Entry>();
  for await (const [name, entry] of filesIn(zip)) {
    const path = name.toLowerCase();
    if (path.length > LONGEST_PATH) continue;
    if (files.has(path)) damaged('Two of its files have the same name.');
    files.set(path, entry);
  }
  return files;
}

/** Unpacked and zipped again, an archive is often inside a folder. */
function rootOf(paths: string[]): string {
  const [manifest, ...others] = paths.filter((path) => `/${path}`.endsWith(`/${MANIFEST}`));
  if (manifest === undefined) foreign(`it is a zip with no ${MANIFEST} in it`);
  if (others.length > 0) foreign('it holds more than one table');
  return manifest.slice(0, -MANIFEST.length);
}

/** An archive's files. Their paths are only ever looked up: nothing is written to disk under them. */
export class Zip {
  private constructor(
    private readonly zip: ZipFile,
    private readonly files: ReadonlyMap<string, Entry>,
  ) {}

  static async open(file: string): Promise<Zip> {
    const head = await headOf(file);
    if (head.length === 0) foreign('the file is empty');
    if (!head.toString('latin1').startsWith('PK')) foreign('it is not a zip file');
    const zip = await openZip(file);
    try {
      const files = await listFiles(zip);
      const root = rootOf([...files.keys()]);
      const inside = [...files].filter(([path]) => path.startsWith(root));
      return new Zip(zip, new Map(inside.map(([path, entry]) => [path.slice(root.length), entry])));
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  paths(): string[] {
    return [...this.files.keys()];
  }

  /** What a file says that it unpacks to. Reading it fails as soon as that proves untrue. */
  sizeOf(path: string): number {
    return this.entry(path).uncompressedSize;
  }

  async *read(path: string, megabytes: number): AsyncGenerator<Buffer> {
    const entry = this.entry(path);
    if (entry.uncompressedSize > megabytes * 1e6)
      oversized(`${path} can be at most ${figure(megabytes)} MB.`);
    yield* unpacked(this.zip, entry, path);
  }

  close(): void {
    this.zip.close();
  }

  private entry(path: string): Entry {
    return this.files.get(path) ?? damaged(`It has no ${path}.`);
  }
}
