import { LIMITS, counted, type Character } from '@offcuff/rules';
import { JOINING_CELLS, distance, isUnderFog, type Point } from '@offcuff/table';
import { isPrivate, partyIn } from '../scenes/whereabouts';
import { freeCells } from './grid';
import type { MapState } from './map-state.svelte';
import { isInSameRoom, restingPlace } from './token-edits';
import type { Placing } from './tools/tool-state.svelte';

export function placingOf(characters: readonly Character[]): Placing {
  const [first] = characters;
  const several = first?.side === 'party' ? 'the party' : counted(characters.length, 'foe');
  return {
    name: first && characters.length === 1 ? first.name : several,
    characterIds: characters.slice(0, LIMITS.stage.selection).map(({ id }) => id),
  };
}

/**
 * Those of the party, and those of this scene's foes, that this person could still put on the map. Whoever is in
 * another scene is left out, even if they are in the fight. A scene that is being prepared gets the whole party.
 */
export function waitingGroups({ table, unplaced, sceneId }: MapState): Character[][] {
  const party = unplaced.filter(({ side, away }) => side === 'party' && !away);
  return [
    table.isGm && !isPrivate(table, sceneId) ? partyIn(table, party, sceneId) : party,
    unplaced.filter(
      (one) => one.side === 'foe' && !table.isDown(one) && (one.sceneId ?? sceneId) === sceneId,
    ),
  ].filter((group) => group.length > 0);
}

/** With sight on, a player's token can be put down only beside one of these. */
export function partyToJoin({ table, sight, pieces }: MapState): Point[] | undefined {
  if (table.isGm || !sight.isOn) return undefined;
  return pieces.flatMap(({ member, token }) => (member?.side === 'party' ? token : []));
}

/** A side that has nobody on the map yet is offered unasked, and so are foes that wait to be seen. One tap on the ground places them. */
function offeredPlacing(mapState: MapState): Placing | undefined {
  const { table, toolState, pieces, selection } = mapState;
  const busy = toolState.tool !== 'move' || selection.length > 0 || mapState.awaitsPlacing;
  if (!table.seated || busy || mapState.allInFog || partyToJoin(mapState)?.length === 0) return undefined;
  const isAbsent = ({ side }: Character): boolean =>
    mapState.offers(side) && !pieces.some(({ own, member }) => own && member?.side === side);
  const groups = waitingGroups(mapState);
  const unseen = groups.flat().filter((one) => one.unseen && mapState.offers(one.side));
  const group =
    groups.find(([first]) => first && isAbsent(first)) ?? (unseen.length > 0 ? unseen : undefined);
  return group && placingOf(group);
}

export function placingNow(mapState: MapState): Placing | undefined {
  return mapState.toolState.placing ?? offeredPlacing(mapState);
}

/** What a tap there would place. What is only offered gives way to a token that is there already. */
export function placingAt(mapState: MapState, at: Point): Placing | undefined {
  return mapState.toolState.placing ?? (mapState.pieceAt(at) ? undefined : offeredPlacing(mapState));
}

/** Waits for this person to point at the map. */
export function startPlacing(mapState: MapState, placing: Placing): void {
  mapState.toolState.pick('move');
  mapState.select([]);
  mapState.toolState.placing = placing;
  mapState.focus();
}

export function stopPlacing(mapState: MapState): void {
  const side = mapState.table.character(placingNow(mapState)?.characterIds[0])?.side;
  if (side) mapState.stopOffering(side);
  mapState.toolState.pick('move');
  mapState.focus();
}

/** The cells that a placing would take around a point. All of them are on the point's side of the walls and the fog's edge. */
export function cellsFor(mapState: MapState, { characterIds, marker }: Placing, at: Point): Point[] {
  const { map, bounds, fog, pieces } = mapState;
  const start = restingPlace(mapState, at, 1);
  if (marker) return [start];
  const fogged = isUnderFog(fog, start);
  return freeCells(map.grid, start, bounds, {
    count: characterIds.length,
    taken: pieces.filter(({ token }) => token.picture === null).map(({ token }) => token),
    fits: (cell) => isUnderFog(fog, cell) === fogged && isInSameRoom(mapState, start, cell),
  });
}

/** Why this person cannot put anything there, if they cannot. The GM can put anything anywhere. */
export function placingProblem(mapState: MapState, at: Point): string {
  const spot = restingPlace(mapState, at, 1);
  if (mapState.table.isGm) return '';
  if (isUnderFog(mapState.fog, spot)) return 'That spot is in fog. Pick one that you can see.';
  const party = partyToJoin(mapState);
  const isBeside = (token: Point): boolean =>
    distance(token, spot) <= JOINING_CELLS * mapState.map.grid.size && isInSameRoom(mapState, token, spot);
  if (!party || party.some(isBeside)) return '';
  return party.length > 0 ? 'Pick a spot beside the party.' : 'Ask the GM to put your token on the map.';
}

export async function placeAt(mapState: MapState, placing: Placing, at: Point): Promise<void> {
  const { table, sceneId, history, toolState } = mapState;
  table.ui.problem = placingProblem(mapState, at);
  if (table.ui.problem) return;
  const cells = cellsFor(mapState, placing, at);
  const [first = at] = cells;
  const places = placing.characterIds.map((characterId, index) => ({
    characterId,
    ...(cells[index] ?? first),
  }));
  toolState.pick('move');
  mapState.awaitsPlacing = true;
  await history.edit(
    placing.marker
      ? { type: 'token.mark', sceneId, label: placing.name, ...placing.marker, ...first }
      : { type: 'token.placeGroup', sceneId, places },
  );
  mapState.awaitsPlacing = false;
}
