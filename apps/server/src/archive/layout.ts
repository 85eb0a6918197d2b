import { Refused, refuse } from '@offcuff/rules';

/** The files of an archive. docs/archives.md describes each. */
export const MANIFEST = 'offcuff.json';
export const RECORDS = 'records.jsonl';
export const LOG = 'log.jsonl';
export const SEALS = 'seals.jsonl';
export const TEXTS = 'texts.jsonl';

export function imagePath(imageId: string): string {
  return `images/${imageId}.webp`;
}

export function imageIdOf(path: string): string | undefined {
  return /^images\/([0-9a-f]{64})\.webp$/.exec(path)?.[1];
}

export function soundPath(assetId: string, format: string): string {
  return `sounds/${assetId}.${format}`;
}

export function soundIdOf(path: string): string | undefined {
  return /^sounds\/([0-9a-f]{64})\.\w+$/.exec(path)?.[1];
}

export function damaged(why: string): never {
  refuse(`That archive is damaged. ${why}`, 'invalid');
}

export function foreign(why: string): never {
  refuse(`That is not an Offcuff archive: ${why}. Choose the zip that “Export the table” saved.`, 'invalid');
}

export function oversized(why: string): never {
  refuse(`That archive is too large. ${why}`, 'limit');
}

/** Says where in the archive a refusal came from. */
export function within<Result>(place: string, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { code, message } = error.refusal;
    return (code === 'limit' ? oversized : damaged)(`In ${place}: ${message}`);
  }
}
