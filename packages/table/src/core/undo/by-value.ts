import { attempt, refuse } from '@offcuff/rules';
import { dequal } from 'dequal';
import { validCharacter } from '../../features/characters/fields';
import type { TablePlay } from '../play';
import { removeTokensOf } from '../../features/maps/access';
import type { Change } from '../commit';
import type { StoredRecord } from '../table';
import { merge } from './merge';

const OUTSIDE_UNDO: readonly (StoredRecord['type'] | undefined)[] = ['seat', 'keys', 'invites', 'dice'];

/** Seats, credentials and dice secrets stay as they are, whatever is undone. */
export function isOutsideUndo({ before, after }: Change): boolean {
  return OUTSIDE_UNDO.includes((before ?? after)?.type);
}

function clashed({ before, after }: Change): never {
  const record = before ?? after;
  const what =
    record?.type === 'character'
      ? `${record.name}’s sheet`
      : record && 'sceneId' in record
        ? 'That part of the stage'
        : 'The game';
  refuse(`${what} has changed since. Undo the later change first.`);
}

function write(play: TablePlay, id: string, record: StoredRecord | null): void {
  if (!record) play.records.remove(id);
  else if (record.type === 'character' && record.ownerId && !play.records.find('seat', record.ownerId))
    play.records.put({ ...record, ownerId: null });
  else play.records.put(record);
}

/** Makes changes whatever is there now. Other values in the same records are kept. */
export function imposeChanges(play: TablePlay, changes: readonly Change[]): void {
  for (const { id, before, after } of changes)
    write(play, id, merge(before, after, play.records.peek(id), (wanted) => wanted) as StoredRecord | null);
}

/** Makes changes that were worked out for another state, or refuses if they do not fit this one. */
export function fitChanges(play: TablePlay, changes: readonly Change[]): void {
  for (const change of changes) {
    const { id, before, after } = change;
    const merged = merge(before, after, play.records.peek(id), () => clashed(change)) as StoredRecord | null;
    write(play, id, merged);
    if (merged?.type !== 'character' || dequal(merged, after)) continue;

    // Values that each fit can still clash, as old dice do with a rating lowered since.
    const unmended = play.character(id);
    play.edit(id, (sheet) => play.game.system.characters.mend(sheet, play.options));
    if (!dequal(play.character(id), unmended) || attempt(() => validCharacter(play, merged)).refusal)
      clashed(change);
  }
}

/** Reverses changes value by value, for those that cannot be undone by replaying what came after them. */
export function takeBack(play: TablePlay, changes: readonly Change[]): void {
  const reversed = changes
    .filter((change) => !isOutsideUndo(change))
    .map(({ id, before, after }) => ({ id, before: after, after: before }));
  fitChanges(play, reversed.toReversed());

  for (const { id, before, after } of reversed) {
    if (after !== null || before?.type !== 'character' || play.records.peek(id)) continue;
    removeTokensOf(play, id);
    if (play.records.everything().some((record) => refersTo(record, id)))
      refuse(`${before.name} has been drawn into play since. Undo the later change first.`);
  }
}

export function refersTo(record: StoredRecord, id: string): boolean {
  return JSON.stringify(record).includes(`"${id}"`);
}
