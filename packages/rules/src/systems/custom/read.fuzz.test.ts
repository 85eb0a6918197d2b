import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../refusal';
import { compile, rulesOf } from './compile';
import type { Definition } from './definition';
import { odds } from './odds';
import { PRESETS } from './presets';
import { readGame } from './read';
import { AWKWARD } from './testing/awkward-game';
import { CustomTable, gameWith, presetGame } from './testing/custom-table';
import { closeTo, enumerated } from './testing/enumerated';
import { fuzzRuns } from './testing/fuzz-runs';

type Path = string[];

const GAMES = [...PRESETS.map(({ game }) => game), AWKWARD];

function partsOf(value: unknown, path: Path = []): [Path, unknown][] {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(
    ([key, part]) => [[[...path, key], part], ...partsOf(part, [...path, key])] as [Path, unknown][],
  );
}

/** With no `part`, what was there is taken out. */
function replaced(whole: unknown, [key, ...rest]: Path, part: unknown): unknown {
  if (key === undefined) return part;
  const entries = Object.entries(whole as object)
    .map(([name, inner]): [string, unknown] => [name, name === key ? replaced(inner, rest, part) : inner])
    .filter(([, inner]) => inner !== undefined);
  return Array.isArray(whole) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

const ALL_PARTS = GAMES.flatMap((game) => partsOf(game));
const ODD = [
  0,
  -1,
  1,
  1e6,
  -1e6,
  1e9,
  0.5,
  '',
  ' ',
  '__proto__',
  'constructor',
  'max',
  'target',
  '0',
  '1/0',
  '1000d6',
  '1000000*1000000*d1000',
  'd6!',
  '(@stat-9)d6',
  'd@stat',
  'x'.repeat(600),
  [],
  {},
  null,
  true,
];
const mutation = fc.record({
  place: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
  how: fc.constantFrom('alike', 'alike', 'alike', 'odd', 'odd', 'gone', 'any'),
  any: fc.jsonValue({ maxDepth: 2 }),
});

/** A part that is `alike` comes from the same kind of place in any game, so it often makes sense. */
const mutated = fc
  .tuple(fc.constantFrom(...GAMES), fc.array(mutation, { minLength: 1, maxLength: 2 }))
  .map(([first, mutations]) =>
    mutations.reduce<unknown>((game, { place, other, how, any }) => {
      const parts = partsOf(game);
      const [path] = parts[place % parts.length];
      const kindOf = (steps: Path) => steps.slice(-2).join().replace(/\d+/g, '');
      const alike = ALL_PARTS.filter(([one]) => kindOf(one) === kindOf(path)).map(([, part]) => part);
      const choices = { alike, odd: ODD, gone: [undefined], any: [any] }[how];
      return replaced(game, path, choices[other % choices.length]);
    }, first),
  );

/** The definition, if it is accepted. Otherwise its refusal must be about the whole of it, or name a place. */
function readOrRefused(given: unknown): Definition | undefined {
  const { value, refusal } = attempt(() => readGame(given));
  if (value) return value.definition;
  expect(['invalid', 'limit']).toContain(refusal.code);
  expect(refusal.message).toMatch(/^(?:In .+: .+|That .+|There is no .+)\.$/s);
  expect(refusal.message).not.toMatch(/undefined|\[object|NaN|Invalid input/);
  expect(refusal.message.length).toBeLessThan(1_000);
  return undefined;
}

test('any JSON is accepted, or refused with a place and a fix', () => {
  const keys = fc.constantFrom('name', 'fields', 'rolls', 'down', 'budget', 'version', '__proto__', 'toJSON');
  const almost = fc.dictionary(keys, fc.jsonValue({ maxDepth: 3 })).map(gameWith);
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), almost), (given) => void readOrRefused(given)),
    fuzzRuns(500),
  );
});

