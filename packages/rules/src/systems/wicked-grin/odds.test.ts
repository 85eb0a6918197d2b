import { describe, expect, test } from 'vitest';
import type { Fields } from '../../../../table/src/testing/played-table';
import { sum } from '../../arithmetic';
import type { Proposal, RollOdds } from '../../odds/roll-odds';
import { everyFall, expectShares, known, sightOf } from '../../odds/testing/brute-force';
import type { WickedGrin } from './game';
import { rollOdds } from './odds';
import { outcomeOf } from './outcome';
import { isBeaten, usableDice } from './sheet';
import { choiceSchema } from './terms';
import { duel, grinTable, type GrinTable } from './testing/grin-table';

/** With every die trained, a miss and a hit stand for all six faces. */
const MISS_OR_HIT = [3, 4];

function oddsFor(
  table: GrinTable,
  name: string,
  trait: string | null,
  request: Fields,
  extras: Fields = {},
  who = table.player(name),
): RollOdds {
  const proposal = {
    ...request,
    // The default that a composer fills in.
    terms: { kind: 'challenge', traitId: null, ...(request.terms as Fields | undefined) },
    choice: choiceSchema.parse(table.choice(name, trait, extras)),
  };
  return rollOdds(sightOf(table, who), table.sheet(name), proposal as Proposal<WickedGrin>);
}

function titleOf(table: GrinTable): string {
  return outcomeOf(table.card().roll).title;
}

describe('the odds agree with every fall of the dice', () => {
  const obstacle = { terms: { kind: 'obstacle', dice: 2 } };
  test.each([
    ['WG-3 a challenge', 'Wits', {}, {}, 3, undefined],
    ['WG-4 no fitting trait, with a lucky shot', null, { luckyShots: 1 }, {}, 2, undefined],
    ['WG-4 no fitting trait, against an obstacle', null, {}, obstacle, 3, undefined],
    ['WG-15 a specialty against an obstacle', 'Brawn', { specialty: true }, obstacle, 8, MISS_OR_HIT],
  ])('%s', (_name, trait, extras, request, dice, faces) => {
    const table = grinTable();
    expectShares(
      oddsFor(table, 'Mara', trait, request, extras),
      everyFall(table, dice, faces).map((fall) => titleOf(fall.roll('Mara', trait, extras, request))),
    );
  });

  test.each([
    ['die', 6],
    ['hit', 5],
  ])('WG-17 a helper’s +1 as a %s, in a contest with a foe', (plusOne, dice) => {
    const table = grinTable().foe('Ogre: Club (3)').set('plusOne', plusOne).help('Pell', 'Cook', 'Mara');
    const request = table.versus('Ogre', 'contest');
    expectShares(
      oddsFor(table, 'Mara', 'Charm', request),
      everyFall(table, dice, MISS_OR_HIT).map((fall) => titleOf(fall.roll('Mara', 'Charm', {}, request))),
    );
  });

  test('WG-6 a defence against what the attacker declared', () => {
    const table = duel().attack('Ogre', 'Hide', 'Mara');
    const choice = table.choice('Mara', 'Wits');
    const { terms, declared } = table.prompt('roll.defence').data as Fields;
    const titles = { own: 'Lose the round', opposing: 'Win the round', none: 'A tie' };
    const odds = oddsFor(table, 'Mara', 'Wits', { terms, declared });
    expectShares(
      odds,
      everyFall(table, 5, MISS_OR_HIT).map(
        (fall) => titles[fall.answer('Ana', 'roll.defence', { choice }).card().roll.winner ?? 'none'],
      ),
    );
    const attackers = oddsFor(
      duel().editTrait('Ogre', 'Club', 'dice', 2),
      'Mara',
      'Wits',
      table.versus('Ogre'),
    );
    expect(known(odds).overall?.chance).toBe(known(attackers).overall?.chance ?? NaN);
  });

  /** Plays every round there can be. A tie leaves the table as it was, unless extras were spent on it. */
  function playOut(table: GrinTable, seen: Map<string, number>, extras?: Fields): number {
    if (isBeaten(table.sheet('Mara'))) return 0;
    if (isBeaten(table.sheet('Imp'))) return 1;
    const [own, other] = [table.trait('Mara', 'Charm'), table.trait('Imp', 'Claws')];
    const key = JSON.stringify([own.dice, other.dice, extras]);
    const dice = usableDice(own) + other.dice + Number(extras?.luckyShots ?? 0);
    const roundsFrom = (): number[] =>
      everyFall(table, dice, MISS_OR_HIT)
        .map((fall) => fall.attack('Mara', 'Charm', 'Imp', extras))
        .filter((fall) => extras !== undefined || fall.card().roll.winner !== null)
        .map((fall) => playOut(fall, seen));
    if (!seen.has(key)) {
      const chances = roundsFrom();
      seen.set(key, sum(chances) / chances.length);
    }
    return seen.get(key) ?? NaN;
  }

  test.each([
    ['plainly', 'whole', undefined],
    ['with a lucky shot on the first round', 'whole', { luckyShots: 1 }],
    ['with damaged gear', 'half', undefined],
  ])('WG-6 a whole conflict, fought %s', (_name, gear, extras) => {
    const table = duel('Imp: Claws (3)').editTrait('Mara', 'Charm', 'gear', gear);
    const { overall } = known(oddsFor(table, 'Mara', 'Charm', table.versus('Imp'), extras));
    expect(overall?.chance).toBeCloseTo(playOut(table, new Map(), extras), 12);
  });
});

test('odds against a player say which trait they suppose', () => {
  const table = grinTable();
  const odds = known(oddsFor(table, 'Mara', 'Wits', table.versus('Pell', 'contest')));
  expect(odds.assuming).toBe('if Pell answers with Juggler');
  expect(odds.outcomes.at(-1)?.title).toBe('Pell wins');
});

test('hidden numbers give a player no odds, and the GM the real ones', () => {
  const [open, veiled] = [duel(), duel(undefined, { numbersHidden: true })];
  expect(oddsFor(veiled, 'Mara', 'Wits', veiled.versus('Ogre'))).toBe('hidden');
  expect(oddsFor(veiled, 'Mara', 'Wits', veiled.versus('Ogre'), {}, 'GM')).toEqual(
    known(oddsFor(open, 'Mara', 'Wits', open.versus('Ogre'))),
  );
});

test('a hidden choice of the foe’s trait is not guessed at', () => {
  const table = grinTable().foe('Ogre: Club (3), Hide (2)');
  expect(oddsFor(table, 'Mara', 'Wits', { ...table.versus('Ogre', 'contest'), covered: true })).toBe(
    'hidden',
  );
});

test('a half-typed number of dice is refused, not counted', () => {
  expect(() => oddsFor(grinTable(), 'Mara', 'Wits', { terms: { kind: 'obstacle', dice: 1e9 } })).toThrow(
    'Opposition dice must be a whole number from 1 to 99.',
  );
});
