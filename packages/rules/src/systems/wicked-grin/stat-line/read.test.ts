import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../limits';
import { attempt } from '../../../refusal';
import { readStatLine } from './read';
import vectors from './stat-lines.json';

const NO_EXTRAS = { sidekicks: [], luckyShots: 0, quest: '', questingDice: 0, reserve: 0 };

function refusalOf(text: string): string {
  const { refusal } = attempt(() => readStatLine(text));
  expect(refusal?.code).toBe('invalid');
  return refusal?.message ?? '';
}

test.each(vectors.filter(({ error }) => !error))('WG-2 reads $text', ({ text, name, traits }) => {
  expect(readStatLine(text)).toStrictEqual({ name, pronouns: '', plan: { traits, ...NO_EXTRAS } });
});

test.each(vectors.filter(({ error }) => error))('WG-2 refuses $text', ({ text, error }) => {
  expect(refusalOf(text)).toContain(error);
});

test.each([
  ['a bold name', '**Odile Marsh**: Smuggler (4) (Night Crossings), Liar (3)'],
  ['a bold name and colon', '**Odile Marsh:**Smuggler (4) *(Night Crossings)*, __Liar__ (**3**)'],
  ['a Discord list', '## Odile Marsh\n> - **Smuggler (4)** (Night Crossings)\n> * ***Liar*** (3)'],
  ['a numbered list', 'Odile Marsh:\n---\n1. Smuggler (4) (Night Crossings)\n2) Liar (3)'],
  ['a word processor’s list', 'Odile Marsh\r•\tSmuggler (4) (Night Crossings)\r\uf0b7\tLiar (3)'],
  ['a code block', '```text\nOdile Marsh: Smuggler (4) (Night Crossings), Liar (3)\n```'],
  ['a spoiler', '||`Odile Marsh: Smuggler (4) (Night Crossings), Liar (3)`||'],
  ['quotes around it all', '"Odile Marsh: Smuggler (4) (Night Crossings), Liar (3)"\r\n'],
  [
    'invisible marks',
    '\ufeffOdile Marsh\u00a0:\u200b Smuggler\u202f(4)\u00a0(Night Crossings)\u200e, Liar (3)\0',
  ],
  ['full-width punctuation', 'Odile Marsh：Smuggler（４）【Night Crossings】；Liar（٣）。'],
  ['a spaced hyphen', 'Odile Marsh - Smuggler (4) (Night Crossings) | Liar (3)'],
  ['two hyphens', 'Odile Marsh--Smuggler (4) (Night Crossings) Liar (3)'],
  ['a closed-up dash', 'Odile Marsh—Smuggler (4d6) [Night Crossings], and Liar (3 dice).'],
  ['escaped brackets', 'Odile Marsh: Smuggler \\(4\\) \\(Night Crossings\\), Liar \\[3\\]'],
  ['labels', 'Name: Odile Marsh\nTraits: Smuggler: (4) (Night Crossings), Liar (3)'],
])('WG-2 reads a line pasted with %s', (_, text) => {
  const traits = [
    { name: 'Smuggler', rating: 4, specialty: 'Night Crossings' },
    { name: 'Liar', rating: 3 },
  ];
  expect(readStatLine(text)).toStrictEqual({
    name: 'Odile Marsh',
    pronouns: '',
    plan: { traits, ...NO_EXTRAS },
  });
});

test.each([
  'Odile (she/her): Liar (3), Sidekick: Crow (2), Lucky Shots [3], Questing Dice [5] (Find Tam), Reserved Dice [1]',
  'Odile (she/her) – Pet: Crow (2); Liar (3); lucky shots (3); Quest: Find Tam [5]; Reserve [1]',
  'Odile (she/her): Lucky Shots: 3, Liar (3), Crow (2) (sidekick), Quest: Find Tam [5], Blank Slate [1]',
  'Odile\nPronouns: she/her\nLiar (3)\nQuest: Find Tam\nSidekicks:\n- Crow (2)\nQuesting dice 5\nLucky shots x3\nUnspent dice: 1',
])('WG-2 reads pronouns and every extra from %j', (text) => {
  expect(readStatLine(text)).toStrictEqual({
    name: 'Odile',
    pronouns: 'she/her',
    plan: {
      traits: [{ name: 'Liar', rating: 3 }],
      sidekicks: [{ name: 'Crow', rating: 2 }],
      luckyShots: 3,
      quest: 'Find Tam',
      questingDice: 5,
      reserve: 1,
    },
  });
});

test.each([
  'Wizard (Retired)',
  'Veteran (3rd Legion)',
  'Grade A*',
  'M*A*S*H Fan',
  'snake_case_poet',
  '.NET Wizard',
  '"Honest" Trader',
  '6" Heels',
  'Specialist: Locks',
  'Owes 10,000 Crowns',
  'Reserve',
  'Ｆｕｌｌ\u00a0Ｗｉｄｔｈ',
  'Zoe\u0308’s Friend',
  'ローラー',
  '👩‍🚀',
])('WG-2 keeps the trait %s exactly as typed', (name) => {
  expect(readStatLine(`Pell: ${name} (3)`).plan.traits).toStrictEqual([{ name, rating: 3 }]);
});

