import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../../table/src/testing/played-table';
import type { RollOdds } from '../../odds/roll-odds';
import { everyFall, expectShares, known, sightOf } from '../../odds/testing/brute-force';
import { rollOdds } from './odds';
import { outcomeOf } from './outcome';
import { choiceSchema, termsSchema } from './terms';
import { brawl, quickTable, type QuickTable } from './testing/quick-table';

function oddsFor(table: QuickTable, traits: string[], terms: unknown, more: Fields = {}): RollOdds {
  const proposal = {
    choice: choiceSchema.parse(table.choice('Mara', traits)),
    terms: termsSchema.parse(terms),
    ...more,
  };
  return rollOdds(sightOf(table, 'Ana'), table.sheet('Mara'), proposal);
}

function titleOf(table: QuickTable): string {
  return outcomeOf(table.card().roll).title;
}

describe('the odds agree with every fall of the dice', () => {
  test.each([
    ['QD-6 a task', ['Strong'], { target: 10 }],
    ['QD-8 a task that only a natural 12 can win', [], { target: 12, outOfClass: true }],
    ['QD-8 a task that only a natural 2 can lose', ['Strong', 'Quick'], { target: 4 }],
  ])('%s', (_name, traits, terms) => {
    const table = quickTable();
    expectShares(
      oddsFor(table, traits, { kind: 'task', ...terms }),
      everyFall(table, 2).map((fall) => titleOf(fall.roll('Mara', traits, terms))),
    );
  });

  test.each([false, true])(
    'QD-11 an attack on a standing defence, with naturals %s',
    (naturals) => {
      const table = brawl().set('naturalsInCombat', naturals);
      const traits = ['Strong', 'Quick', 'Cleaver', 'Loud'];
      expectShares(
        oddsFor(table, traits, table.versus('Ogre')),
        everyFall(table, 4).map((fall) => titleOf(fall.attack('Mara', 'Ogre', traits))),
      );
    },
    60_000,
  );

  test('QD-11 a defence, in which fending off is the good outcome', () => {
    const table = brawl();
    table.call('Ogre', table.versus('Mara'), { choice: table.choice('Ogre', ['Club']) });
    if (table.prompts('roll.called').length > 0) table.answer('GM', 'roll.called');
    const { terms, declared } = table.prompt('roll.defence').data as Fields;
    const odds = oddsFor(table, ['Strong'], terms, { declared });
    expectShares(
      odds,
      everyFall(table, 4).map((fall) => titleOf(fall.defend('Mara', ['Strong']))),
    );
    expect(known(odds).outcomes[0]).toMatchObject({ title: 'Fended off', tone: 'good' });
  }, 60_000);
});

test('odds against someone with no standing defence say so', () => {
  const table = brawl();
  expect(known(oddsFor(table, [], table.versus('Pell'))).assuming).toBe('before Pell adds any traits');
});

test('a hidden target or hidden numbers give no odds', () => {
  const table = brawl(undefined, { numbersHidden: true });
  expect(oddsFor(table, [], table.versus('Ogre'))).toBe('hidden');
  expect(oddsFor(table, [], { kind: 'task', target: null }, { covered: true })).toBe('hidden');
  expect(oddsFor(table, [], { kind: 'defence' }, { covered: true, declared: [] })).toBe('hidden');
});
