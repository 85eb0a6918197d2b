import type { Viewer } from '@offcuff/rules';
import * as z from 'zod';
import type { StoredEntry } from '../../core/log';
import { seqField, type Lookup, type StoredRecord } from '../../core/record';
import type { Rulebook } from '../../core/rulebook';
import { seatIdField } from '../../core/table';

export const ARCHIVE_FORMAT = 'offcuff-table';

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
  counts: z.object({
    records: z.int(),
    entries: z.int(),
    seals: z.int(),
    images: z.int(),
    sounds: z.int().optional(),
    texts: z.int().optional(),
  }),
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
export type ArchivedEntry = Omit<StoredEntry, 'memo'>;

/** An archive holds no credential, and no record that is kept from its GM. */
export function isArchived(game: Rulebook, record: StoredRecord, gmSeatId: string, records: Lookup): boolean {
  const gm: Viewer = { role: 'gm', seatId: gmSeatId };
  return !game.recordKind(record.type).credential && game.project(record, gm, records) !== null;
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
