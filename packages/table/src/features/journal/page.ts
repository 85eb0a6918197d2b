import { LIMITS, idField, listField, textField, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import {
  countField,
  defineRecord,
  pick,
  plainIdField,
  storedNameField,
  timeField,
  type Lookup,
} from '../../core/record';
import { isGmSeat, isOpenTo } from '../../core/table';

const { journal } = LIMITS;
const textIdField = z.string().regex(/^[\da-f]{32}$/);

export const readersSchema = z.union(
  [z.enum(['gm', 'table']), listField('readers', idField())],
  'The readers are “gm”, “table” or a list of seats’ ids.',
);

const versionSchema = z.object({
  textId: textIdField,
  /** Names what every reader gets of the text, and so does not change with its secrets. */
  openId: textIdField,
  length: z.int().min(0),
  at: timeField,
  seatId: idField(),
  author: storedNameField,
  /** Its writer was a GM at the time. Without this, their seat's present role decides. */
  byGm: z.boolean().exactOptional(),
  /** Who could read it while it was the newest. Sharing a page does not share its past. */
  readers: readersSchema,
});

const pageSchema = z.object({
  id: plainIdField,
  type: z.literal('page'),
  since: countField,
  title: storedNameField,
  /** Folders are parted by `/`. */
  folder: textField('A folder', journal.folder),
  /** Other names that links can use, from its front matter. */
  aliases: z.array(storedNameField).max(journal.aliases),
  /** Links that were written before it was renamed still find it. Players are not told them, as one may be a secret. */
  formerTitles: z.array(storedNameField).max(journal.aliases),
  /** The player who made it, or null for the GM. */
  ownerId: idField().nullable(),
  /** GMs and its owner can always read it. */
  readers: readersSchema,
  /** Only GMs and its owner can write in it. */
  locked: z.boolean(),
  /** It is in the bin, where only those who could have deleted it see it. */
  deleted: z.boolean(),
  /** What its text embeds, by the name that is written there. Only GMs get those that are not `open`. */
  pictures: z
    .array(z.object({ name: z.string().max(1_500), imageId: idField(), open: z.boolean() }))
    .max(journal.pictures),
  /** Oldest first. */
  versions: z.array(versionSchema).min(1).max(journal.versions),
  /** Where it came from, such as a file's path or a game session's recap, so that the same does not come twice. */
  source: z.string().max(2_000).nullable(),
  /** It was a player's, or was made from a card that players wrote on, and so is no part of the GM's prep. */
  fromPlayers: z.literal(true).exactOptional(),
});

export type Page = z.infer<typeof pageSchema>;
export type PageVersion = z.infer<typeof versionSchema>;
export type Readers = z.infer<typeof readersSchema>;

export function ownsPage({ role, seatId }: Viewer, { ownerId }: Pick<Page, 'ownerId'>): boolean {
  return role === 'gm' || (ownerId !== null && ownerId === seatId);
}

function isAmong(readers: Readers, viewer: Viewer, records: Lookup): boolean {
  if (readers === 'table') return isOpenTo(viewer, 'galleryJournal', records);
  return readers !== 'gm' && viewer.seatId !== null && readers.includes(viewer.seatId);
}

export function readsPage(viewer: Viewer, page: Page, records: Lookup): boolean {
  return ownsPage(viewer, page) || (!page.deleted && isAmong(page.readers, viewer, records));
}

/** What a viewer calls a version. It changes only when their own form of the text does. */
export function versionName({ role }: Viewer, { textId, openId }: PageVersion): string {
  return role === 'gm' ? textId : openId;
}

/** The versions that a reader of a page may read, without those that changed only its secrets. */
export function versionsFor(viewer: Viewer, page: Page, records: Lookup): PageVersion[] {
  return page.versions
    .filter(({ readers }) => ownsPage(viewer, page) || isAmong(readers, viewer, records))
    .filter(
      (version, index, all) =>
        index === 0 || versionName(viewer, version) !== versionName(viewer, all[index - 1] ?? version),
    );
}

export function isGmsVersion({ byGm, seatId }: PageVersion, records: Lookup): boolean {
  return byGm ?? isGmSeat(records, seatId);
}

/** The place of the last version that a GM wrote before any player wrote, or -1. */
export function preparedIndex(versions: readonly PageVersion[], records: Lookup): number {
  const firstByPlayer = versions.findIndex((version) => !isGmsVersion(version, records));
  return (firstByPlayer < 0 ? versions.length : firstByPlayer) - 1;
}

export const pageRecord = defineRecord({
  type: 'page',
  schema: pageSchema,
  project(page, viewer, records) {
    const newest = page.versions.at(-1);
    if (!newest || !readsPage(viewer, page, records)) return null;
    return {
      ...pick(page, 'since', 'title', 'folder', 'ownerId', 'readers', 'locked', 'deleted'),
      pictures: page.pictures
        .filter(({ open }) => open || viewer.role === 'gm')
        .map(({ name, imageId }) => ({ name, imageId })),
      aliases: viewer.role === 'gm' ? [...page.aliases, ...page.formerTitles] : page.aliases,
      edition: versionName(viewer, newest),
    };
  },
  whileClosed: () => null,
  references: ({ pictures, versions }) => ({
    assets: pictures.map(({ imageId }) => imageId),
    texts: versions.map(({ textId }) => textId),
  }),
  asPrep(page, { records, newGm }) {
    const version = page.versions[preparedIndex(page.versions, records)];
    const cameOfPlay =
      page.ownerId !== null || page.fromPlayers === true || page.source?.startsWith('recap:');
    if (!newGm || !version || cameOfPlay || page.deleted) return null;
    const byNewGm = { seatId: newGm.seatId, author: newGm.name, byGm: true, readers: 'gm' as const };
    return { ...page, readers: 'gm' as const, versions: [{ ...version, ...byNewGm }] };
  },
  // A page has its versions and the bin instead.
  undo: false,
});
