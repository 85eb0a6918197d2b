import type { SeenRecord } from '@offcuff/table';

/**
 * The images that a record shows, and so lets its viewers fetch. Only image fields count: otherwise
 * writing an image's id in a note would unlock it.
 */
export function imagesIn(record: SeenRecord): string[] {
  return 'portrait' in record && record.portrait !== null ? [record.portrait] : [];
}
