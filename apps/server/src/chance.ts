import { createHmac, hash, randomBytes, randomInt } from 'node:crypto';
import { fairDice } from '@offcuff/rules';
import type { Chance } from '@offcuff/table';

const ID_ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const ID_LENGTH = 12;

const SECRET_BYTES = 16;
const POOL_BYTES = 256 * SECRET_BYTES;

let pool = Buffer.alloc(0);
let used = 0;

/** Every checked roll needs one, and asking the system for each costs more than the rest of making it. */
function secret(): string {
  if (used === pool.length) [pool, used] = [randomBytes(POOL_BYTES), 0];
  return pool.toString('hex', used, (used += SECRET_BYTES));
}

function hmac(key: string, text: string): Uint8Array {
  return createHmac('sha256', key).update(text).digest();
}

export const systemChance: Chance = {
  id: () =>
    Array.from({ length: ID_LENGTH }, () => ID_ALPHABET.charAt(randomInt(ID_ALPHABET.length))).join(''),
  secret,
  dice: { roll: (sides) => randomInt(sides) + 1 },
  fairDice: (key, nonce) => fairDice(key, nonce, hmac),
  hash: (text) => hash('sha256', text),
};
