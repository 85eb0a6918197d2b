import { LIMITS, explain, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { StoredEntry } from '../../core/log/entry';
import { savedRollsId, type StoredRecord } from '../../core/table';

export const ARCHIVE_FORMAT = 'offcuff-table';
/** Raise it when an older Offcuff would misread an archive, and go on reading the versions before. */
export const ARCHIVE_VERSION = 1;

/** The names of groups of readers, and what stands for a seat in a spectator's token. */
const RESERVED = ['all', 'chat', 'stage', 'seated', 'gm', 'watch', 'spectator'];

export const seatIdField = z
  .string()
  .regex(/^\w{1,40}$/)
  .refine((id) => !RESERVED.includes(id), 'No seat can have that id');
export const seqField = z.int().min(1).max(LIMITS.archive.commits);

export const manifestSchema = z.object({
  format: z.literal(ARCHIVE_FORMAT),
  version: z.int().min(1),
  /** The version of Offcuff. */
  madeBy: z.string().max(100),
  exportedAt: z.iso.datetime(),
  system: z.string().max(100),
  /** The GM who exported it, whose seat the importer takes. */
  seatId: seatIdField,
  /** The last commit that it holds. */
  seq: seqField,
  counts: z.object({ records: z.int(), entries: z.int(), seals: z.int(), images: z.int() }),
});

/** A commit published the hash of a seat's next dice secret. With a null hash, the seat was removed. */
export const sealSchema = z.object({
  seq: seqField,
  seatId: seatIdField,
  hash: z
    .string()
    .regex(/^([0-9a-f]{64})?$/)
    .nullable(),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type Seal = z.infer<typeof sealSchema>;
export type ArchivedRecord = Exclude<StoredRecord, { type: 'keys' | 'invites' | 'dice' }>;
export type ArchivedEntry = Omit<StoredEntry, 'memo'>;

/** An allow-list, like `project`: an archive holds no credential, and nothing that is kept from its GM. */
export function isArchived(record: StoredRecord, gmSeatId: string): record is ArchivedRecord {
  switch (record.type) {
    case 'keys':
    case 'invites':
    case 'dice':
      return false;
    case 'saved-rolls':
      return record.id === savedRollsId(gmSeatId);
    case 'table':
    case 'seat':
    case 'board':
    case 'character':
    case 'prompt':
    case 'random-table':
    case 'safety':
    case 'next-game':
    case 'scene':
    case 'card':
    case 'map':
    case 'scenery':
    case 'token':
    case 'fog':
    case 'drawing':
      return true;
  }
}

/** A memo holds whole records as they were, so it stays behind. */
export function archivedEntry({
  seq,
  n,
  characterId,
  audience,
  insiders,
  full,
  cover,
}: StoredEntry): ArchivedEntry {
  return { seq, n, characterId, audience, insiders, full, cover };
}

/** Like `read`, but always names the field, since nobody has just typed it. */
export function readPart<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(input);
  if (success) return data;
  const path = error.issues[0]?.path.join('.');
  const words = explain(error);
  return refuse(!path || words.startsWith('Check') ? words : `Check “${path}”. ${words}`, 'invalid');
}

/** Game code trusts what it stored itself, so on anything else it may throw. */
export function tryOut(what: string, work: () => unknown): void {
  try {
    work();
  } catch {
    refuse(`${what} is not in the shape that its game gives it.`, 'invalid');
  }
}
