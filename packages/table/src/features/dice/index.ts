import { defineFeature } from '../../core/rulebook';
import { freeRollEntry, rollFreely } from './roll';
import { deleteSavedRoll, saveRoll, savedRollsRecord } from './saved-rolls';

export const dice = defineFeature({
  records: [savedRollsRecord],
  entries: [freeRollEntry],
  commands: [rollFreely, saveRoll, deleteSavedRoll],
});
