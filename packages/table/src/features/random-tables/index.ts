import { defineFeature } from '../../core/rulebook';
import { deleteRandomTable, randomTableRecord, saveRandomTable } from './commands';
import { randomTableEntry, rollOnRandomTable } from './roll';

export const randomTables = defineFeature({
  records: [randomTableRecord],
  entries: [randomTableEntry],
  commands: [saveRandomTable, deleteRandomTable, rollOnRandomTable],
});
