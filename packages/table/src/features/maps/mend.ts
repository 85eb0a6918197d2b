import { refuse } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import { inSight } from './access';
import { mapId, type Token } from './records';
import { putAt } from './tokens';

function mendToken(play: TablePlay, token: Token): void {
  const { sceneId, characterId } = token;
  const stands =
    play.records.find('map', mapId(sceneId)) && (characterId === null || play.findCharacter(characterId));
  if (stands) putAt(play, token, token);
  else play.records.remove(token.id);
}

/** Undo puts records back one by one, and what they stood on may have gone, shrunk or been hidden since. */
export function mendStage(play: TablePlay): void {
  for (const { after: record } of play.records.changes()) {
    if (record?.type === 'token') mendToken(play, record);
    if (record?.type !== 'card' && record?.type !== 'map') continue;
    if (!play.records.find('scene', record.sceneId))
      refuse('Its scene has been deleted since. Undo the later change first.');
    inSight(play, record.type, record.id);
  }
  const { shownSceneId } = play.table;
  if (shownSceneId !== null && !play.records.find('scene', shownSceneId))
    play.records.put({ ...play.table, shownSceneId: null });
}
