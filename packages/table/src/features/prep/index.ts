import { defineFeature } from '../../core/rulebook';

/** It adds no record or command. The server calls it to copy a GM's prep to a new table, or into a running one. */
export const prep = defineFeature({});
