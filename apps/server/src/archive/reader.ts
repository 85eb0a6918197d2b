import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { LIMITS, attempt, figure, listed, refuse } from '@offcuff/rules';
import {
  ARCHIVE_FORMAT,
  NEWEST_ARCHIVE_VERSION,
  RecordReader,
  manifestSchema,
  readEntry,
  readStored,
  requireStorable,
  sealSchema,
  textIdOf,
  type Manifest,
  type Position,
  type Rulebook,
  type Seal,
  type StoredEntry,
  type StoredRecord,
  type StoredText,
} from '@offcuff/table';
import * as z from 'zod';
import { systemChance } from '../chance';
import { LineTooLong, linesOf } from '../lines';
import type { AssetBytes, NewAsset } from '../store/store';
import { checkedImage } from './image';
import {
  LOG,
  MANIFEST,
  RECORDS,
  SEALS,
  TEXTS,
  imageIdOf,
  imagePath,
  damaged,
  foreign,
  oversized,
  soundIdOf,
  within,
} from './layout';
import { withCheckedSound } from './sound';
import { Zip } from './zip';

/** All that is asked of a manifest before its version is known. */
const labelSchema = z.object({ format: z.literal(ARCHIVE_FORMAT), version: z.number().catch(0) });
const textSchema = z.object({ id: z.string(), text: z.string().max(2 * LIMITS.journal.characters) });
/** A commit publishes the hash of one dice secret, except that an import publishes one for every seat. */
const MOST_SEALS = LIMITS.players + 1;
const TEXT_BATCH_BYTES = 250_000;
/** Shares of Node's heap. They are well apart, so that an import near the limit does not collect after every record. */
const HEAP = { collectAt: 2 / 3, refuseAt: 1 / 2 };

/** What an archive holds of one commit. */
export interface ArchivedCommit {
  seq: number;
  entries: StoredEntry[];
  seals: Seal[];
  /** The size of its entries' lines. */
  bytes: number;
}

/** Nothing for a blank line. Trimming also takes off what Windows adds: a byte order mark and carriage returns. */
function parse(bytes: Buffer): unknown {
  if (!isUtf8(bytes)) refuse('It is not UTF-8 text.', 'invalid');
  const text = bytes.toString().trim();
  if (text === '') return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    refuse('It is not JSON.', 'invalid');
  }
  const { refusal } = attempt(() => {
    requireStorable(value);
  });
  return refusal
    ? refuse('It is nested too deeply, or holds a character that cannot be saved.', 'invalid')
    : value;
}

function shareOfHeapUsed(): number {
  const { used_heap_size: used, heap_size_limit: limit } = getHeapStatistics();
  return used / limit;
}

/** Records are held in memory, here and whenever their table is in use. Running out would stop every other table. */
function requireMemory(): void {
  if (shareOfHeapUsed() < HEAP.collectAt) return;
  // It may be garbage, such as the records of an import that was refused.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  if (shareOfHeapUsed() > HEAP.refuseAt)
    refuse('There is too little memory to hold this table. Ask the host to give Offcuff more.', 'limit');
}

async function readManifest(zip: Zip): Promise<Manifest> {
  const bytes = await buffer(zip.read(MANIFEST, 1));
  const json = within(MANIFEST, () => parse(bytes));
  const { version } = labelSchema.safeParse(json).data ?? foreign(`its ${MANIFEST} describes something else`);
  if (version > NEWEST_ARCHIVE_VERSION) {
    refuse(
      `That archive was made by a newer Offcuff: it is version ${version}, and this one reads up to ${NEWEST_ARCHIVE_VERSION}. Upgrade Offcuff to open it.`,
      'invalid',
    );
  }
  return within(MANIFEST, () => readStored(manifestSchema, json));
}

/** An exported table, read a little at a time. Nothing comes out of it unchecked. */
export class ArchiveReader {
  private constructor(
    private readonly zip: Zip,
    readonly manifest: Manifest,
    readonly game: Rulebook,
  ) {}

  static async use<Result>(
    file: string,
    games: ReadonlyMap<string, Rulebook>,
    use: (archive: ArchiveReader) => Promise<Result>,
  ): Promise<Result> {
    const zip = await Zip.open(file);
    try {
      const manifest = await readManifest(zip);
      const game =
        games.get(manifest.system) ??
        refuse(
          `That archive is for the game “${manifest.system}”. This Offcuff runs ${listed([...games.keys()])}.`,
          'invalid',
        );
      return await use(new ArchiveReader(zip, manifest, game));
    } finally {
      zip.close();
    }
  }

  async records(): Promise<StoredRecord[]> {
    const reader = new RecordReader(this.game, this.manifest);
    const lines = this.lines(RECORDS, 'records', LIMITS.archive.records, (json) => {
      requireMemory();
      reader.add(json);
    });
    while (!(await lines.next()).done);
    return within(RECORDS, () => reader.finish());
  }