test.each(['Anne-Marie', 'Odile (the Bold)', 'Pell - the Younger', '"Lucky" Pete'])(
  'WG-2 keeps the name %s exactly as typed',
  (name) => {
    expect(readStatLine(`${name}: Liar (3)`)).toMatchObject({ name, pronouns: '' });
  },
);

test.each([
  [' \n', 'There is nothing to read.'],
  ['Pell', 'At character 1, near “Pell”: no rating found after Pell.'],
  [
    'Pell: Juggler (three), Thief (3)',
    'At character 7, near “Juggler (three)”: no rating found after Juggler.',
  ],
  ['Pell: Juggler 4, Thief (3)', 'Put its dice in brackets, as a number: Juggler (3).'],
  ['Pell\r\n- Juggler (4)\r\n- Thief\r\n- Cook (3)', 'On line 3, near “Thief”: no rating found after Thief.'],
  [
    'Pell: Cook (1), Juggler (4, Thief (3)',
    'At character 17, near “Juggler (4, Thief (3)”: a bracket is never closed.',
  ],
  ['Pell: Juggler 4), Thief (3)', 'a bracket closes that was never opened.'],
  ['Pell: Juggler (2.5)', 'near “Juggler (2.5)”: dice come in whole numbers.'],
  ['Pell: Juggler (-1)', 'dice come in whole numbers.'],
  ['Pell: Juggler (100)', 'a rating is at most 99.'],
  ['Pell: Juggler (4) (3)', 'two ratings in a row.'],
  ['Pell: Juggler (4), (3)', 'At character 20, near “(3)”: a trait’s name is missing.'],
  [': Juggler (4)', 'the name is missing.'],
  ['Juggler (4), Thief (3)', 'Start with a name and a colon'],
  [
    'Pell: Juggler (4)\nOdile: Liar (3)',
    'On line 2, near “Odile: Liar”: this looks like a second character.',
  ],
  ['Pell: Lucky Shots [99], Lucky Shots [3]', 'at most 99 of these.'],
  ['Pell: Sidekick: Crow (2) (Keys)', 'only a trait has a specialty.'],
  ['Pell: Quest: Find Tam, Juggler (4)', 'a quest’s dice go in square brackets.'],
  ['Pell: Quest: Find Tam; Quest: Get rich', 'a character has one quest.'],
])('WG-2 says where %j goes wrong', (text, message) => {
  expect(refusalOf(text)).toContain(message);
});

test('WG-2 holds names and lists to their limits, counting an emoji as one character', () => {
  expect(readStatLine(`${'🎲'.repeat(LIMITS.name)} (3)`).name).toBe('🎲'.repeat(LIMITS.name));
  expect(refusalOf(`${'a'.repeat(LIMITS.name + 1)} (3)`)).toContain('at most 200 characters');
  expect(readStatLine(`Pell: ${'Cook (1), '.repeat(LIMITS.listItems)}`).plan.traits).toHaveLength(100);
  expect(refusalOf(`Pell: ${'Cook (1), '.repeat(LIMITS.listItems + 1)}`)).toContain('at most 100 traits');
  expect(refusalOf('a'.repeat(LIMITS.commandBytes + 1))).toContain('at most 1,000,000 characters');
});

test('WG-2 any text is read within the limits, or refused with a place', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'()[]":,;-—*_`\\\n 0（“”'),
    fc.constantFrom('Pell: ', 'Cook (3)', ' (4)', 'Sidekick:', 'Quest:', 'Lucky Shots', '[3]', '(he/him)'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const seen = { read: 0, refused: 0 };
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const { value, refusal } = attempt(() => readStatLine(pieces.join('')));
      seen[value ? 'read' : 'refused']++;
      if (refusal) expect(refusal.message).toMatch(/^(At character \d|On line \d|There is nothing).*\.$/);
      for (const { name, rating } of value ? [...value.plan.traits, ...value.plan.sidekicks] : []) {
        expect(name.trim()).not.toBe('');
        expect(rating).toSatisfy((dice: number) => Number.isInteger(dice) && dice >= 1 && dice <= 99);
      }
    }),
    { seed: 2, numRuns: 20_000 },
  );
  expect(Math.min(seen.read, seen.refused)).toBeGreaterThan(200);
});

// A pattern that backtracked would not finish these.
test.each([
  ' ',
  '\n',
  '(',
  '(1',
  '(x)',
  '"',
  '“',
  '\\"',
  '*a ',
  '-',
  '- ',
  '1',
  '1 ',
  ') ,',
  'Traits:',
  'Quest:;',
  'Reserve [0]',
])('WG-2 a huge paste of %j is refused', (piece) => {
  const filler = piece.repeat(400_000 / piece.length);
  expect(refusalOf(`Pell: ${filler} Cook (0)`).length).toBeLessThan(300);
  expect(refusalOf(`Pell: Cook (1${filler}x) Thief`).length).toBeLessThan(300);
});
