import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { prepAmong } from '../../core/prep';
import type { RecordType, StoredRecord } from '../../core/record';
import { recordsOf } from '../../core/records';
import { rectangle, stageTable, type StageTable } from '../../testing/stage-table';
import { characterRecord } from '../characters/record';
import { pageRecord } from '../journal/page';
import { drawingRecord } from '../maps/drawings';
import { fogRecord } from '../maps/fog';
import { doorRecord } from '../maps/sight/walls';
import { tokenRecord } from '../maps/token-record';
import { cardRecord } from '../scenes/records';

function prepOf({ game, state }: StageTable): StoredRecord[] {
  const newGm = { seatId: 'new', name: 'Nia' };
  return prepAmong(game, [...state.records.values()], { records: recordsOf(state), newGm });
}

function prep<Stored extends StoredRecord>(table: StageTable, type: RecordType<Stored>): Stored[] {
  return prepOf(table).filter((record) => type.is(record));
}

const offStage = (table: StageTable) => table.do('GM', 'scene.show', { sceneId: null });

test('foes are unharmed, clocks empty, and what was revealed is hidden again', () => {
  const table = stageTable().mark('Pit', 5, 5, true).draw('GM', 'X').draw('Ana', 'Y');
  table.addCard('GM', 'Alarm', { kind: 'clock', hidden: true });
  table.foe('Ghoul: Claws (3)', { sceneId: table.sceneId, hidden: true }).place('Ghoul', 35, 35);
  const cardId = table.stageCard('Alarm').id;
  table.do('GM', 'card.set', { cardId, hidden: false }).do('Ana', 'card.tick', { cardId });
  table.do('GM', 'token.hide', { tokenIds: table.all('token').map(({ id }) => id), hidden: false });
  table
    .editTrait('Ghoul', 'Claws', 'dice', 1)
    .place('Mara', 99, 99)
    .on('GM', 'map.setSight', { mode: 'party' });

  expect(prep(table, characterRecord)).toMatchObject([
    { name: 'Ghoul', hidden: true, traits: [{ dice: 3 }] },
  ]);
  expect(prep(table, tokenRecord)).toMatchObject([{ hidden: true }, { characterId: table.id('Ghoul') }]);
  expect(prep(table, cardRecord)).toMatchObject([{ hidden: true, clock: { filled: 0 }, authorId: 'new' }]);
  expect(prep(table, drawingRecord)).toMatchObject([{ authorId: 'new' }]);
  expect(table.all('explored')).toHaveLength(1);
  expect(prepOf(table).filter(({ type }) => ['explored', 'sighting', 'seat'].includes(type))).toEqual([]);
});

test('a door is as it was before it was opened in play', () => {
  const points = [350, 420].map((y) => ({ x: 350, y }));
  const table = stageTable().on('GM', 'wall.add', { kind: 'door', points });
  const after = (state: string) =>
    prep(table.do('GM', 'door.set', { doorId: table.all('door')[0]?.id, state }), doorRecord)[0]?.state;
  expect(['open', 'locked', 'open', 'closed'].map(after)).toEqual(['closed', 'locked', 'locked', 'locked']);
  offStage(table);
  expect(after('open')).toBe('open');
});

test('fog that was lifted in play is back, and fog that was lifted beforehand is not', () => {
  const [entrance, hall] = [rectangle(0, 0, 70, 70), rectangle(70, 70, 140, 140)];
  const table = offStage(stageTable()).on('GM', 'fog.fill', { covers: true }).paint(entrance, false);
  table.on('GM', 'scene.show').paint(hall, false);
  expect(prep(table, fogRecord)).toMatchObject([{ filled: true, patches: [{ area: entrance }] }]);
  expect(prep(table.on('GM', 'fog.fill', { covers: false }), fogRecord)).toMatchObject([{ filled: true }]);
  expect(prep(offStage(table).on('GM', 'fog.fill', { covers: false }), fogRecord)).toMatchObject([
    { filled: false },
  ]);
});

