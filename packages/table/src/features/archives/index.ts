import { defineFeature } from '../../core/rulebook';

/** It adds no record or command. The server calls it to export and import a table, which needs every feature below. */
export const archives = defineFeature({});
