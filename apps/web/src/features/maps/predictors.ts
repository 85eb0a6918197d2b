import { LIMITS } from '@offcuff/rules';
import { fogId, mapId, type Drawing, type Fog, type TableIntent } from '@offcuff/table';
import { edit, type Change, type Predictors } from '../../state/predictions';
import { drop, given } from '../../state/predictors';

/** The `since` of a record that the server has not made yet. It sorts last, and its id is not the real one. */
export const UNSAVED = Number.MAX_SAFE_INTEGER;

function editFog(sceneId: string, fields: (fog: Fog) => Partial<Fog>): Change {
  const clear: Fog = { id: fogId(sceneId), type: 'fog', sceneId, filled: false, patches: [] };
  return edit('fog', clear.id, fields, clear);
}

export const MAP_PREDICTORS: Predictors<TableIntent> = {
  'map.setGrid'({ sceneId, grid }) {
    const { least, most } = LIMITS.stage.gridSize;
    // A slip of the hand can ask for cells too small to draw.
    if (grid.size !== undefined && !(grid.size >= least && grid.size <= most)) return [];
    const fields = given(grid, 'kind', 'size', 'x', 'y', 'drawn');
    return [edit('map', mapId(sceneId), (map) => ({ grid: { ...map.grid, ...fields } }))];
  },
  'map.setSight': (command) => [
    edit('map', mapId(command.sceneId), ({ sight }) => ({
      sight: { ...sight, ...given(command, 'mode', 'dark', 'objects') },
    })),
  ],
  'token.move': ({ moves }) => moves.map(({ tokenId, x, y }) => edit('token', tokenId, () => ({ x, y }))),
  'token.resize': ({ moves, size }) =>
    moves.map(({ tokenId, x, y }) => edit('token', tokenId, () => ({ x, y, size }))),
  'token.hide': ({ tokenIds, hidden }, seen) =>
    tokenIds.map((id) => {
      const characterId = seen.find('token', id)?.characterId;
      return characterId
        ? edit('character', characterId, ({ unseen }) => (unseen ? { unseen: { hidden } } : { hidden }))
        : edit('token', id, () => ({ hidden }));
    }),
  'token.setLight': ({ tokenIds, light }) => tokenIds.map((id) => edit('token', id, () => ({ light }))),
  // A player cannot tell that a door is locked, so theirs opens only when the server says so.
  'door.set': ({ doorId, state }, seen) =>
    seen.find('seat', seen.seatId)?.role === 'gm' ? [edit('door', doorId, () => ({ state }))] : [],
  'token.set': (command) => [
    edit('token', command.tokenId, () => given(command, 'label', 'picture', 'gmNotes')),
  ],
  'token.remove': ({ tokenIds }) => tokenIds.map(drop),
  'fog.paint': ({ id, sceneId, covers, area }) => [
    editFog(sceneId, ({ patches }) => ({ patches: [...patches, { id, covers, area }] })),
  ],
  'fog.fill': ({ sceneId, covers }) => [editFog(sceneId, () => ({ filled: covers, patches: [] }))],
  'drawing.add': ({ id, sceneId, mark }, { seatId }) => [
    [id, (): Drawing => ({ id, type: 'drawing', since: UNSAVED, sceneId, authorId: seatId, mark })],
  ],
  'drawing.erase': ({ drawingIds }) => drawingIds.map(drop),
};
