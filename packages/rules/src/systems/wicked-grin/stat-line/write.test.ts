import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../limits';
import { readStatLine, type StatLine } from './read';
import { writeStatLine } from './write';

test.each([
  'Troll (6)',
  'Pell:',
  'Odile Marsh: Retired Smuggler (4) (Night Crossings), Choir Soloist (3), Bad Liar (3)',
  'Dr. Zoë O’Hare (they/them): Tall, Dark & Clumsy (4), Out-of-Warranty Butler (3)',
  'Odile (she/her): Liar (4), Sidekick: Crow (2), Lucky Shots [3], Questing Dice [5] (Find Tam), Reserved Dice [2]',
  '"Unit: 7" ("ask me"): "Lucky Shots" (2) ("4"), "Says \\"Hm\\" (often)" (1)',
])('WG-2 writes %s, with quotes only where they are needed', (line) => {
  expect(writeStatLine(readStatLine(line))).toBe(line);
});

test('WG-2 every character survives the round trip, on one line', () => {
  const awkward = fc.constantFrom(
    ...'()[]"\\:,;-—–*_`#>./&!\'\n\r\t 13４٣x“”（：、\u00a0\u2028\ufeff\ud800',
    ...['and ', 'Name', 'Lucky Shots', 'Ｌucky Shots', 'Questing Dice', 'Reserve', 'Reserved Dice', 'Quest'],
    ...['Sidekick', 'Pet', 'Traits', 'Pronouns', 'she', 'd6', ' dice', 'Cook', ', ', '. ', '\\n', '```'],
  );
  const text = fc
    .oneof(
      fc.string({ unit: awkward, maxLength: 4 }),
      fc.string({ unit: awkward, maxLength: 10 }),
      fc.string({ unit: 'binary', maxLength: LIMITS.name }),
      fc.string({ unit: 'grapheme', maxLength: 3 }),
    )
    .filter((words) => Array.from(words).length <= LIMITS.name);
  const name = text.filter((words) => /[^\s\p{Cc}\p{Cf}]/u.test(words));
  const rating = fc.integer({ min: 1, max: 99 });
  const count = fc.oneof(fc.constant(0), rating);
  const trait = fc.record({ name, rating, specialty: name }, { requiredKeys: ['name', 'rating'] });
  const character = fc.record<StatLine>({
    name,
    pronouns: text,
    plan: fc.record({
      traits: fc.array(trait, { maxLength: 4 }),
      sidekicks: fc.array(fc.record({ name, rating }), { maxLength: 2 }),
      luckyShots: count,
      quest: text,
      questingDice: count,
      reserve: count,
    }),
  });
  const monster = trait.map((only): StatLine => ({
    name: only.name,
    pronouns: '',
    plan: { traits: [only], sidekicks: [], luckyShots: 0, quest: '', questingDice: 0, reserve: 0 },
  }));
  fc.assert(
    fc.property(fc.oneof(character, monster), (original) => {
      const line = writeStatLine(original);
      expect(line).not.toMatch(/[\r\n\u2028\u2029]/);
      expect(readStatLine(line)).toEqual(original);
    }),
    { seed: 2, numRuns: 10_000 },
  );
});
