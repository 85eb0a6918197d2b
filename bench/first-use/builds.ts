import { resolve } from 'node:path';
import type { Contender } from '../load/contender';
import { EMBEDDED } from '../load/contenders';

const { AGAINST } = process.env;

/** This checkout, and another that is already built if AGAINST names its folder. */
export const BUILDS: Contender[] = [
  EMBEDDED,
  ...(AGAINST ? [{ ...EMBEDDED, name: AGAINST, script: resolve(AGAINST, 'bin/offcuff.js') }] : []),
];
