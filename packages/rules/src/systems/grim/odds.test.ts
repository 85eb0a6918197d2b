import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../../table/src/testing/played-table';
import type { RollOdds } from '../../odds/roll-odds';
import { everyFall, expectShares, sightOf } from '../../odds/testing/brute-force';
import { fateChance, rollOdds } from './odds';
import { outcomeOf } from './outcome';
import { choiceSchema, termsSchema } from './terms';
import { grimTable, type GrimTable } from './testing/grim-table';

function oddsFor(table: GrimTable, terms: Fields, covered = false): RollOdds {
  const proposal = {
    choice: choiceSchema.parse({ skillId: 'might' }),
    terms: termsSchema.parse({ kind: 'action', ...terms }),
    covered,
  };
  return rollOdds(sightOf(table, 'Ana'), table.sheet('Mara'), proposal);
}

function expectAgreement(table: GrimTable, terms: Fields, dice: number): void {
  expectShares(
    oddsFor(table, terms),
    everyFall(table, dice).map((fall) => outcomeOf(fall.roll('Mara', terms, 'might').card().roll).title),
  );
}

describe('the odds agree with every fall of the dice', () => {
  test.each([
    ['GR-1 a roll', { dc: 9 }, 2],
    ['GR-1 a roll that cannot succeed', { dc: 20 }, 2],
    ['GR-3 advantage', { advantage: true }, 3],
    ['GR-3 disadvantage', { disadvantage: true }, 3],
    ['GR-3 one of each', { advantage: true, disadvantage: true }, 2],
    ['GR-5 a save against the effect’s own roll', { kind: 'save', effectBonus: 1 }, 4],
    ['GR-13 a Resolve check', { kind: 'resolve' }, 2],
  ])('%s', (_name, terms, dice) => expectAgreement(grimTable(), terms, dice), 60_000);

  test('GR-6 an attack on Armor, by someone with a trauma', () => {
    const table = grimTable().foe('Ghoul', { armor: 9 }).scar('Mara', 1);
    expectAgreement(table, table.versus('Ghoul'), 2);
  });

  test('GR-10 the Fate Pool', () => {
    const falls = everyFall(grimTable().pool(3), 3);
    const stirred = falls.filter((fall) => fall.fate('attention').said()?.includes('Something happens'));
    expect(fateChance(3)).toBeCloseTo(stirred.length / falls.length, 12);
  });
});

test('a hidden DC or hidden Armor gives no odds', () => {
  const table = grimTable().foe('Ghoul', {}, { numbersHidden: true });
  expect(oddsFor(table, table.versus('Ghoul'))).toBe('hidden');
  expect(oddsFor(table, { dc: null }, true)).toBe('hidden');
});
