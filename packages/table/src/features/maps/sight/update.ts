import { dequal } from 'dequal';
import { cached } from '../../../core/cached';
import type { TablePlay } from '../../../core/play';
import type { StoredRecord } from '../../../core/record';
import type { Change } from '../../../core/records';
import { onlookers, sceneShownTo, tableRecord } from '../../../core/table';
import { hasSight } from '../../characters/foes';
import { characterRecord } from '../../characters/record';
import { isFogged } from '../fog';
import { pointAlong } from '../geometry';
import { mapId, mapRecord, type SceneMap } from '../map';
import { difference, evenMask, intersection, toggled, touches, union, type Mask } from '../mask';
import { tokenRecord } from '../token-record';
import { sightRaster, unionOf } from './in-sight';
import { setUnseen, watchFoe, watchUnplaced } from './meeting';
import { packed, unpacked } from './packed-mask';
import { SceneSight, type Outlook, type Vision } from './scene-sight';
import {
  exploredBy,
  exploredRecord,
  sightingId,
  sightingOf,
  sightingRecord,
  type Explored,
  type Sighting,
} from './seen';
import { SeenWalls, facing, reachOf } from './seen-walls';
import { doorRecord, wallsOf, type Door } from './walls';
import { PARTY, exploredId, seesThrough, type Watcher } from './watchers';

const ALONG_A_DOOR = [0.5, 0.1, 0.9, 0.3, 0.7];

function differsIn<Stored extends StoredRecord>(
  before: Stored,
  after: Stored,
  ...fields: (keyof Stored)[]
): boolean {
  return fields.some((field) => !dequal(before[field], after[field]));
}

/** What a change can alter: nothing, what is seen now, or the walls that have been seen as well. */
function bearingOf({ before, after }: Change): 'view' | 'walls' | undefined {
  if (characterRecord.is(before) && characterRecord.is(after))
    return differsIn(before, after, 'side', 'ownerId', 'status', 'hidden', 'unseen', 'met', 'sceneId')
      ? 'view'
      : undefined;
  if (characterRecord.is(after)) return 'view';
  if (doorRecord.is(before) && doorRecord.is(after))
    return differsIn(before, after, 'from', 'to', 'secret') ? 'walls' : 'view';
  if (tableRecord.is(before) && tableRecord.is(after))
    return differsIn(before, after, 'shownSceneId') ? 'walls' : undefined;
  const type = (after ?? before)?.type ?? '';
  if (['token', 'fog', 'explored'].includes(type)) return 'view';
  return ['map', 'walls', 'door', 'sighting', 'whereabouts'].includes(type) ? 'walls' : undefined;
}

export function noteSighting(
  play: TablePlay,
  { id, sceneId }: { id: string; sceneId: string },
  news: Partial<Sighting>,
): void {
  const before = sightingOf(play.records, id);
  const { seenBy = before.seenBy, openFor = before.openFor } = news;
  if (dequal(seenBy, before.seenBy) && dequal(openFor, before.openFor)) return;
  play.records.put(sightingRecord, {
    id: sightingId(id),
    type: 'sighting',
    sceneId,
    subjectId: id,
    seenBy,
    openFor,
  });
}

function watchTokens(play: TablePlay, sight: SceneSight, visions: readonly [Watcher, Vision][]): void {
  for (const { token, character } of sight.placed) {
    const seenBy = visions
      .filter(
        ([watcher, vision]) => !(character && seesThrough(watcher, character)) && sight.shows(vision, token),
      )
      .map(([watcher]) => watcher);
    noteSighting(play, token, { seenBy });
    if (character) watchFoe(play, character, token.sceneId, seenBy.includes(PARTY));
  }
}

/** Returns whether a secret door has been found. */
function watchDoors(play: TablePlay, doors: readonly Door[], watcher: Watcher, vision: Vision): boolean {
  let found = false;
  for (const door of doors) {
    if (!vision.some(({ seen }) => touches(seen, reachOf(seen, door)))) continue;
    const { seenBy, openFor } = sightingOf(play.records, door.id);
    const [isOpen, isKnown] = [door.state === 'open', seenBy.includes(watcher)];
    if (isKnown ? isOpen === openFor.includes(watcher) : door.secret && !isOpen) continue;
    const points = ALONG_A_DOOR.map((share) => pointAlong(door, share));
    if (!vision.some(({ seen }) => points.some(facing(seen, door)))) continue;
    noteSighting(play, door, {
      seenBy: isKnown ? seenBy : [...seenBy, watcher],
      openFor: isOpen ? [...openFor, watcher] : openFor.filter((other) => other !== watcher),
    });
    found ||= door.secret && !isKnown;
  }
  return found;
}

