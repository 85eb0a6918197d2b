import { expect, test } from 'vitest';
import {
  brawl,
  quickTable,
  type QuickTable,
} from '../../../../rules/src/systems/quick-and-dirty/testing/quick-table';

const lapses = (table: QuickTable, who: string) =>
  table.log(who).flatMap(({ text }) => (text.startsWith('Play moved on') ? text : []));
const asking = () => quickTable().set('approveRolls', true, 'settings').roll('Mara');

test('an approved roll that a combat overtakes leaves a line', () => {
  const table = asking().answer('GM', 'roll.approval').combat(['Mara']);
  for (const who of ['GM', 'Ana', 'Ben'])
    expect(lapses(table, who)).toEqual(['Play moved on, so Ana is no longer asked to roll.']);
});

test('so does a roll that was still waiting for the GM', () => {
  expect(lapses(asking().combat(['Mara']), 'Ana')).toEqual([
    'Play moved on, so the GM is no longer asked to approve Mara’s roll.',
  ]);
});

test('a secret prompt’s line is kept from the player who overtook it', () => {
  const table = brawl(['Hide']);
  table.call('Pell', table.versus('Ogre'), { visibility: 'gm' }).dice(5, 5, 1, 2).attack('Mara', 'Ogre');
  expect(['GM', 'Ben', 'Ana', 'spectator'].map((who) => lapses(table, who).length)).toEqual([1, 1, 0, 0]);
});

test('a prompt that comes to its ordinary end leaves none', () => {
  const rolled = quickTable().combat(['Mara']).dice(3, 3).roll('Mara', [], { kind: 'order' });
  const allowed = quickTable()
    .with('Ana', 'Wick', ['Sword +6 (item)'])
    .gm('character.review', 'Wick', { allow: true });
  const retired = quickTable().call('Mara', { kind: 'task' }).gm('character.retire', 'Mara');
  for (const table of [rolled, allowed, retired])
    expect([table.prompts(), lapses(table, 'GM')]).toEqual([[], []]);
});
