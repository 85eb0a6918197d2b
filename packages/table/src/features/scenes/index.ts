import { defineFeature } from '../../core/rulebook';
import { seatRecord, whereaboutsRecord } from '../../core/table';
import { characterRecord } from '../characters/record';
import { duplicateScene, fileScenes, moveScene } from './arranging';
import { addCard, deleteCard, setCard, tickClock } from './cards';
import { copyCard, moveCard, pinCard } from './moving-cards';
import { cardRecord, requireSceneOf, sceneRecord } from './records';
import { createScene, deleteScene, sceneEntry, sendToScene, setScenePicture, showScene } from './scenes';
import { settleVersion, write } from './writing';

export const scenes = defineFeature({
  records: [sceneRecord, cardRecord],
  entries: [sceneEntry],
  commands: [
    createScene,
    showScene,
    sendToScene,
    moveScene,
    fileScenes,
    duplicateScene,
    setScenePicture,
    deleteScene,
    addCard,
    setCard,
    tickClock,
    deleteCard,
    pinCard,
    moveCard,
    copyCard,
    write,
    settleVersion,
  ],
  afterUndo(play) {
    for (const { after } of play.records.changes()) {
      if (cardRecord.is(after)) requireSceneOf(play, after);
      if (
        characterRecord.is(after) &&
        after.sceneId !== undefined &&
        !play.records.find(sceneRecord, after.sceneId)
      )
        requireSceneOf(play, { ...after, sceneId: after.sceneId });
    }
    for (const { id, seatId } of play.records.all(whereaboutsRecord))
      if (seatId !== null && !play.records.find(seatRecord, seatId)) play.records.remove(id);
    const { shownSceneId } = play.table;
    if (shownSceneId !== null && !play.records.find(sceneRecord, shownSceneId))
      play.editTable({ shownSceneId: null });
  },
});
