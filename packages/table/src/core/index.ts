import { diceSecretRecord } from './dice';
import { noteEntry } from './entry-forms';
import { defineFeature } from './rulebook';
import { seatRecord, tableRecord } from './table';
import { undo } from './undo/command';

/** What every feature stands on, listed as a feature itself. */
export const core = defineFeature({
  records: [tableRecord, seatRecord, diceSecretRecord],
  entries: [noteEntry],
  commands: [undo],
});
