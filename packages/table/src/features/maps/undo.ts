import { defineCommand, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { tidy } from '../../core/tidy';
import type { StoredRecord } from '../../core/table';
import { takeBack } from '../../core/undo/by-value';
import { mendStage } from './mend';
import { mapOf, placingsOf, requireOwn } from './access';

/** Undoing an undo is a redo. */
const MAP_EDIT = /^(token\.|fog\.|drawing\.|map\.(setGrid|undo)$)/;

/** A seat may have lost its character, or the GM's chair, since it made the edit. */
function requireStillTheirs(play: TablePlay, record: StoredRecord): void {
  if ('sceneId' in record) mapOf(play, record.sceneId);
  if (record.type === 'token') requireOwn(play, record);
  const theirs =
    record.type === 'token' || (record.type === 'drawing' && record.authorId === play.actor.seatId);
  if (!theirs && play.actor.role !== 'gm') refuse('Only the GM can undo that.', 'forbidden');
}

export const undoMapEdit = defineCommand({
  type: 'map.undo',
  summary:
    'Take back one of your own map edits, named by the `seq` of its answer. Take this back to redo it.',
  who: 'seated',
  input: z.object({ commitSeq: z.int().min(1) }),
  run(play: TablePlay) {
    const edit = play.context.cited?.body;
    if (edit?.seatId !== play.actor.seatId || !MAP_EDIT.test(edit.type))
      refuse('You can undo only your own map edits.', 'forbidden');
    const records = edit.changes.flatMap(({ before, after }) => before ?? after ?? []);
    const requireAll = (): void => {
      for (const record of records) if (play.records.peek(record.id)) requireStillTheirs(play, record);
    };
    // Each is checked while it and its character exist, which is before an undo removes it or after one restores it.
    requireAll();
    takeBack(play, edit.changes);
    requireAll();
    mendStage(play);

    for (const { id, before, after } of play.records.changes()) {
      const token = play.records.find('token', id);
      if (
        token?.characterId &&
        !before &&
        placingsOf(play.records, token.sceneId, token.characterId).length > 1
      )
        refuse('That character has been put on the map again since.');
      const foe = after ?? before;
      if (foe?.type !== 'character') continue;
      const news = !after ? 'is gone' : !before ? 'is back' : foe.hidden ? 'is hidden' : 'appears';
      play.note(`${foe.name} ${news}.`, { about: foe });
    }
    tidy(play);
  },
});
