import { definitionRecord } from './definition';
import { diceSecretRecord } from './dice';
import { noteEntry } from './entry-forms';
import { defineFeature } from './rulebook';
import { seatRecord, tableRecord, whereaboutsRecord } from './table';
import { undo } from './undo/command';

/** What every feature stands on, listed as a feature itself. */
export const core = defineFeature({
  records: [definitionRecord, tableRecord, seatRecord, whereaboutsRecord, diceSecretRecord],
  entries: [noteEntry],
  commands: [undo],
});
