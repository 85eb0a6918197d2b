import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('a pause stops every kind of dice, but not chat, until anyone carries on', () => {
  const table = grinTable().do('Ana', 'safety.pause');
  for (const fields of [{}, { visibility: 'blind' }, { faces: [3] }])
    expect(table.refused('GM', 'dice.roll', { formula: '1d6', ...fields })).toContain('paused');
  expect(table.refused('Ben', 'chat.say', { text: '[[1d6]]' })).toContain('paused');
  table.do('Ben', 'chat.say', { text: 'All right?' }).do('Ben', 'safety.pause', { paused: false });
  expect(table.dice(4).do('GM', 'dice.roll', { formula: '1d6' }).last('dice').total).toBe(4);
});

test('lines and veils are for the seated, and only the GM takes one off', () => {
  const table = grinTable().do('Ana', 'safety.add', { kind: 'veil', text: 'Spiders' });
  expect(['GM', 'Ben', 'spectator'].map((who) => table.knownTo(who).includes('Spiders'))).toEqual([
    true,
    true,
    false,
  ]);
  const topic = { topicId: table.all('safety')[0].topics[0].id };
  expect(table.refused('Ben', 'safety.remove', topic)).toContain('Only the GM');
  expect(table.do('GM', 'safety.remove', topic).all('safety')[0].topics).toEqual([]);
});
