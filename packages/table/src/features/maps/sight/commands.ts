import { LIMITS, controls, defineCommand, idField, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../../core/play';
import { onlookers } from '../../../core/table';
import { isAttended } from '../../scenes/records';
import { tokenLightField } from '../fields';
import { isFogged } from '../fog';
import { mapOf, mapRecord, sightSchema, type SceneMap } from '../map';
import { tokenRecord } from '../token-record';
import { ownToken, tokenIdsField } from '../tokens';
import { stops } from './barriers';
import { doorwayFrom } from './layout';
import { SceneSight } from './scene-sight';
import { exploredBy, exploredRecord, sightingId, sightingOf } from './seen';
import { noteSighting } from './update';
import { doorRecord, doorStateSchema, requireFewEnough, wallsOf, type Door } from './walls';
import { PARTY, exploredId } from './watchers';

/** Players who go on with their own sight still know what the party has shown them. */
function handOutExplored(play: TablePlay, { sceneId }: SceneMap): void {
  const explored = exploredBy(play.records, sceneId, PARTY);
  if (!explored) return;
  const seatIds = onlookers(play.records).flatMap(({ seatId }) => seatId ?? []);
  for (const watcher of seatIds)
    play.records.put(exploredRecord, { ...explored, id: exploredId(sceneId, watcher), watcher });
  const toAll = (watchers: string[]): string[] => (watchers.includes(PARTY) ? [PARTY, ...seatIds] : []);
  for (const door of play.records.inScene(doorRecord, sceneId)) {
    const { seenBy, openFor } = sightingOf(play.records, door.id);
    noteSighting(play, door, { seenBy: toAll(seenBy), openFor: toAll(openFor) });
  }
}

export const setSight = defineCommand({
  type: 'map.setSight',
  summary: 'Choose whose tokens reveal a map, whether it is dark, and whether furniture blocks sight.',
  who: 'gm',
  undoTool: 'map',
  input: sightSchema.partial().extend({ sceneId: idField() }),
  run(play: TablePlay, { sceneId, ...wanted }) {
    const before = mapOf(play, sceneId);
    const { mode = before.sight.mode, dark = before.sight.dark, objects = before.sight.objects } = wanted;
    const map = { ...before, sight: { mode, dark, objects } };
    play.records.put(mapRecord, map);
    wallsOf(play, map);
    requireFewEnough(play, map);
    if (before.sight.mode === 'party' && mode === 'own') handOutExplored(play, map);
  },
});

export const forgetExplored = defineCommand({
  type: 'map.forget',
  summary: 'Wipe what the players have explored of a map. It cannot be undone.',
  who: 'gm',
  input: z.object({ sceneId: idField() }),
  run(play: TablePlay, { sceneId }) {
    mapOf(play, sceneId);
    for (const { id } of play.records.inScene(exploredRecord, sceneId)) play.records.remove(id);
    for (const { id } of play.records.inScene(doorRecord, sceneId)) play.records.remove(sightingId(id));
  },
});

function isWithinReach(play: TablePlay, door: Door): boolean {
  const map = mapOf(play, door.sceneId);
  const { layout, placed } = new SceneSight(play.records, map);
  return placed.some(({ token, character }) => {
    const to = character && controls(play.actor, character) && doorwayFrom(token, door, map.grid.size);
    if (!to || isFogged(play.records, door.sceneId, to)) return false;
    const path = { from: layout.barriers.standpoint(token), to };
    return !layout.barriers.crosses(path, (one) => one.id !== door.id && stops(layout, one, 'moves'));
  });
}

export const setDoor = defineCommand({
  type: 'door.set',
  summary:
    'Open, close or lock a door. A player can open or close an unlocked one that their token is next to.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ doorId: idField(), state: doorStateSchema }),
  run(play: TablePlay, { doorId, state }) {
    if (play.actor.role !== 'gm') {
      const door = play.records.find(doorRecord, doorId);
      // One refusal serves a door that is locked, far away, secret or not there at all.
      if (!door || !play.canSee(door) || [state, door.state].includes('locked') || !isWithinReach(play, door))
        refuse('That door will not move.');
    }
    const { prepared, ...before } = play.records.get(doorRecord, doorId);
    const earlier = prepared ?? before.state;
    const { options: leastShutFirst } = doorStateSchema;
    const isOpenedInPlay =
      isAttended(play, before.sceneId) && leastShutFirst.indexOf(state) < leastShutFirst.indexOf(earlier);
    play.records.put(doorRecord, { ...before, state, ...(isOpenedInPlay && { prepared: earlier }) });
  },
});

export const setTokenLight = defineCommand({
  type: 'token.setLight',
  summary: 'Give tokens a light that reaches so many cells, or with 0 put it out.',
  who: 'seated',
  undoTool: 'map',
  input: z.object({ tokenIds: tokenIdsField, light: tokenLightField }),
  run(play: TablePlay, { tokenIds, light }) {
    const { torch } = LIMITS.stage;
    if (light > torch && play.actor.role !== 'gm')
      refuse(`Only the GM can give a light that reaches past ${torch} cells.`, 'forbidden');
    for (const token of tokenIds.map((id) => ownToken(play, id)))
      play.records.put(tokenRecord, { ...token, light });
  },
});

export const announceFoes = defineCommand({
  type: 'token.announce',
  summary: 'Let the table know of foes that nobody has seen yet. Their tokens stay out of sight.',
  who: 'gm',
  input: z.object({ tokenIds: tokenIdsField }),
  run(play: TablePlay, { tokenIds }) {
    for (const { characterId } of tokenIds.map((id) => ownToken(play, id))) {
      const foe = play.findCharacter(characterId ?? '');
      if (foe?.unseen) play.edit(foe.id, (one) => (one.met = true));
    }
  },
});
