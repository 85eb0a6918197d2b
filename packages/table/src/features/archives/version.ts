import { isSpectatorGroup } from '../../core/log';
import type { StoredRecord } from '../../core/record';
import { areLostOnFirstRelease } from '../character-files/index';
import { characterRecord } from '../characters/record';
import { fogRecord } from '../maps/fog';
import { mapRecord } from '../maps/map';
import { randomTableRecord } from '../random-tables/commands';
import { PINNED, cardRecord, sceneRecord } from '../scenes/records';
import type { ArchivedEntry } from './contents';

/*
 * An archive states the oldest version that holds all of it. An older Offcuff then opens what it can open whole, and
 * refuses the rest as too new. Otherwise it would drop the fields that it does not know, or call the file damaged.
 */

/** Raise it when an older Offcuff would misread some archives, say below which ones, and go on reading the old ones. */
export const NEWEST_ARCHIVE_VERSION = 2;

/**
 * Version 1's types of record, with the fields that each gained in version 2. A text's `lastBase` and a fight's `id`
 * are not listed, because nothing is missed without them.
 */
const GAINED = new Map<string, string[]>(
  Object.entries({
    table: ['settings.approveNewcomers', 'settings.galleryJournal', 'formerRoles'],
    seat: [],
    board: ['board.fought', 'board.hoards'],
    character: ['sceneId', 'unseen', 'met', 'wasHidden'],
    prompt: [],
    'random-table': ['columns', 'apart'],
    'saved-rolls': [],
    safety: [],
    'next-game': [],
    scene: ['gmNotes', 'folder'],
    card: ['keptBy', 'wasHidden', 'fromPlayers', 'prepared'],
    map: ['sight.dark', 'sight.objects'],
    scenery: [],
    token: ['picture', 'gmNotes', 'light', 'wasHidden'],
    fog: ['prepared'],
    drawing: [],
  }),
);

function isSet(record: StoredRecord, path: string): boolean {
  const value = path
    .split('.')
    .reduce<unknown>((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], record);
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

/** What else version 1 had no place for. */
function hasLaterValue(system: string, record: StoredRecord): boolean {
  if (characterRecord.is(record)) return areLostOnFirstRelease(system, record.conditions);
  if (randomTableRecord.is(record)) return record.rows.some(({ from }) => from < 0);
  if (sceneRecord.is(record))
    return 'order' in record || record.versions.some(({ key }) => key === 'gmNotes');
  if (cardRecord.is(record)) return record.sceneId === PINNED;
  if (mapRecord.is(record)) return record.sight.mode !== 'off';
  return fogRecord.is(record) && record.patches.some(({ prepared }) => prepared);
}

export function archiveVersionOfRecord(system: string, record: StoredRecord): number {
  const gained = GAINED.get(record.type);
  return !gained || gained.some((path) => isSet(record, path)) || hasLaterValue(system, record) ? 2 : 1;
}

/** In version 1, a line could not be for the spectators and only some of the seats. */
export function archiveVersionOfEntry({ audience, insiders }: ArchivedEntry): number {
  return [...audience, ...insiders].some(isSpectatorGroup) ? 2 : 1;
}
