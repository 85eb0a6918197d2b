import { defineFeature } from '../../core/rulebook';
import { createCharacter, createFoes } from './create';
import { editEntry, logEdits } from './edit-line';
import { addItem, removeItem, setField } from './fields';
import { importFoes } from './foe-rows';
import { duplicateFoe, hideFoe, moveFoes } from './foes';
import { characterRecord, requireDistinctFields } from './record';
import { reviewCharacter, reviewPrompt } from './review';
import { deleteCharacter, handOver, retire } from './roster';

export const characters = defineFeature({
  records: [characterRecord],
  entries: [editEntry],
  prompts: [reviewPrompt],
  commands: [
    createCharacter,
    createFoes,
    importFoes,
    duplicateFoe,
    hideFoe,
    moveFoes,
    reviewCharacter,
    handOver,
    retire,
    deleteCharacter,
    setField,
    addItem,
    removeItem,
  ],
  checkGame: requireDistinctFields,
  logEdit: logEdits,
});
