import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

const SNEAK = { name: 'Backstab', formula: '2d6+1' };

test('a saved roll is seen and deleted by its own seat alone, and goes with the seat', () => {
  const table = grinTable().do('Ben', 'savedRoll.save', SNEAK);
  expect(table.view('Ben')).toContainEqual(expect.objectContaining({ rolls: [SNEAK] }));
  for (const who of ['GM', 'Ana', 'spectator']) expect(table.knownTo(who)).not.toContain('Backstab');
  expect(table.refused('GM', 'savedRoll.delete', SNEAK)).toContain('no saved roll called Backstab');
  expect(table.fork().do('Ben', 'savedRoll.delete', SNEAK).knownTo('Ben')).not.toContain('Backstab');
  expect(table.do('GM', 'seat.remove', { seatId: table.seat('Ben').id }).all('saved-rolls')).toEqual([]);
});

test('a formula that cannot be read is not saved', () => {
  expect(grinTable().refused('Ana', 'savedRoll.save', { ...SNEAK, formula: '2d6+(' })).toContain('character');
});

test('at the limit, a name can be saved over but not added', () => {
  const table = grinTable();
  for (let count = 0; count < LIMITS.savedRolls; count++)
    table.do('Ana', 'savedRoll.save', { ...SNEAK, name: `Roll ${count}` });
  expect(table.refused('Ana', 'savedRoll.save', SNEAK)).toContain('at most 50 rolls');
  table.do('Ana', 'savedRoll.save', { name: 'Roll 0', formula: 'd20' });
  expect(table.all('saved-rolls')[0]?.rolls[0]).toEqual({ name: 'Roll 0', formula: 'd20' });
});