/** What is remembered as lit, put right wherever it is in line of sight. */
function withLightSeen(remembered: Mask, { lit, inLine }: Outlook): Mask {
  if (!lit) return remembered;
  const wrong = toggled(intersection(inLine, remembered), lit);
  return toggled(remembered, wrong);
}

/** A watcher's record, and the vision that it was last brought up to date with. */
interface TakenIn {
  explored?: Explored;
  vision?: Vision;
}

function explore(
  play: TablePlay,
  map: SceneMap,
  sight: SceneSight,
  [watcher, vision]: [Watcher, Vision],
  wallsChanged: boolean,
): void {
  const { records } = play;
  const { sceneId } = map;
  const doors = records.inScene(doorRecord, sceneId);
  const before = exploredBy(records, sceneId, watcher);
  // A token that has not moved has nothing to add, as long as the record is the one that took in its outlook.
  const last = cached(sight.layout, `taken in by ${watcher}`, [], (): TakenIn => ({}));
  const old = last.explored === before && !wallsChanged ? last.vision : undefined;
  const news = vision.filter((outlook) => !old?.includes(outlook));
  const afresh = watchDoors(play, doors, watcher, news) || wallsChanged;
  const raster = sightRaster(map);
  const known = before ? unpacked(before.ground, raster) : evenMask(raster, false);
  const added = unionOf(
    map,
    news.map(({ seen }) => difference(seen, known)),
  );
  const ground = union(known, added);
  const lit = packed(news.reduce(withLightSeen, before ? unpacked(before.lit, raster) : known), before?.lit);
  if (!afresh && ground === known && lit === before?.lit) {
    Object.assign(last, { explored: before, vision });
    return;
  }

  const secret = doors.filter(
    ({ id, secret }) => secret && !sightingOf(records, id).seenBy.includes(watcher),
  );
  const secretIds = new Set<string | undefined>(secret.map(({ id }) => id));
  const seenWalls = new SeenWalls(sight.layout.barriers, ground, watcher, secretIds);
  const walls = afresh || !before ? seenWalls.near(ground, []) : seenWalls.near(added, before.walls);
  const id = exploredId(sceneId, watcher);
  const after: Explored = {
    id,
    type: 'explored',
    sceneId,
    watcher,
    ground: packed(ground, before?.ground),
    lit,
    walls,
  };
  records.put(exploredRecord, after);
  Object.assign(last, { explored: after, vision });
}

function updateScene(play: TablePlay, map: SceneMap, wallsChanged: boolean): void {
  wallsOf(play, map);
  const sight = new SceneSight(play.records, map);
  const visions = sight.watchers().map((watcher): [Watcher, Vision] => [watcher, sight.visionOf(watcher)]);
  for (const vision of visions) explore(play, map, sight, vision, wallsChanged);
  watchTokens(play, sight, visions);
  watchUnplaced(play, map.sceneId, sight.placed);
}

/** Nothing is known of a token or a door that has gone, or of a door that has just been made secret. */
function forgetGone(play: TablePlay, changes: readonly Change[]): void {
  for (const { id, before, after } of changes) {
    const isGone = !after && (tokenRecord.is(before) || doorRecord.is(before));
    const isMadeSecret = doorRecord.is(before) && doorRecord.is(after) && after.secret && !before.secret;
    if (isGone || isMadeSecret) play.records.remove(sightingId(id));
    // Taking an unseen foe off the map must not announce it. Where it cannot come to be seen, it stays hidden in the ordinary way.
    const foe = isGone && tokenRecord.is(before) ? play.findCharacter(before.characterId ?? '') : undefined;
    if (!foe?.unseen || hasSight(play, foe.sceneId ?? '')) continue;
    if (!play.records.all(tokenRecord).some(({ characterId }) => characterId === foe.id))
      play.edit(foe.id, (one) => delete one.unseen);
  }
}

/** Brings what everyone has seen up to date with a command. Nothing is seen of a scene that nobody is in. */
export function updateSight(play: TablePlay, changes: readonly Change[]): void {
  const bearings = new Set(changes.map(bearingOf));
  if (!bearings.has('view') && !bearings.has('walls')) return;
  forgetGone(play, changes);
  const { records } = play;
  for (const sceneId of new Set(onlookers(records).map((viewer) => sceneShownTo(viewer, records)))) {
    const map = records.find(mapRecord, mapId(sceneId ?? ''));
    if (map && map.sight.mode !== 'off') updateScene(play, map, bearings.has('walls'));
    else if (map)
      for (const token of records.inScene(tokenRecord, map.sceneId)) {
        const foe = play.findCharacter(token.characterId ?? '');
        // One under painted fog is not announced, just as one that is placed there is not.
        if (foe?.unseen && isFogged(records, map.sceneId, token))
          play.edit(foe.id, (one) => delete one.unseen);
        else if (foe) setUnseen(play, foe, false);
      }
  }
}