test('a page keeps the GM’s last version through any number of later ones', () => {
  const table = stageTable().do('GM', 'page.create', { title: 'Loot', text: 'None', readers: 'table' });
  const [page] = prep(table, pageRecord);
  for (let n = 0; n < LIMITS.journal.versions + 5; n++)
    table.do(n === 0 ? 'Ana' : 'GM', 'page.write', { pageId: page?.id, text: `${n} coins`, apart: true });
  expect(prep(table, pageRecord)).toEqual([page]);
  expect(table.all('page')[0]?.versions).toHaveLength(LIMITS.journal.versions);
});

test('what a GM made from a player’s card stays behind, and a pinned card waits hidden', () => {
  const table = stageTable()
    .addCard('Ana', 'Loot')
    .addCard('GM', 'Letter', { text: '[[Mara|A friend]] wrote.' });
  const [cardId, { sceneId }] = [table.stageCard('Loot').id, table];
  table.do('GM', 'page.fromCard', { cardId }).do('GM', 'card.copy', { cardId, sceneId });
  table.do('GM', 'card.pin', { cardId: table.stageCard('Letter').id });
  expect(table.stageCard('Letter').text).toContain(table.id('Mara'));
  expect(prep(table, pageRecord)).toEqual([]);
  expect(prep(table, cardRecord)).toMatchObject([{ text: 'A friend wrote.', hidden: true }]);
});

test('a page that the GM saved from a player’s bin stays behind', () => {
  const table = stageTable().do('Ana', 'page.create', { title: 'Diary' });
  const pageId = table.all('page')[0]?.id;
  table.do('Ana', 'page.set', { pageId, deleted: true }).do('Ana', 'page.purge', { pageIds: [pageId] });
  expect(prep(table.do('GM', 'page.set', { pageId, deleted: false }), pageRecord)).toEqual([]);
});

test.each([
  ['seat.role', { role: 'player' }],
  ['seat.role', { role: 'gm' }],
  ['seat.remove', {}],
])('prep is what was made as a GM, whatever comes of the seat: %s %j', (type, more) => {
  const table = stageTable().do('GM', 'page.create', { title: 'Loot', text: 'None', readers: 'table' });
  const [seatId, loot] = [table.seat('Ana').id, prep(table, pageRecord)[0]];
  const make = (title: string) =>
    table
      .addCard('Ana', title)
      .draw('Ana', title)
      .do('Ana', 'page.create', { title })
      .do('Ana', 'page.write', { pageId: loot?.id, text: title });
  make('Played').do('GM', 'seat.role', { seatId, role: 'gm' });
  make('Prepared').do('GM', type, { seatId, ...more });
  table.do('Ben', 'stage.write', {
    recordId: table.stageCard('Prepared').id,
    key: 'text',
    text: 'Ben was here',
  });

  expect(prep(table, cardRecord)).toMatchObject([{ title: 'Prepared', text: '' }]);
  expect(prep(table, drawingRecord)).toMatchObject([{ mark: { text: 'Prepared' } }]);
  expect(prep(table, pageRecord)).toMatchObject([{ versions: loot?.versions }, { title: 'Prepared' }]);
  expect(JSON.stringify(prepOf(table))).not.toContain(seatId);
});

test('what a co-GM writes just after becoming a player is a version of its own', () => {
  const table = stageTable();
  const seatId = table.seat('Ana').id;
  table.do('GM', 'seat.role', { seatId, role: 'gm' });
  const [page] = prep(
    table.do('Ana', 'page.create', { title: 'Loot', text: 'None', readers: 'table' }),
    pageRecord,
  );
  table
    .do('GM', 'seat.role', { seatId, role: 'player' })
    .do('Ana', 'page.write', { pageId: page?.id, text: 'Gold' });
  expect(prep(table, pageRecord)).toEqual([page]);
});
