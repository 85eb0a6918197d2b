import { expect, test } from 'vitest';
import { grinTable, duel } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('nobody rolls another’s character, or with another’s trait', () => {
  const table = grinTable();
  const request = {
    characterId: table.id('Mara'),
    choice: table.choice('Pell', 'Cook'),
    terms: { kind: 'challenge' },
  };
  expect(table.refused('Ben', 'roll.make', request)).toBe('You do not play Mara.');
  expect(table.refused('Ana', 'roll.make', request)).toContain('no longer on the sheet');
});

test('of two who strike at once, the second is told that it is over and pays nothing', () => {
  const table = duel('Rat (1)').as('Pell', 'wicked-grin.conflict.join', { team: 'heroes' });
  table.dice(4, 4, 4, 1).attack('Pell', 'Cook', 'Rat');
  expect(table.cannotRoll('Mara', 'Wits', { luckyShots: 1 }, table.versus('Rat'))).toContain('no conflict');
});

test('a hidden roll is for its roller and the GM until it is revealed', () => {
  const table = grinTable().dice(4, 5).roll('Mara', 'Charm', {}, { visibility: 'gm' });
  expect(table.card('Ana').roll.own.faces).toEqual([4, 5]);
  expect(table.knownTo('Ben')).not.toContain('faces');
  expect(
    table.do('GM', 'entry.reveal', { entryId: table.card().id }).card('spectator').roll.own.faces,
  ).toEqual([4, 5]);
});

test('no face of a blind roll reaches its roller, and its consequences wait to be applied, once', () => {
  const table = duel();
  table.dice(1, 1, 1, 4, 1, 1).roll('Mara', 'Wits', {}, { ...table.versus('Ogre'), visibility: 'blind' });
  const entryId = table.card().id;
  expect(table.trait('Mara', 'Wits').dice).toBe(3);
  expect(table.refused('Ana', 'roll.apply', { entryId })).toContain('Only the GM');
  expect(table.do('GM', 'roll.apply', { entryId }).trait('Mara', 'Wits').dice).toBe(2);
  expect(table.knownTo('Ana')).not.toContain('faces');
  expect(table.refused('GM', 'roll.apply', { entryId })).toContain('already');
  expect([table.undo().trait('Mara', 'Wits').dice, table.card().consequences]).toEqual([3, null]);
});

test('real dice are typed in, must fit the pool, are marked, and can be turned off', () => {
  const table = grinTable().roll('Mara', 'Charm', {}, { faces: [6, 4] });
  expect(table.said('Ben')).toMatch(/6, 4.*Full success.*Real dice/);
  for (const [faces, words] of [
    [[6], 'needs more'],
    [[6, 6, 6], 'needs 2 faces'],
    [[7, 1], 'cannot show 7'],
  ] as const)
    expect(table.cannotRoll('Mara', 'Charm', {}, { faces })).toContain(words);
  expect(
    table.set('typedDice', false, 'settings').cannotRoll('Mara', 'Charm', {}, { faces: [6, 4] }),
  ).toContain('turned off');
});
