import { expect, test } from 'vitest';
import { linkFaults, nameFaults, type NamedTable } from './links';

const table = (name: string, text = 'Gold'): NamedTable => ({
  name,
  dice: 'd1',
  rows: [{ from: 1, to: 1, text }],
});
const LOOT = table('Loot');

test('brackets that hold neither dice nor a table’s name are named once', () => {
  const road = table('Road', '[[1d4]] [[loot]] [[Road]] [[Lot]] [[Lot]] [[Room 12]]');
  expect(linkFaults(road, [LOOT])).toEqual([
    expect.stringContaining('[[Lot]]'),
    expect.stringContaining('[[Room 12]]'),
  ]);
});

test('a link with words of its own is not said to be always shown as typed', () => {
  expect(linkFaults(table('Road', '[[Lair|mill]]'), [])).toEqual([expect.stringContaining('as its words')]);
});

test('a name that is in use is warned of, in any case', () => {
  expect(nameFaults('loot', undefined, [LOOT])).toEqual([expect.stringContaining('called “Loot”')]);
  expect(nameFaults('Road', undefined, [LOOT])).toEqual([]);
});

test('a new name is warned of only where rows would lose the table', () => {
  const others = [table('Road', '[[Loot]]'), table('Sky'), table('Cave', '[[loot]]')];
  expect(nameFaults('Spoils', LOOT, others)).toEqual([expect.stringContaining('“Road” and “Cave”')]);
  for (const name of ['Loot', 'LOOT']) expect(nameFaults(name, LOOT, others)).toEqual([]);
});
