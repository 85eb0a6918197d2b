import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsBetween, growthBetween, reversed, withEdits } from './difference';

const saved = (value: unknown) => JSON.parse(JSON.stringify(value));
const text = fc
  .array(fc.constantFrom('a', 'b', '🧙', '🧝', '🐙'), { maxLength: 4 })
  .map((ends) => 'x'.repeat(100) + ends.join(''));
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 'a'),
    text,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'constructor', '__proto__'), tie('value'), {
      noNullPrototype: true,
    }),
  ),
}));

test('stored edits turn any value into any other, leave the first alone, and never halve a character', () => {
  fc.assert(
    fc.property(value, value, (from, to) => {
      const original = JSON.stringify(from);
      const edits = JSON.stringify(editsBetween(from, to));
      expect(JSON.stringify(sorted(withEdits(from, JSON.parse(edits))))).toBe(JSON.stringify(sorted(to)));
      expect(JSON.stringify(from)).toBe(original);
      expect(edits).not.toMatch(/\\ud[89a-f]/);
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

test('stored edits can be taken back, and growth is the difference in bytes', () => {
  const bytes = (one: unknown) => new TextEncoder().encode(JSON.stringify(one)).length;
  fc.assert(
    fc.property(value, value, (from, to) => {
      const undo = JSON.stringify(reversed(from, editsBetween(from, to)));
      expect(sorted(withEdits(to, JSON.parse(undo)))).toEqual(sorted(from));
      expect(undo).not.toMatch(/\\ud[89a-f]/);
      expect(growthBetween(from, to)).toBe(bytes(to) - bytes(from));
    }),
    { seed: 2, numRuns: 3_000 },
  );
});

function sorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value)
    ? value.map(sorted)
    : Object.entries(value)
        .sort(([left], [right]) => left.localeCompare(right))
        .map(([key, inner]) => ({ key, inner: sorted(inner) }));
}

test('one more item in a long list, or one more word in a long text, is all that an edit holds', () => {
  const before = { list: Array.from({ length: 500 }, (_item, id) => ({ id })), note: 'word '.repeat(500) };
  const after = { list: [...before.list, { id: 500 }], note: `New ${before.note}` };
  expect(saved(editsBetween(before, after))).toEqual([
    { path: ['list'], at: 500, remove: 0, insert: [{ id: 500 }] },
    { path: ['note'], at: 0, remove: 0, insert: 'New ' },
  ]);
  expect(withEdits(before, editsBetween(before, after)).list[0]).toBe(before.list[0]);
});
