import { expect, test } from 'vitest';
import { grimTable } from './testing/grim-table';

const exhausted = () => grimTable().edit('Mara', ['exhausted'], true);

test('GR-4 a first push exhausts, and keeps the modifiers and the advantage', () => {
  const table = grimTable().dice(1, 1, 2).roll('Mara', { advantage: true }, 'might').dice(1, 4, 5).push();
  expect([table.result(), table.sheet('Mara').exhausted, table.health('Mara')]).toEqual([
    [11, true, 4],
    true,
    [8],
  ]);
});

test.each([
  [[5, 5], 10, 4],
  [[1, 2], 3, 5],
  [[2, 4], 6, 8],
])('GR-4 Exhausted, a 6 pushed to %o stands at %i and leaves Resolve %i', (faces, total, resolve) => {
  const table = exhausted()
    .dice(3, 3)
    .roll('Mara')
    .dice(...faces)
    .push();
  expect([table.result()[0], table.health('Mara')]).toEqual([total, [resolve]]);
});

test('GR-4 the gap is stress, and can leave a mental trauma', () => {
  const table = exhausted().at('Mara', 2).dice(3, 3).roll('Mara').dice(5, 5).push();
  expect(table.sheet('Mara').traumas).toMatchObject([{ kind: 'mental', severity: 4 }]);
});

test('GR-4 no push twice, after a success, after the next roll, for another or for a foe', () => {
  const table = grimTable().foe('Ghoul').dice(1, 1).roll('Mara');
  const first = table.card().id;
  expect(table.cannotPush('Ben')).toMatch(/do not play Mara/);
  expect(table.dice(1, 2).push().cannotPush()).toMatch(/only once/);
  expect(table.cannotPush('Ana', first)).toMatch(/already been tried again/);
  const stale = table.dice(1, 1).roll('Mara').card().id;
  expect(table.dice(6, 6).roll('Mara').cannotPush()).toMatch(/Only a failed roll/);
  expect(table.cannotPush('Ana', stale)).toMatch(/too late/);
  expect(table.dice(1, 1).roll('Ghoul').cannotPush('GM')).toMatch(/Foes never push/);
});

test('GR-4 a blind roll cannot be pushed, even once revealed', () => {
  const table = grimTable()
    .call('Mara', { kind: 'action' }, { visibility: 'blind' })
    .dice(1, 1)
    .comply('Mara');
  const entryId = table.card().id;
  expect(table.cannotPush('GM')).toMatch(/blind/);
  expect(table.do('GM', 'entry.reveal', { entryId }).cannotPush()).toMatch(/too late/);
});

test('GR-4 a push takes back the failure’s Resolve, trauma and question', () => {
  const table = grimTable().at('Mara', 2).dice(1, 1).check('Mara');
  expect([table.health('Mara'), table.asked()]).toEqual([[0, 5], ['grim.trauma']]);
  table.dice(5, 5).push();
  expect([table.health('Mara'), table.asked()]).toEqual([[1], []]);
});

test('GR-4 harm taken between the failure and the push stands, and the failure’s cost comes back', () => {
  const table = grimTable().edit('Mara', ['temporary'], 1).dice(1, 2).check('Mara').harm('Mara', 2);
  expect(table.health('Mara')).toEqual([3]);
  table.dice(3, 4).push();
  expect([table.health('Mara'), table.sheet('Mara').temporary]).toEqual([[6], 1]);
  expect([table.undo().health('Mara'), table.sheet('Mara').exhausted]).toEqual([[3], false]);
});

test('GR-4 a trauma that has been named and edited since goes, and a later one stays', () => {
  const table = grimTable()
    .at('Mara', 2)
    .dice(1, 1)
    .check('Mara')
    .answer('Ana', 'grim.trauma', { name: 'Dread' });
  table
    .edit('Mara', ['traumas', table.part('Mara', 'Dread'), 'severity'], 1)
    .harm('Mara', 3)
    .dice(3, 4)
    .push();
  expect([table.health('Mara'), table.asked()]).toEqual([[2, 3], ['grim.trauma']]);
  expect(table.log().find(({ text }) => text.includes('bears'))?.struck).toBe(true);
});

test('GR-4 what comes back never lifts Resolve above its maximum', () => {
  const table = grimTable().dice(1, 2).check('Mara').at('Mara', 7).dice(3, 4).push();
  expect([table.health('Mara'), table.sheet('Mara').temporary]).toEqual([[8], 0]);
});

test('GR-4 a rest has given back what a failure cost, so it ends the chance to push', () => {
  expect(grimTable().dice(1, 2).check('Mara').rest().cannotPush()).toMatch(/too late/);
});

test('GR-4 a pushed attack deals its damage, and a corrected push is paid for once', () => {
  const table = exhausted().foe('Ghoul');
  table.dice(2, 3).roll('Mara', table.versus('Ghoul')).dice(4, 4).push();
  expect([table.health('Ghoul'), table.health('Mara')]).toEqual([[6], [5]]);
  table.correct({ own: { adjustment: 1 } });
  expect([table.health('Ghoul'), table.health('Mara')]).toEqual([[5], [5]]);
});

test('GR-4 a failure that would kill asks its player, who may push it or let it stand', () => {
  const brink = () => grimTable().scar('Mara', 1, 2).at('Mara', 1).dice(1, 1).check('Mara');
  expect(brink().asked()).toEqual(['grim.brink']);
  const saved = brink().dice(6, 6).push();
  expect([saved.asked(), saved.health('Mara')]).toEqual([[], [0, 1, 2]]);
  const lost = brink().answer('Ana', 'grim.brink');
  expect(lost.asked()).toEqual(['grim.death']);
  expect(lost.cannotPush()).toMatch(/let it stand/);
});
