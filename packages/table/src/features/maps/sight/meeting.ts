import { beatsNaming, isSecret, type Character } from '@offcuff/rules';
import { tidy } from '../../../core/decide';
import type { TablePlay } from '../../../core/play';
import { recordsOf } from '../../../core/records';
import { onlookers, sceneShownTo } from '../../../core/table';
import { characterRecord, isElsewhere } from '../../characters/record';
import type { Placed } from './scene-sight';
import { PARTY, seesThrough } from './watchers';

/** A foe that nobody has seen is hidden, and so is in no list, turn order or line of the log. */
export function setUnseen(play: TablePlay, foe: Character, isUnseen: boolean): void {
  if (isUnseen === (foe.unseen !== undefined)) return;
  const { unseen, ...rest } = foe;
  const after: Character = unseen
    ? { ...rest, hidden: unseen.hidden }
    : { ...rest, hidden: true, unseen: { hidden: foe.hidden } };
  play.records.put(characterRecord, after);
  if (isSecret(after)) return;
  play.note(`${after.name} appears.`, { about: after, story: true, beats: beatsNaming('meeting', [after]) });
  tidy(play);
}

/** A foe as it was before this command, if it was already with someone who is now in a scene. */
function alreadyWith(play: TablePlay, { id }: Character, sceneId: string): Character | undefined {
  const earlier = recordsOf(play.state);
  const before = earlier.find(characterRecord, id);
  const there = onlookers(play.records).filter((one) => sceneShownTo(one, play.records) === sceneId);
  return before && there.some((one) => !isElsewhere(before, one, earlier)) ? before : undefined;
}

function meet(play: TablePlay, foe: Character): void {
  if (!foe.met) play.edit(foe.id, (one) => (one.met = true));
  setUnseen(play, play.character(foe.id), false);
}

/** A foe on the map waits to be seen, unless it has been in the players' list already. */
export function watchFoe(play: TablePlay, foe: Character, sceneId: string, inSight: boolean): void {
  if (seesThrough(PARTY, foe)) return;
  const isShown = !(foe.unseen?.hidden ?? foe.hidden);
  const wasListed = (): boolean => !foe.hidden && alreadyWith(play, foe, sceneId)?.hidden === false;
  if (foe.met || (isShown && (inSight || wasListed()))) meet(play, foe);
  else setUnseen(play, foe, !inSight);
}

/** A foe with no token cannot be seen. It waits unless the players had it listed, or the GM has just shown it to them. */
export function watchUnplaced(play: TablePlay, sceneId: string, placed: readonly Placed[]): void {
  const placedIds = new Set(placed.map(({ token }) => token.characterId));
  for (const foe of play.records.inScene(characterRecord, sceneId)) {
    if (placedIds.has(foe.id) || seesThrough(PARTY, foe)) continue;
    if (foe.met || (!foe.hidden && alreadyWith(play, foe, sceneId))) meet(play, foe);
    else if (!foe.hidden) setUnseen(play, foe, true);
  }
}