  /** The log and the seals together, in the order that they happened. */
  async *past(): AsyncGenerator<ArchivedCommit> {
    const [entries, seals] = [this.entries(), this.seals()];
    try {
      let [entry, seal] = [(await entries.next()).value, (await seals.next()).value];
      while (entry ?? seal) {
        const seq = Math.min(entry?.value.seq ?? Infinity, seal?.value.seq ?? Infinity);
        const step: ArchivedCommit = { seq, entries: [], seals: [], bytes: 0 };
        for (; seal?.value.seq === seq; seal = (await seals.next()).value) {
          if (step.seals.push(seal.value) > MOST_SEALS)
            damaged(`In ${SEALS}: One commit has too many seals.`);
        }
        for (; entry?.value.seq === seq; entry = (await entries.next()).value) {
          step.entries.push(entry.value);
          step.bytes += entry.bytes;
          if (step.bytes > LIMITS.archive.records.lineMegabytes * 1e6)
            oversized(`In ${LOG}: One commit has too many entries.`);
        }
        yield step;
      }
    } finally {
      await Promise.all([entries.return(undefined), seals.return(undefined)]);
    }
  }

  /** The texts that are `wanted`, in batches. It refuses if any of them is missing. */
  async *texts(wanted: ReadonlySet<string>): AsyncGenerator<StoredText[]> {
    if (wanted.size === 0) return;
    const missing = new Set(wanted);
    const lines = this.lines(TEXTS, 'texts', LIMITS.archive.texts, (json) => {
      const stored = readStored(textSchema, json);
      return textIdOf(stored.text, systemChance.hash) === stored.id
        ? stored
        : refuse('Its text does not match its id.', 'invalid');
    });
    let [batch, size] = [[] as StoredText[], 0];
    for await (const { value, bytes } of lines) {
      if (missing.delete(value.id)) batch.push(value);
      if ((size += bytes) < TEXT_BATCH_BYTES) continue;
      yield batch;
      [batch, size] = [[], 0];
    }
    if (missing.size > 0) damaged(`${TEXTS} lacks the text of a page.`);
    yield batch;
  }

  /** Gives each image and sound to `use`, one at a time, or only those that are `wanted`. */
  async assets(
    use: (asset: NewAsset<AssetBytes>) => Promise<void>,
    wanted?: ReadonlySet<string>,
  ): Promise<void> {
    const ids = this.zip.paths().flatMap((path) => imageIdOf(path) ?? []);
    this.requireCount('images', ids.length);
    const sounds = this.zip.paths().filter((path) => soundIdOf(path) !== undefined);
    this.requireCount('sounds', sounds.length);
    const bytes = [...ids.map(imagePath), ...sounds].reduce(
      (total, path) => total + this.zip.sizeOf(path),
      0,
    );
    if (bytes > LIMITS.imageGigabytes * 1e9)
      oversized(`A table can hold ${LIMITS.imageGigabytes} GB of images and sounds.`);
    const isWanted = (id = ''): boolean => wanted?.has(id) ?? true;
    for (const id of ids.filter((one) => isWanted(one)))
      await use(
        await checkedImage(id, await buffer(this.zip.read(imagePath(id), LIMITS.archive.imageMegabytes))),
      );
    for (const path of sounds.filter((one) => isWanted(soundIdOf(one))))
      await withCheckedSound(this.zip, path, use);
  }

  private entries(): Lines<StoredEntry> {
    let last: Position = { seq: 0, n: 0 };
    return this.lines(LOG, 'entries', LIMITS.archive.log, (json) => {
      const entry = readEntry(this.game, json);
      this.requireOrder(entry.seq, entry.seq - last.seq || entry.n - last.n - 1);
      last = entry;
      return entry;
    });
  }

  private seals(): Lines<Seal> {
    let last = 0;
    return this.lines(SEALS, 'seals', LIMITS.archive.log, (json) => {
      const seal = readStored(sealSchema, json);
      this.requireOrder(seal.seq, seal.seq - last);
      last = seal.seq;
      return seal;
    });
  }

  private requireOrder(seq: number, advance: number): void {
    if (advance < 0) refuse('It is out of order, or there twice.', 'invalid');
    if (seq > this.manifest.seq) refuse('It is later than the archive.', 'invalid');
  }

  private requireCount(what: keyof Manifest['counts'], found: number): void {
    const due = this.manifest.counts[what] ?? 0;
    if (found !== due)
      damaged(`The count of its ${what} is ${figure(found)}, where ${MANIFEST} says ${figure(due)}.`);
  }

  private async *lines<Value>(
    path: string,
    what: keyof Manifest['counts'],
    { megabytes, lineMegabytes }: { megabytes: number; lineMegabytes: number },
    check: (json: unknown) => Value,
  ): Lines<Value> {
    let [number, found] = [0, 0];
    try {
      for await (const line of linesOf(this.zip.read(path, megabytes), lineMegabytes * 1e6)) {
        const place = `${path}, line ${++number}`;
        const json = within(place, () => parse(line));
        if (json !== undefined) {
          found++;
          yield { value: within(place, () => check(json)), bytes: line.length };
        } else if (number > 2 * found + LIMITS.listItems) damaged(`${path} is mostly blank lines.`);
      }
    } catch (error) {
      if (!(error instanceof LineTooLong)) throw error;
      oversized(`In ${path}, line ${number + 1}: A line can be at most ${lineMegabytes} MB.`);
    }
    this.requireCount(what, found);
  }
}

type Lines<Value> = AsyncGenerator<{ value: Value; bytes: number }, undefined>;
