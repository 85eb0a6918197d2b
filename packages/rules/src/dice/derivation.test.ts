import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from '../arithmetic';
import { fairDice, hashOf } from './fair';

test('the vectors in docs/checked-dice.md hold', () => {
  const page = readFileSync(new URL('../../../../docs/checked-dice.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| `(.+?)` +\| `(.+?)` +\| ([\d, ]+)\| ([\d, ]+)\| `(\w+)` +\|$/gm)];
  expect(rows).toHaveLength(4);
  for (const [, secret = '', nonce = '', sides = '', faces = '', hash] of rows) {
    const dice = fairDice(secret, nonce);
    expect(sides.split(',').map((one) => dice.roll(Number(one)))).toEqual(faces.split(',').map(Number));
    expect(hashOf(secret)).toBe(hash);
  }
});

function chiSquared(counts: number[]): number {
  const fair = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - fair) ** 2 / fair));
}

test('a million faces fall evenly, and none depends on the one before', () => {
  const faces = Array<number>(6).fill(0);
  const pairs = Array<number>(36).fill(0);
  // As in play: a new secret and nonce for every handful.
  for (let command = 0; command < 62_500; command++) {
    const dice = fairDice(`secret ${command}`, `nonce ${command}`);
    for (let pair = 0; pair < 8; pair++) {
      const [first, second] = [dice.roll(6) - 1, dice.roll(6) - 1];
      for (const face of [first, second]) faces[face] = (faces[face] ?? 0) + 1;
      pairs[first * 6 + second] = (pairs[first * 6 + second] ?? 0) + 1;
    }
  }
  expect(sum(faces)).toBe(1_000_000);
  // The 99.9th percentiles for 5 and 35 degrees of freedom.
  expect(chiSquared(faces)).toBeLessThan(20.52);
  expect(chiSquared(pairs)).toBeLessThan(66.62);
}, 120_000);
