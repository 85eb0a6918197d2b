import { addCard, deleteCard, setCard, tickClock } from '../scenes/cards';
import { draw, erase } from './drawings';
import { fillFog, paintFog } from './fog';
import { addBlankMap, removeMap, setGrid } from './maps';
import { createScene, deleteScene, setScenePicture, showScene } from '../scenes/scenes';
import {
  duplicateTokens,
  hideTokens,
  moveTokens,
  placeMarker,
  placeToken,
  removeTokens,
  resizeTokens,
} from './tokens';
import { undoMapEdit } from './undo';
import { settleVersion, write } from '../scenes/writing';

export const stageCommands = [
  createScene,
  showScene,
  setScenePicture,
  deleteScene,
  addCard,
  setCard,
  tickClock,
  deleteCard,
  write,
  settleVersion,
  addBlankMap,
  setGrid,
  removeMap,
  placeToken,
  placeMarker,
  moveTokens,
  resizeTokens,
  duplicateTokens,
  hideTokens,
  removeTokens,
  paintFog,
  fillFog,
  draw,
  erase,
  undoMapEdit,
];
