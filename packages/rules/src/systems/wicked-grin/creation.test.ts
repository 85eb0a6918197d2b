import { expect, test } from 'vitest';
import { GrinTable, grinTable } from './testing/grin-table';

const traits = (...ratings: number[]) =>
  ratings.map((rating, index) => ({ name: `Trait ${index + 1}`, rating }));
const refusal = (plan: object, table = new GrinTable()) =>
  table.refused('Ana', 'character.create', { name: 'Nix', plan });
const made = (plan: object, table = new GrinTable()) =>
  table.do('Ana', 'character.create', { name: 'Nix', pronouns: 'she/her', plan }).sheet('Nix');

test('WG-1 a character of exactly 10 dice is in play, with current dice equal to its ratings', () => {
  const nix = made({ traits: traits(4, 3, 2, 1) });
  expect(nix).toMatchObject({ status: 'active', pronouns: 'she/her', side: 'party', xp: 0 });
  expect(nix.traits.map(({ rating, dice }) => [rating, dice])).toEqual([
    [4, 4],
    [3, 3],
    [2, 2],
    [1, 1],
  ]);
});

test.each([
  [[4, 3, 2], '1 die under'],
  [[4, 4, 4], '2 dice over'],
  [[5, 3, 2], 'at most 4'],
  [[], 'at least one trait'],
  [[4, 4, 2, 0], 'from 1 to'],
])('WG-1 ratings of %j are refused', (ratings, words) => {
  expect(refusal({ traits: traits(...ratings) })).toContain(words);
});

test('WG-1 every extra counts toward the 10', () => {
  const extras = {
    sidekicks: [{ name: 'Crow', rating: 2 }],
    luckyShots: 3,
    quest: 'Home',
    questingDice: 5,
    reserve: 2,
  };
  expect(made({ traits: traits(4), ...extras }).status).toBe('active');
  expect(refusal({ traits: traits(4, 1), ...extras })).toContain('1 die over');
});

test('WG-1 a trait is any text', () => {
  const table = new GrinTable();
  made({ traits: [{ name: '🧙‍♀️', rating: 4 }, ...traits(3, 3)] }, table);
  expect(table.dice(1, 1, 1, 1).roll('Nix', '🧙‍♀️').said('spectator')).toContain('(🧙‍♀️)');
});

const EXTRAS = {
  blankSlate: { traits: traits(4, 4), reserve: 2 },
  luckyShots: { traits: traits(4, 4, 1), luckyShots: 3 },
  questingDice: { traits: traits(4, 4, 1), quest: 'Home', questingDice: 5 },
  sidekicks: { traits: traits(4, 4), sidekicks: [{ name: 'Crow', rating: 2 }] },
  specialties: { traits: [...traits(4, 4), { name: 'Cook', rating: 2, specialty: 'Soup' }] },
};

test.each(Object.entries(EXTRAS))(
  'WG-10 %s is on by default, and off by its own switch or the one for all',
  (key, plan) => {
    expect(made(plan).status).toBe('active');
    for (const off of [key, 'extras'])
      expect(refusal(plan, new GrinTable().set(off, false))).toContain('plays without');
  },
);

test('WG-10 the bare game allows no extra on a roll, and still rolls', () => {
  const table = grinTable().help('Pell', 'Cook', 'Mara').set('extras', false);
  for (const extra of [
    { specialty: true },
    { luckyShots: 1 },
    { questingDice: 1 },
    table.pump('Mara', 'Wits', 1),
  ])
    expect(table.cannotRoll('Mara', 'Brawn', extra)).toContain('plays without');
  expect(table.denied('Mara', 'wicked-grin.help.ask', { helperId: table.id('Pell') })).toContain(
    'without teaming up',
  );
  expect(table.dice(4, 4, 1, 1).roll('Mara', 'Brawn').card().roll.own.tally?.pool).toBe(4);
});

test('WG-11 at most 2 dice are kept, unless the option says more', () => {
  const plan = { traits: traits(4, 3), reserve: 3 };
  expect(refusal(plan)).toContain('At most 2 dice');
  expect(made(plan, new GrinTable().set('reserveLimit', 3)).reserve).toBe(3);
});

test('WG-12 lucky shots can be bought more than once', () => {
  expect(made({ traits: traits(4, 4), luckyShots: 6 }).luckyShots).toEqual({ left: 6, most: 6 });
  expect(refusal({ traits: traits(4, 4, 1), luckyShots: 4 })).toContain('1 die over');
});

test('WG-13 questing dice need a quest', () => {
  expect(refusal({ traits: traits(4, 4, 1), questingDice: 5 })).toContain('need a quest');
});

test('WG-14 a sidekick is capped as a trait is', () => {
  expect(refusal({ traits: traits(4, 1), sidekicks: [{ name: 'Bear', rating: 5 }] })).toContain(
    'Bear has 5 dice',
  );
});

test('WG-15 a character has one specialty, or by option one per trait', () => {
  const plan = { traits: traits(4, 3, 3).map((trait) => ({ ...trait, specialty: 'Soup' })) };
  expect(refusal(plan)).toContain('only one specialty');
  expect(made(plan, new GrinTable().set('specialtyLimit', 'trait')).status).toBe('active');
});

test('WG-20 a monster keeps to no budget or cap', () => {
  const wyrm = new GrinTable().foe('Wyrm: Toll (9), Scales (7)').sheet('Wyrm');
  expect(wyrm).toMatchObject({ status: 'active', side: 'foe', traits: [{ dice: 9 }, { dice: 7 }] });
});
