import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { DiceSource } from './source';

export type Draw = [sides: number, face: number];

/** What lets anyone recompute an entry's dice. */
export interface Proof {
  secret: string;
  nonce: string;
  /** Every draw of the command so far, in order. */
  draws: Draw[];
  /** Where this entry's own draws begin, if earlier entries had some. */
  from?: number;
}

const WORDS = 2 ** 32;

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

function hmacOf(key: string, text: string): Uint8Array {
  return hmac(sha256, utf8ToBytes(key), utf8ToBytes(text));
}

export function signatureOf(key: string, text: string): string {
  return bytesToHex(hmacOf(key, text));
}

function* wordsOf(secret: string, nonce: string, sign: typeof hmacOf): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = sign(secret, `${nonce}:${block}`);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let offset = 0; offset < bytes.length; offset += 4) yield view.getUint32(offset);
  }
}

/** Dice that follow from the server's secret and the browser's nonce, so that neither picks them. */
export function fairDice(secret: string, nonce: string, sign = hmacOf): DiceSource {
  const words = wordsOf(secret, nonce, sign);
  return {
    roll(sides): number {
      // Words past the last whole multiple of `sides` would favour the low faces.
      const unbiased = WORDS - (WORDS % sides);
      for (;;) {
        const word = words.next().value;
        if (word < unbiased) return (word % sides) + 1;
      }
    },
  };
}
