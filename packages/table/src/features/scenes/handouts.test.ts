import { expect, test } from 'vitest';
import { canFetchAsset } from '../../core/assets';
import { prepAmong } from '../../core/prep';
import { recordsOf } from '../../core/records';
import type { Fields } from '../../testing/played-table';
import { stageTable, type StageTable } from '../../testing/stage-table';

const letter = (fields: Fields = {}) =>
  stageTable().addCard('GM', 'Letter', { kind: 'handout', text: 'Run.', picture: 'seal', ...fields });
const moveOn = (table: StageTable) => table.scene('Tower').on('GM', 'scene.show');
const set = (table: StageTable, fields: Fields) =>
  table.do('GM', 'card.set', { cardId: table.stageCard('Letter').id, ...fields });
const keepers = (table: StageTable) =>
  ['Ana', 'Ben', 'spectator'].filter((who) => {
    const keeps = table.seen(who, 'handout').includes('Letter');
    if (!table.seen(who, 'card').includes('Letter'))
      expect(canFetchAsset(table.state, table.game, table.viewer(who), 'seal')).toBe(keeps);
    return keeps;
  });

test('players keep a handout and its picture when the table moves on, and nothing else of its scene', () => {
  const table = moveOn(letter().addCard('GM', 'Clue'));
  const { id, since } = table.stageCard('Letter');
  expect(keepers(table)).toEqual(['Ana', 'Ben']);
  expect(table.view('Ana').filter(({ type }) => type === 'handout' || type === 'card')).toEqual([
    { id, type: 'handout', since, title: 'Letter', text: 'Run.', picture: 'seal' },
  ]);
  expect(table.log('Ana').filter((entry) => 'opens' in entry)).toMatchObject([{ opens: id }]);
});

test('a kept handout can be read but not changed', () => {
  const table = moveOn(stageTable().addCard('Ana', 'Letter', { kind: 'handout' }));
  const cardId = table.stageCard('Letter').id;
  for (const type of ['card.set', 'card.delete'])
    expect(table.refused('Ana', type, { cardId })).toBe('That card is no longer on the stage.');
  expect(table.refused('Ana', 'stage.write', { recordId: cardId, key: 'text', text: '' })).toContain(
    'no longer',
  );
});

test('nobody keeps a handout that was hidden, for another, or made after they left', () => {
  expect(keepers(moveOn(letter({ hidden: true })))).toEqual([]);
  const table = letter();
  expect(keepers(moveOn(set(table, { seatIds: [table.seat('Ben').id] })))).toEqual(['Ben']);
  expect(keepers(set(table, { seatIds: null }))).toEqual(['Ben']);
  const later = stageTable().on('GM', 'scene.show', { sceneId: null });
  expect(keepers(moveOn(later.addCard('GM', 'Letter', { kind: 'handout' })))).toEqual([]);
});

test('hiding a handout takes it back until its scene is shown again, and so does deleting it', () => {
  const table = moveOn(letter());
  const { id: cardId, sceneId } = table.stageCard('Letter');
  expect(keepers(set(table, { seatIds: [table.seat('Ana').id] }))).toEqual(['Ana']);
  expect(keepers(set(table, { hidden: true }))).toEqual([]);
  expect(keepers(set(table, { hidden: false, seatIds: null }))).toEqual([]);
  expect(keepers(table.do('GM', 'scene.show', { sceneId }).on('GM', 'scene.show'))).toEqual(['Ana', 'Ben']);
  expect(keepers(table.do('GM', 'card.delete', { cardId }))).toEqual([]);
  expect(keepers(table.undo())).toEqual(['Ana', 'Ben']);
});

test('in a split party, only those who were there keep it', () => {
  const table = stageTable().scene('Cellar').addCard('GM', 'Letter', { kind: 'handout', picture: 'seal' });
  const seatIds = [table.seat('Ana').id];
  table.on('GM', 'scene.send', { seatIds }).do('GM', 'scene.send', { sceneId: null, seatIds });
  expect(keepers(moveOn(table))).toEqual(['Ana']);
  expect(table.knownTo('Ben')).not.toContain('Letter');
});

test('undoing the showing of a scene takes its handouts back, even after the next scene', () => {
  const table = stageTable().scene('Cellar').addCard('GM', 'Letter', { kind: 'handout', picture: 'seal' });
  const entryId = table.on('GM', 'scene.show').last('scene').id;
  expect(keepers(moveOn(table).do('GM', 'entry.undo', { entryId }))).toEqual([]);
});

test('a copy of a scene has handouts that nobody has been given', () => {
  const table = moveOn(letter());
  table.do('GM', 'scene.duplicate', { sceneId: table.stageCard('Letter').sceneId });
  expect([table.seen('GM', 'card'), table.seen('Ana', 'handout')]).toEqual([
    ['Letter', 'Letter'],
    ['Letter'],
  ]);
});

test('handouts that were given outlast their scene, and go back to it if that is undone', () => {
  const table = letter().addCard('GM', 'Clue').addCard('GM', 'Will', { kind: 'handout', hidden: true });
  const { sceneId } = table;
  expect(keepers(table.on('GM', 'scene.delete'))).toEqual(['Ana', 'Ben']);
  expect(table.seen('GM', 'card')).toEqual(['Letter']);
  expect(
    prepAmong(table.game, table.all('card'), {
      records: recordsOf(table.state),
      newGm: { seatId: 'gm', name: 'Jo' },
    }),
  ).toEqual([]);
  expect(
    table
      .undo()
      .all('card')
      .map((card) => card.sceneId),
  ).toEqual([sceneId, sceneId, sceneId]);
  expect(keepers(moveOn(table).do('GM', 'scene.delete', { sceneId }))).toEqual(['Ana', 'Ben']);
});

test('a handout whose scene has gone is deleted when it is taken back', () => {
  const table = letter().on('GM', 'scene.delete');
  expect(set(table, { hidden: true }).all('card')).toEqual([]);
  expect(keepers(table.undo())).toEqual(['Ana', 'Ben']);
});
