import { defineCommand, refuse } from '@offcuff/rules';
import * as z from 'zod';
import { tidy } from '../../core/decide';
import type { TablePlay } from '../../core/play';
import type { StoredRecord } from '../../core/record';
import type { Change } from '../../core/records';
import { keepsEdits, mendAfterUndo, takeBack } from '../../core/undo/by-value';
import { characterRecord } from '../characters/record';
import { requireSceneOf } from '../scenes/records';
import { drawingRecord } from './drawings';
import { mapId, mapOf, mapRecord } from './map';
import { changesPicture, restoreExplored } from './sight/new-picture';
import { requireWay } from './sight/walking';
import { tokenRecord, type Token } from './token-record';
import { putAt, requireNoGrowth, requireOwn } from './tokens';

function mendToken(play: TablePlay, token: Token): void {
  const { sceneId, characterId } = token;
  const stands =
    play.records.find(mapRecord, mapId(sceneId)) && (characterId === null || play.findCharacter(characterId));
  if (stands) putAt(play, token, token);
  else play.records.remove(token.id);
}

/** An undo puts records back one by one, and what they stood on may have gone or shrunk since. */
export function mendMaps(play: TablePlay): void {
  for (const change of play.records.changes()) {
    const { after } = change;
    if (tokenRecord.is(after)) mendToken(play, after);
    if (mapRecord.is(after)) requireSceneOf(play, after);
    if (mapRecord.is(after) && changesPicture(change)) restoreExplored(play, after);
  }
}

/** A seat may have lost its character, or the GM's chair, since it made the edit. */
function requireStillTheirs(play: TablePlay, record: StoredRecord): void {
  if ('sceneId' in record && !characterRecord.is(record)) mapOf(play, String(record.sceneId));
  if (tokenRecord.is(record)) requireOwn(play, record);
  const theirs =
    tokenRecord.is(record) || (drawingRecord.is(record) && record.authorId === play.actor.seatId);
  if (!theirs && play.actor.role !== 'gm') refuse('Only the GM can undo that.', 'forbidden');
}

/** A token that comes back must not be its character's second on that map. */
function requireOnePlacing(play: TablePlay): void {
  const back = play.records
    .changes()
    .flatMap(({ before, after }) => (!before && tokenRecord.is(after) ? after : []));
  const backIds = new Set(back.map(({ id }) => id));
  for (const sceneId of new Set(back.map((token) => token.sceneId))) {
    const stayed = play.records.inScene(tokenRecord, sceneId).filter(({ id }) => !backIds.has(id));
    const placed = new Set(stayed.flatMap(({ characterId }) => characterId ?? []));
    if (back.some((token) => token.sceneId === sceneId && token.characterId && placed.has(token.characterId)))
      refuse('That character has been put on the map again since.');
  }
}

/** An edit without what came of its being seen, since taking it back unsees nothing. */
function withoutSight(play: TablePlay, changes: readonly Change[]): Change[] {
  const placedIds = new Set(
    changes.flatMap(({ before, after }) =>
      before && after
        ? []
        : [before, after].filter((one) => tokenRecord.is(one)).map(({ characterId }) => characterId),
    ),
  );
  return changes.flatMap((change): Change | [] => {
    const { id, before, after } = change;
    if (keepsEdits(play, before ?? after)) return [];
    if (!characterRecord.is(after)) return change;
    if (characterRecord.is(before))
      return !before.unseen === !after.unseen || placedIds.has(id) ? change : [];
    // A foe that the edit made can be taken back although it has been seen since.
    const now = play.findCharacter(id);
    const { unseen, ...foe } = after;
    const seen = unseen && now && !now.unseen ? { ...foe, hidden: unseen.hidden } : after;
    return { id, before, after: { ...seen, ...(now?.met && { met: true }) } };
  });
}

export const undoMapEdit = defineCommand({
  type: 'map.undo',
  summary:
    'Take back one of your own map edits, named by the `seq` of its answer. Take this back to redo it.',
  who: 'seated',
  // Undoing an undo is a redo.
  undoTool: 'map',
  input: z.object({ commitSeq: z.int().min(1) }),
  needs: ({ commitSeq }) => ({ commitSeq }),
  run(play: TablePlay) {
    const edit = play.context.cited?.body;
    if (edit?.seatId !== play.actor.seatId || play.game.commands.get(edit.type)?.undoTool !== 'map')
      refuse('You can undo only your own map edits.', 'forbidden');
    const changes = withoutSight(play, edit.changes);
    const records = changes.flatMap(({ before, after }) => before ?? after ?? []);
    const requireAll = (): void => {
      for (const record of records) if (play.records.peek(record.id)) requireStillTheirs(play, record);
    };
    // Each is checked while it and its character exist, which is before an undo removes it or after one restores it.
    requireAll();
    takeBack(play, changes);
    requireAll();
    mendAfterUndo(play);

    requireOnePlacing(play);
    for (const { before, after } of play.records.changes()) {
      if (tokenRecord.is(before) && tokenRecord.is(after)) {
        requireWay(play, mapOf(play, after.sceneId), before, after, true);
        requireNoGrowth(play, before, after);
      }
      const foe = after ?? before;
      if (!characterRecord.is(foe)) continue;
      if (after && characterRecord.is(before) && before.hidden === foe.hidden) continue;
      const news = !after ? 'is gone' : !before ? 'is back' : foe.hidden ? 'is hidden' : 'appears';
      play.note(`${foe.name} ${news}.`, { about: foe });
    }
    tidy(play);
  },
});
