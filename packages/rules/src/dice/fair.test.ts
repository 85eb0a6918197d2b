import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { fairDice, hashOf, signatureOf } from './fair';
import { rollMany } from './source';

/** The published recipe, on another implementation of HMAC. */
function words(blocks: number): number[] {
  return Array.from({ length: blocks }, (_, block) =>
    createHmac('sha256', 'secret').update(`nonce:${block}`).digest(),
  ).flatMap((bytes) => Array.from({ length: 8 }, (_, index) => bytes.readUInt32BE(index * 4)));
}

test('hashes are SHA-256, and signatures its HMAC', () => {
  expect(hashOf('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  expect(signatureOf('kéy', '🎲')).toBe(createHmac('sha256', 'kéy').update('🎲').digest('hex'));
});

test('anyone can recompute the faces from the secret and the nonce, across blocks', () => {
  expect(rollMany(fairDice('secret', 'nonce'), 24)).toEqual(words(3).map((word) => (word % 6) + 1));
});

test('words that would favour low faces are skipped', () => {
  const sides = 2 ** 31 + 1;
  const kept = words(4).filter((word) => word < sides);
  expect(kept.length).toBeLessThan(32);
  expect(rollMany(fairDice('secret', 'nonce'), kept.length, sides)).toEqual(kept.map((word) => word + 1));
});

test('the secret and the nonce each change the faces', () => {
  const rolls = [fairDice('a', 'x'), fairDice('b', 'x'), fairDice('a', 'y')].map((dice) =>
    rollMany(dice, 20).join(),
  );
  expect(new Set(rolls).size).toBe(3);
});

test('faces fall evenly', () => {
  const dice = fairDice('secret', 'even');
  const faces = Array.from({ length: 12_000 }, () => dice.roll(6));
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((one) => one === face).length);
  // The 99.9th percentile of chi-squared with five degrees of freedom.
  expect(counts.reduce((total, count) => total + (count - 2_000) ** 2 / 2_000, 0)).toBeLessThan(20.5);
});
