import { errorCode } from '../../errors';

/** PostgreSQL's code, and the system's for a disk and for a quota. */
const CODES = ['53100', 'ENOSPC', 'EDQUOT'];
const WORDS = /No space left on device|quota exceeded/i;

/** Goes by the words too, because they are all that Prisma passes on, and all that a dying PostgreSQL leaves. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return CODES.includes(errorCode(error) ?? '') || WORDS.test(error.message) || isDiskFull(error.cause);
}