test('so is any change to a preset, and whatever is accepted can be played with nothing but refusals', () => {
  const count = { accepted: 0, refused: 0, rolled: 0 };
  fc.assert(
    fc.property(mutated, (given) => {
      const game = readOrRefused(given);
      count[game ? 'accepted' : 'refused']++;
      if (!game) return;
      expect([compile(game).faults, readGame(game).definition]).toEqual([[], game]);
      const table = new CustomTable(presetGame('d20'), 1).hero('Ana', 'Mara');
      table.do('GM', 'custom.define', { game }).foe('Ogre');
      const characterIds = [table.id('Mara'), table.id('Ogre')];
      table.try('GM', 'custom.fight.start', { characterIds });
      for (const { id: roll } of game.rolls) {
        const request = {
          characterId: characterIds[0],
          choice: { roll },
          terms: { targetId: characterIds[1] },
        };
        if (!table.try('Ana', 'roll.make', request)) count.rolled++;
        const { value: chances } = attempt(() => odds.answer({ game, roll, values: {} }));
        if (chances) expect(Object.values(chances).reduce((sum, one) => sum + one)).toBeCloseTo(1, 12);
      }
      for (const type of ['custom.rest', 'session.start']) table.try('GM', type);
      expect(table.knownTo('GM')).not.toMatch(/undefined|NaN|Infinity/);
    }),
    fuzzRuns(700),
  );
  for (const times of Object.values(count)) expect(times).toBeGreaterThan(100);
});

const term = fc.constantFrom(
  ...['d2', 'd3', '2d2', '1d4', '2d3kh1', '3d2kl2', '3d2dh1', '1dF', '2dF', '3d2>=2', '2d3>=3f1', '2d3min2'],
  ...[
    '1d3ro1',
    '1d2!o',
    '{d2, d3}kh1',
    'max(d2, d3)',
    '(d2)d2',
    '(abs(@a))d2',
    '2d3>=@a',
    '@a',
    '@n',
    '2',
    '0d6',
  ],
);
const sum = fc
  .tuple(
    term,
    fc.option(fc.tuple(fc.constantFrom(' + ', ' - ', ' * '), term)),
    fc.constantFrom('', '', ' / 2'),
  )
  .map(([first, second, end]) => `${first}${second?.join('') ?? ''}${end}`);
const quantity = fc.constantFrom(
  '@a',
  '@b',
  '@n',
  '0',
  '1',
  '2',
  '@a + @b',
  'faces(a, 1)',
  'faces(b, 2)',
  'faces(b, @a)',
  'faces(a, -1)',
);
const condition = fc
  .tuple(quantity, fc.constantFrom('=', '!=', '<', '>='), quantity)
  .map((parts) => parts.join(' '));

/** Until it is thrown, `@a` is a field. */
const smallGame = fc
  .record({
    sums: fc.tuple(sum, sum, sum),
    when: fc.constantFrom('@a > 1', 'faces(a, 1)', '@n', '0'),
    isAlone: fc.boolean(),
    whens: fc.array(condition, { minLength: 1, maxLength: 3 }),
  })
  .map(({ sums: [first, second, third], when, isAlone, whens }) => {
    const throws = [
      { id: 'a', formula: first },
      { id: 'b', when, formula: second },
      ...(isAlone ? [] : [{ id: 'b', formula: third }]),
    ];
    const outcomes = [...whens, undefined].map((one, index) => ({ id: `o${index}`, label: 'It', when: one }));
    const fields = ['a', 'n'].map((id) => ({ id, label: id, type: 'number', min: -1, max: 2 }));
    return gameWith({ fields, rolls: [{ id: 'it', label: 'It', throws, outcomes }] });
  });

test('the odds of a small game are those of its real roll code, or are refused', () => {
  const value = fc.integer({ min: -1, max: 2 });
  let compared = 0;
  fc.assert(
    fc.property(smallGame, fc.record({ a: value, n: value }), (game, values) => {
      expect(rulesOf(readGame(game).definition).rolls.size).toBe(1);
      const { value: chances, refusal } = attempt(() => odds.answer({ game, roll: 'it', values }));
      if (refusal) return void expect(refusal.message).toContain('plain dice');
      const counted = enumerated(game, 'it', values, 600);
      if (!counted) return;
      expect(chances).toEqual(closeTo(counted));
      compared++;
    }),
    fuzzRuns(150),
  );
  expect(compared).toBeGreaterThan(60);
});

test('a file of nothing but brackets is refused', () => {
  const rules = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)) as unknown;
  expect(() => readGame(gameWith({ rules }))).toThrow('nested too deeply');
});

test('tables of one game share its rules, which a change to the definition that was read does not reach', () => {
  const { definition, rules } = readGame(presetGame('pool'));
  const copy = structuredClone(definition);
  definition.fields[0].label = 'Changed';
  expect(rulesOf(copy)).toBe(rules);
  expect(rules.fields.get('concept')?.label).toBe('Who you are');
});
