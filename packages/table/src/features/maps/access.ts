import { refuse } from '@offcuff/rules';
import type { TablePlay } from '../../core/play';
import type { Draft } from '../../core/draft';
import type { RecordOf } from '../../core/table';
import { isInSight } from './visibility';
import { mapId, type SceneMap, type StageRecord, type Token } from './records';

function canSee(play: TablePlay, record: StageRecord): boolean {
  return isInSight(record, play.actor, (id) => play.records.peek(id) ?? undefined);
}

/** A secret one and a deleted one get the same refusal. */
export function inSight<Type extends StageRecord['type']>(
  play: TablePlay,
  type: Type,
  id: string,
): RecordOf<Type> {
  const record = play.records.find(type, id);
  return record && canSee(play, record)
    ? record
    : refuse(`That ${type} is no longer on the stage.`, 'not-found');
}

export function mapOf(play: TablePlay, sceneId: string): SceneMap {
  inSight(play, 'scene', sceneId);
  return play.records.find('map', mapId(sceneId)) ?? refuse('That scene has no map.', 'not-found');
}

export function requireOwn(play: TablePlay, { characterId }: Token): void {
  if (characterId !== null) play.ownCharacter(characterId);
  else if (play.actor.role !== 'gm') refuse('Only the GM can move a marker.', 'forbidden');
}

export function ownToken(play: TablePlay, id: string): Token {
  const token = inSight(play, 'token', id);
  requireOwn(play, token);
  return token;
}

export function removeTokensOf(play: TablePlay, characterId: string): void {
  for (const token of play.records.all('token'))
    if (token.characterId === characterId) play.records.remove(token.id);
}

/** Everything that belongs to a scene, apart from the scene itself. */
export function contentsOf(records: Draft, sceneId: string): StageRecord[] {
  return records
    .everything()
    .flatMap((record) => ('sceneId' in record && record.sceneId === sceneId ? record : []));
}

/** A character's tokens on one map. There should never be more than one. */
export function placingsOf(records: Draft, sceneId: string, characterId: string): Token[] {
  return records.all('token').filter((one) => one.sceneId === sceneId && one.characterId === characterId);
}
