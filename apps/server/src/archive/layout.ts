/** The files of an archive. docs/archives.md describes each. */
export const MANIFEST = 'offcuff.json';
export const RECORDS = 'records.jsonl';
export const LOG = 'log.jsonl';
export const SEALS = 'seals.jsonl';

export function imagePath(imageId: string): string {
  return `images/${imageId}.webp`;
}

export function imageIdOf(path: string): string | undefined {
  return /^images\/([0-9a-f]{64})\.webp$/.exec(path)?.[1];
}
