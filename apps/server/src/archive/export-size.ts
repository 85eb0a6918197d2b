import { Transform } from 'node:stream';
import { LIMITS, Refused, attempt, figure, refuse, sum } from '@offcuff/rules';
import { sizeOf, type StoredRecord } from '@offcuff/table';
import type { Store } from '../store/store';

/** What a line of texts.jsonl holds besides its text. */
const TEXT_LINE_BYTES = 52;
/** The manifest, the records, the log, the seals and the texts. */
const OTHER_FILES = 5;

interface Contents {
  records: readonly StoredRecord[];
  textIds: readonly string[];
  assetIds: readonly string[];
}

function tooLarge(most: string): never {
  refuse(
    `This table is too large to export, since an archive holds at most ${most}. To keep it or move it, ask the host for a backup.`,
    'limit',
  );
}

function requireWithin(bytes: number, megabytes: number, what: string): void {
  if (bytes > megabytes * 1e6) tooLarge(`${figure(megabytes)} MB ${what}`);
}

/** Refuses, before anything is sent, a table whose stored sizes show that no import would take its archive. */
export async function requireImportable(
  store: Store,
  tableId: string,
  { records, textIds, assetIds }: Contents,
): Promise<void> {
  const { archive } = LIMITS;
  if (assetIds.length + OTHER_FILES > archive.files) tooLarge(`${figure(archive.files)} files`);
  const recordBytes = sum(records.map((record) => sizeOf(record) + 1));
  requireWithin(recordBytes, archive.records.megabytes, 'of scenes, sheets and notes');
  const { texts, packedTexts, assets } = await store.fileSizes(tableId, textIds, assetIds);
  const textBytes = texts + textIds.length * TEXT_LINE_BYTES;
  requireWithin(textBytes, archive.texts.megabytes, 'of pages and their earlier versions');
  requireWithin(packedTexts + assets, archive.megabytes, 'in all');
}

/** Passes a file's lines on, and fails once they are more than an import would take. Only writing them tells for sure. */
export async function* atMost(megabytes: number, lines: AsyncIterable<string>): AsyncGenerator<string> {
  let bytes = 0;
  for await (const some of lines) {
    requireWithin((bytes += Buffer.byteLength(some)), megabytes, 'in one file');
    yield some;
  }
}

/** The same for the whole zip. */
export function zipLimit(): Transform {
  let bytes = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done): void {
      bytes += chunk.length;
      const { refusal } = attempt(() => requireWithin(bytes, LIMITS.archive.megabytes, 'in all'));
      done(refusal && new Refused(refusal), chunk);
    },
  });
}
