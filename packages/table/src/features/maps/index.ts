import { defineFeature } from '../../core/rulebook';
import { draw, drawingRecord, erase } from './drawings';
import { fillFog, fogRecord, paintFog } from './fog';
import { isGuardedTile, retireTiles, retiredTilesRecord } from './guarded-tiles';
import { addBlankMap, mapRecord, removeMap, sceneryRecord, setGrid } from './map';
import {
  addLight,
  addWalls,
  moveCorner,
  moveWalls,
  removeLight,
  removeWalls,
  setLight,
  setWallKind,
  splitWall,
} from './sight/building';
import { announceFoes, forgetExplored, setDoor, setSight, setTokenLight } from './sight/commands';
import { exploredRecord, sightingRecord } from './sight/seen';
import { updateSight } from './sight/update';
import { doorRecord, wallsRecord } from './sight/walls';
import { tokenRecord } from './token-record';
import {
  duplicateTokens,
  hideTokens,
  isConcealed,
  moveTokens,
  placeGroup,
  placeMarker,
  placeToken,
  removeTokens,
  resizeTokens,
  setMarker,
} from './tokens';
import { mendMaps, undoMapEdit } from './undo';

export const maps = defineFeature({
  records: [
    mapRecord,
    sceneryRecord,
    tokenRecord,
    fogRecord,
    drawingRecord,
    wallsRecord,
    doorRecord,
    exploredRecord,
    sightingRecord,
    retiredTilesRecord,
  ],
  commands: [
    addBlankMap,
    setGrid,
    removeMap,
    placeToken,
    placeGroup,
    placeMarker,
    setMarker,
    moveTokens,
    resizeTokens,
    duplicateTokens,
    hideTokens,
    removeTokens,
    paintFog,
    fillFog,
    draw,
    erase,
    setSight,
    forgetExplored,
    setDoor,
    setTokenLight,
    announceFoes,
    addWalls,
    setWallKind,
    moveWalls,
    moveCorner,
    splitWall,
    removeWalls,
    addLight,
    setLight,
    removeLight,
    undoMapEdit,
  ],
  afterUndo: mendMaps,
  afterCommand(play, changes): void {
    retireTiles(play, changes);
    updateSight(play, changes);
  },
  conceals: isConcealed,
  guardsAsset: isGuardedTile,
});
