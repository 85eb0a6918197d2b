import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../limits';
import { attempt } from '../../refusal';
import { coverageFaults } from '../coverage';
import { writeRandomTable } from '../random-table';
import { readRandomTable, type Choices } from './read';

const LABELS = [
  '',
  '1',
  '2',
  '0',
  '00',
  '3-5',
  '96–00',
  '6+',
  '6-',
  '11',
  '66',
  '5-Mar',
  '999999999',
  '1e999',
  '0.5',
  '25%',
  '# ',
  '1,A,2',
  '-2',
  '4,5',
  '1 or 2',
  '<5',
  '[1]',
  '1. A 2',
];
const HEADINGS = [
  '',
  'd6',
  '2d6',
  'd66',
  'd0',
  '99d9',
  'd6-9',
  'd%',
  '2dF',
  'd6+999999',
  'sep=;',
  '|-|-|',
  '# Title',
  'Weight,Result',
  'Roll,Result,Roll,Result',
];
const MARKS = [' ', ',', ';', '\t', '|', '. ', '"', ',"', ', "', '- ', '\0', '\ud800'];
const line = fc
  .tuple(
    fc.constantFrom(...LABELS),
    fc.constantFrom(...MARKS),
    fc.string({ unit: 'grapheme', maxLength: 6 }),
    fc.string(),
  )
  .map((parts) => parts.join(''));
const tableLike = fc
  .tuple(fc.constantFrom(...HEADINGS), fc.array(line))
  .map(([heading, lines]) => [heading, ...lines].join('\n'));

const choices: fc.Arbitrary<Partial<Choices>> = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      layout: fc.constantFrom('list', 'table', 'series'),
      heading: fc.boolean(),
      rolls: fc.oneof(
        fc.constant(null),
        fc.record({ column: fc.nat(3), holds: fc.constantFrom('ranges', 'weights') }),
      ),
    },
    { requiredKeys: [] },
  ),
);

/** False if it was refused. Any other error fails the test. */
function readsSoundly(source: string, chosen: Partial<Choices> = {}): boolean {
  const { value, refusal } = attempt(() => readRandomTable(source, chosen));
  if (refusal) return false;
  for (const { from, to, text } of value.rows) {
    expect(Number.isInteger(from) && Number.isInteger(to) && from <= to).toBe(true);
    expect(to).toBeLessThanOrEqual(LIMITS.randomTable.highest);
    expect(text).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
  }
  expect([value.dice, ...coverageFaults(value)].join()).not.toMatch(/NaN|Infinity|undefined/);
  expect(readRandomTable(writeRandomTable(value)).rows).toEqual(value.rows);
  return true;
}

test('any text is refused, or read as sound rows that survive being edited', () => {
  const tally = { read: 0, refused: 0 };
  fc.assert(
    fc.property(fc.oneof(tableLike, tableLike, fc.string({ unit: 'binary' })), choices, (text, chosen) => {
      tally[readsSoundly(text, chosen) ? 'read' : 'refused']++;
    }),
    { seed: 1, numRuns: 3_000 },
  );
  expect(Math.min(tally.read, tally.refused)).toBeGreaterThan(200);
});

test.each(['"', '1', '1-', 'd6+', '(', '# :', '|', ',', '1,"a"b', 'a\n'])(
  'a flood of %j is refused',
  (piece) => {
    // The shorter flood passes the check on size, and so reaches the parser.
    for (const length of [18_000, 400_000]) {
      const flood = `x${piece.repeat(length / piece.length)}\n${'y'.repeat(5_000)}`;
      expect(readsSoundly(flood)).toBe(false);
    }
  },
);
