import { expect, test } from 'vitest';
import { pushRisk } from './push';
import { boardAndOptionsOf, grimTable, skirmish, type GrimTable } from './testing/grim-table';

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

type Step = (table: GrimTable) => unknown;

test.each<[string, Step]>([
  ['the turn ends', (table) => table.as('Mara', 'turns.next')],
  ['the GM gives the turn to another', (table) => table.gm('turns.jump', 'Pell')],
  ['the roller is taken out of the fight', (table) => table.gm('turns.remove', 'Mara')],
  ['the roller goes away', (table) => table.edit('Mara', ['away'], true)],
  ['the fight ends', (table) => table.do('GM', 'turns.end')],
  ['the game session ends', (table) => table.do('GM', 'session.end')],
])('GR-4 a miss can no longer be pushed once %s', (_when, moveOn) => {
  const table = skirmish();
  const { id } = table.dice(1, 1).roll('Mara', table.versus('Ghoul')).card();
  moveOn(table);
  expect(table.cannotPush('Ana', id)).toMatch(/too late/);
  expect(table.undo().dice(6, 6).push('Ana', id).health('Ghoul')).toEqual([2]);
});

test.each<[string, Step]>([
  ['time passes', (table) => table.fate('time')],
  ['months of work pass', (table) => table.do('GM', 'grim.work')],
  ['a fight starts without the roller', (table) => table.dice(3, 3).fight(['Pell'])],
  ['the next game session starts', (table) => table.do('GM', 'session.start')],
])('GR-4 outside a fight the chance ends when %s', (_when, moveOn) => {
  const table = grimTable().dice(1, 1).roll('Mara');
  const { id } = table.card();
  moveOn(table);
  expect(table.cannotPush('Ana', id)).toMatch(/too late/);
});

test('GR-4 being noticed takes no time, and in a fight a save lasts until the end of the roller’s turn', () => {
  expect(grimTable().dice(1, 1).roll('Mara').fate('attention').dice(6, 6).push().result()[1]).toBe(true);
  const table = skirmish().dice(1, 1).roll('Pell', { kind: 'save' });
  const { id } = table.card();
  table.fate('time').as('Mara', 'turns.next').as('Ghoul', 'turns.next');
  expect(table.fork().dice(6, 6).push('Ben', id).result()[1]).toBe(true);
  expect(table.as('Pell', 'turns.next').cannotPush('Ben', id)).toMatch(/too late/);
});

test('GR-4 a treatment cannot be pushed once its rest is over', () => {
  const table = grimTable().scar('Mara', 3).rest();
  const { id } = table.dice(1, 1).roll('Pell', table.treating('Mara', 'Scar 3')).card();
  expect(table.fork().do('GM', 'grim.rest.end').cannotPush('Ben', id)).toMatch(/too late/);
  expect(table.dice(1).fate('attention').cannotPush('Ben', id)).toMatch(/too late/);
});

test('GR-4 a player who is being asked to push or die keeps the chance while play moves on', () => {
  const table = grimTable().scar('Mara', 1, 2).at('Mara', 1).dice(1, 1).check('Mara');
  const { id } = table.card();
  expect(table.fate('time').dice(6, 6).push('Ana', id).asked()).toEqual([]);
});

test.each<[string, string | null, () => GrimTable]>([
  [
    'a first push of an action',
    null,
    () => grimTable().scar('Mara', 1, 2).at('Mara', 0).dice(1, 1).roll('Mara'),
  ],
  ['a gap that Resolve covers', null, () => exhausted().scar('Mara', 1, 2).dice(3, 3).roll('Mara')],
  ['a gap that it may not', 'trauma', () => exhausted().dice(1, 1).roll('Mara')],
  ['the same with no slot free', 'death', () => exhausted().scar('Mara', 1, 2).dice(1, 1).roll('Mara')],
  ['a check whose cost comes back', null, () => grimTable().scar('Mara', 1, 2).dice(1, 1).check('Mara')],
  [
    'a check that filled the last slot',
    'trauma',
    () => grimTable().scar('Mara', 1).at('Mara', 0).dice(1, 1).check('Mara'),
  ],
  [
    'a gap and then a second failure',
    'death',
    () => exhausted().scar('Mara', 1).at('Mara', 0).dice(3, 3).check('Mara'),
  ],
  [
    'a save against damage',
    'death',
    () => grimTable().scar('Mara', 1, 2).dice(1, 1).roll('Mara', { kind: 'save', damage: 1 }),
  ],
])('GR-4 the risk of %s is %s, which is the worst that any dice do', (_what, risk, failed) => {
  const table = failed();
  const { id, roll } = table.card();
  expect(pushRisk(table.sheet('Mara'), roll, boardAndOptionsOf(table))).toBe(risk);
  const asked = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((total) =>
    table
      .fork()
      .dice(Math.floor(total / 2), Math.ceil(total / 2))
      .push('Ana', id)
      .asked(),
  );
  expect(['death', 'trauma'].find((toll) => asked.includes(`grim.${toll}`)) ?? null).toBe(risk);
});
