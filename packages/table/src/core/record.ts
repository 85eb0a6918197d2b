import type { StoredRecord } from './table';

/** Reads a record by its id. A view notes what was read, and so knows what each answer depends on. */
export type Look = (id: string) => StoredRecord | null | undefined;
