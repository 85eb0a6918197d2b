import type { Character } from '@offcuff/rules';
import { whereaboutsId } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';

type Seen = Pick<Table, 'record' | 'find' | 'inScene' | 'isGm' | 'scene' | 'cast'>;

/** For the GM: the scene that a player is in, or with null the spectators. */
export function sceneIdOf(table: Seen, seatId: string | null): string | null {
  return table.find('whereabouts', whereaboutsId(seatId))?.sceneId ?? table.record.shownSceneId;
}

/** For the GM: those of a party whose players are in a scene. */
export function partyIn(table: Seen, party: readonly Character[], sceneId: string): Character[] {
  return party.filter(
    ({ ownerId }) => (ownerId ? sceneIdOf(table, ownerId) : table.record.shownSceneId) === sceneId,
  );
}

/** For the GM: the names of those who have been sent to a scene. */
export function namesSentTo(table: Seen, sceneId: string): string[] {
  return table
    .inScene('whereabouts', sceneId)
    .map(({ seatId }) => table.find('seat', seatId)?.name ?? 'the spectators');
}

/** Whether only the GM sees a scene. */
export function isPrivate(table: Seen, sceneId: string): boolean {
  return sceneId !== table.record.shownSceneId && namesSentTo(table, sceneId).length === 0;
}

/** For the GM: where a character is, if that is not simply the scene on screen. */
export function whereIs(table: Seen, { side, ownerId, sceneId }: Character): string | undefined {
  if (!table.isGm) return undefined;
  if (side === 'foe' && sceneId === undefined)
    return table.cast.some((one) => 'sceneId' in one) ? 'With the whole table' : undefined;
  const id = sceneId ?? (ownerId && table.find('whereabouts', whereaboutsId(ownerId))?.sceneId);
  const scene = id === table.scene?.id ? undefined : table.find('scene', id);
  return scene && `In ${scene.title}`;
}
