import { defineFeature } from '../../core/rulebook';
import { addCard, deleteCard, setCard, tickClock } from './cards';
import { cardRecord, requireSceneOf, sceneRecord } from './records';
import { createScene, deleteScene, sceneEntry, setScenePicture, showScene } from './scenes';
import { settleVersion, write } from './writing';

export const scenes = defineFeature({
  records: [sceneRecord, cardRecord],
  entries: [sceneEntry],
  commands: [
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
  ],
  afterUndo(play) {
    for (const { after } of play.records.changes()) if (cardRecord.is(after)) requireSceneOf(play, after);
    const { shownSceneId } = play.table;
    if (shownSceneId !== null && !play.records.find(sceneRecord, shownSceneId))
      play.editTable({ shownSceneId: null });
  },
});
