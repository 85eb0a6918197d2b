import { expect, test } from 'vitest';
import type { Fields } from '../../testing/played-table';
import { stageTable, type StageTable } from '../../testing/stage-table';

const act = (table: StageTable, who: string, type: string, fields: Fields = {}) =>
  table.on(who, type, { cardId: table.stageCard('Loot').id, ...fields });
const cardsOf = (table: StageTable, who: string) => table.view(who).filter(({ type }) => type === 'card');

test('a pinned card is in each viewer’s own scene, or in none, and outlasts the one that it came from', () => {
  const table = act(stageTable().addCard('Ana', 'Loot'), 'Ana', 'card.pin');
  const crypt = table.sceneId;
  const tower = table.scene('Tower').on('GM', 'scene.show').sceneId;
  const cellar = table.scene('Cellar').on('GM', 'scene.send', { seatIds: [table.seat('Ben').id] }).sceneId;
  table.do('GM', 'scene.delete', { sceneId: crypt });
  expect(['Ana', 'Ben', 'spectator'].flatMap((who) => cardsOf(table, who))).toMatchObject(
    [tower, cellar, tower].map((sceneId) => ({ title: 'Loot', sceneId, pinned: true })),
  );
  expect(table.do('GM', 'scene.show', { sceneId: null }).seen('Ana', 'card')).toEqual(['Loot']);
  expect(act(table, 'Ana', 'card.delete').undo('Ana').seen('Ben', 'card')).toEqual(['Loot']);
});

test('pinning tells nothing of an unseen scene, and keeps a card from those whom it was kept from', () => {
  const table = stageTable().scene('Lair');
  act(table.addCard('GM', 'Loot', { seatIds: [table.seat('Ana').id] }), 'GM', 'card.pin');
  expect(table.said('Ana')).toBe('GM pinned the note Loot to the table.');
  expect(table.knownTo('Ben') + table.knownTo('spectator')).not.toContain('Loot');
  expect(table.knownTo('Ana')).not.toMatch(new RegExp(`Lair|${table.sceneId}`));
  expect(act(table, 'GM', 'card.move').knownTo('Ana')).not.toMatch(new RegExp(`Lair|${table.sceneId}`));
});

test('spectators who are kept from the stage get no pinned card', () => {
  const table = act(stageTable().addCard('GM', 'Loot'), 'GM', 'card.pin');
  table.do('GM', 'table.set', { group: 'settings', key: 'galleryStage', value: false });
  expect(table.knownTo('spectator')).not.toContain('Loot');
});

test('a player pins and unpins only their own card, into only their own scene, and can undo it', () => {
  const table = stageTable().addCard('Ana', 'Loot');
  const before = table.stageCard('Loot');
  const { id: cardId, sceneId } = before;
  expect(table.refused('Ben', 'card.pin', { cardId })).toContain('whoever added');
  expect(act(table, 'Ana', 'card.pin').undo('Ana').stageCard('Loot')).toEqual(before);
  act(table, 'Ana', 'card.pin').scene('Lair');
  expect(table.notOn('Ana', 'card.move', { cardId })).toBe(
    table.notOn('Ana', 'card.move', { cardId, sceneId: 'no' }),
  );
  expect(act(table, 'Ana', 'card.move', { sceneId }).stageCard('Loot')).toEqual(before);
});

test('a moved handout stays with those who had it, and is handed to those in its new scene', () => {
  const table = stageTable().addCard('GM', 'Loot', { kind: 'handout' }).scene('Cellar');
  act(table, 'GM', 'card.move');
  expect([table.seen('Ana', 'card'), table.seen('Ana', 'handout')]).toEqual([[], ['Loot']]);
  expect(table.undo().seen('Ana', 'card')).toEqual(['Loot']);

  const later = stageTable();
  const { sceneId } = later;
  act(later.scene('Lair').addCard('GM', 'Loot', { kind: 'handout' }), 'GM', 'card.move', { sceneId });
  expect(later.said('Ben')).toBe('GM put the handout Loot on the stage.');
});

test('a copy is a card of its own, as secret as the first, and can be undone', () => {
  const table = stageTable()
    .addCard('GM', 'Loot', { text: 'Gold', picture: 'chest', hidden: true })
    .scene('Tower');
  expect(act(table, 'GM', 'card.copy').all('card')).toMatchObject([
    { text: 'Gold' },
    { text: 'Gold', picture: 'chest', hidden: true, sceneId: table.sceneId },
  ]);
  expect(table.knownTo('Ana')).not.toContain('Loot');
  expect(table.undo().all('card')).toHaveLength(1);
});
