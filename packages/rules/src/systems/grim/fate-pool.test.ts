import { expect, test } from 'vitest';
import { grimTable, type GrimTable } from './testing/grim-table';

const fill = (table: GrimTable) => table.pool(5).dice(1, 2, 3, 4, 5, 5).fate('time');

test('GR-10 time adds a die, attention rolls the pool and leaves it, and both do both', () => {
  const table = grimTable().fate('attention');
  expect([table.board.fate, table.last('grim.fate').faces]).toEqual([0, []]);
  expect(table.fate('time').fate('time').dice(1, 2).fate('attention').board.fate).toBe(2);
  expect(table.dice(1, 2, 3).fate('both').last('grim.fate').faces).toEqual([1, 2, 3]);
  expect(table.view('spectator').find(({ type }) => type === 'board')).toMatchObject({ board: { fate: 3 } });
  expect(table.refused('Ana', 'grim.fate', { for: 'time' })).toMatch(/Only the GM/);
});

test.each(['time', 'both'] as const)(
  'GR-10 the sixth die, for %s, is one roll that empties the pool',
  (cause) => {
    const table = grimTable().pool(5).dice(1, 2, 3, 4, 5, 5).fate(cause);
    expect([table.board.fate, table.sheet('Mara').supplies, table.prompts().length]).toEqual([0, 3, 2]);
  },
);

test('GR-11 a 6 means an event, and nothing else does', () => {
  const table = grimTable().pool(2);
  expect(table.dice(5, 6).fate('attention').said('Ana')).toMatch(/Something happens/);
  expect(table.dice(5, 5).fate('attention').said('Ana')).toMatch(/Nothing stirs/);
});

test('GR-12 time passes: supplies go, the empty-handed tire, and the checks end in trauma', () => {
  const table = fill(grimTable().edit('Mara', ['supplies'], 1).edit('Pell', ['supplies'], 0).at('Pell', 2));
  expect(table.said('Ana')).toBe(
    'Time passes. The sixth die goes in: the Fate Pool is rolled and emptied. It shows 1, 2, 3, 4, 5, 5. Nothing stirs. ' +
      'Mara: supplies 1 → 0, and a Resolve check. Pell: no supplies, so Exhausted, and a Resolve check.',
  );
  expect(table.sheet('Mara')).toMatchObject({ supplies: 0, exhausted: false });
  expect(table.sheet('Pell')).toMatchObject({ supplies: 0, exhausted: true });
  table.dice(4, 4).comply('Mara').dice(1, 2).answer('GM', 'roll.called');
  expect(table.said('Ana')).toMatch(
    /Shaken, by 4\. Pell: 4 stress, Resolve 2 → 0\. Pell: a trauma of Severity 4\.$/,
  );
  table.answer('Ben', 'grim.trauma', { name: 'Whispers' });
  expect([table.health('Mara'), table.health('Pell'), table.asked()]).toEqual([[7], [0, 4], []]);

  table.do('GM', 'entry.undo', { entryId: table.last('grim.fate').id });
  expect([table.board.fate, table.health('Pell'), table.sheet('Mara').supplies]).toEqual([5, [2], 1]);
});

test('GR-12 the away, the dead and foes are spared', () => {
  const table = fill(grimTable().foe('Ghoul').kill('Mara').edit('Pell', ['away'], true));
  expect(['Mara', 'Pell', 'Ghoul'].map((name) => table.sheet(name).supplies)).toEqual([4, 4, 4]);
  expect(table.asked()).toEqual([]);
});

test('GR-12 a second full pool is a second check, even with the first still to roll', () => {
  const table = fill(fill(grimTable())).dice(6, 6).comply('Mara').dice(6, 6).comply('Mara');
  expect([table.health('Mara'), table.sheet('Mara').supplies]).toEqual([[6], 2]);
});

test('GR-12 the checks need no approval', () => {
  const table = fill(grimTable().set('approveRolls', true, 'settings'));
  expect(table.dice(1, 2).comply('Mara').health('Mara')).toEqual([4]);
});

test('GR-12 only the GM can let someone off a Resolve check or a save, though an action can be declined', () => {
  const worn = grimTable().pool(5).dice(1, 1, 1, 1, 1, 1).fate('time');
  for (const table of [worn, grimTable().call('Mara', { kind: 'save', damage: 3 })]) {
    const promptId = table.prompts('roll.called')[0]?.id;
    expect(table.refused('Ana', 'prompt.cancel', { promptId })).toMatch(/Only the GM/);
    expect(table.knownTo('Ana')).not.toContain('"cancellable":true');
    expect(table.do('GM', 'prompt.cancel', { promptId }).said()).toMatch(/^GM’s call/);
  }
  const asked = grimTable().call('Mara', { kind: 'action' });
  expect(asked.knownTo('Ana')).toContain('"cancellable":true');
  expect(asked.do('Ana', 'prompt.cancel', { promptId: asked.prompt('roll.called').id }).asked()).toEqual([]);
});
