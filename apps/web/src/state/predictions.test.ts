import type { Envelope, SeenRecord } from '@offcuff/table';
import { expect, test } from 'vitest';
import { Replica } from '../../../../packages/client/src/replica';
import { grimTable } from '../../../../packages/rules/src/systems/grim/testing/grim-table';
import { quickTable } from '../../../../packages/rules/src/systems/quick-and-dirty/testing/quick-table';
import { rectangle, stageTable } from '../../../../packages/table/src/testing/stage-table';
import type { TestTable } from '../../../../packages/table/src/testing/test-table';
import { MAP_PREDICTORS } from '../features/maps/predictors';
import { WALL_PREDICTORS } from '../features/maps/walls/predictors';
import { predictors as grim } from '../systems/grim/predictors';
import { predictors as quick } from '../systems/quick-and-dirty/predictors';
import { predictors as grin } from '../systems/wicked-grin/predictors';
import { Predictions } from './predictions';
import { PREDICTORS } from './predictors';

const ALL = { ...PREDICTORS, ...MAP_PREDICTORS, ...WALL_PREDICTORS, ...grim, ...quick, ...grin };

function replicaOf(table: TestTable, who = 'GM'): Replica {
  const [records, entries] = [table.view(who), table.log(who)];
  return new Replica({ seq: table.state.seq, you: table.viewer(who), records, entries, before: null });
}

/** Drawings, fog and walls go by their looks: the server chooses their ids, and the same one twice looks like one. */
function looksOf(records: ReadonlyMap<string, SeenRecord>): Set<unknown> {
  const looks = [...records.values()].map((record) => {
    if (record.type === 'drawing') return [record.sceneId, record.authorId, record.mark];
    if (record.type === 'door') return [record.from, record.to, record.state, record.secret];
    if (record.type === 'walls')
      return [...record.walls, ...record.lights].map((one) => ({ ...one, id: '' }));
    if (record.type !== 'fog') return record;
    return {
      ...record,
      patches: [...new Set(record.patches.map(({ covers, area }) => JSON.stringify([covers, area])))],
    };
  });
  return new Set(
    [...new Set(looks.map((one) => JSON.stringify(one)))].map((json): unknown => JSON.parse(json)),
  );
}

test('each predictor gives what the rules then do, whether or not the update has come', () => {
  const untried = new Set(Object.keys(ALL));
  function check(table: TestTable, type: string, fields: Record<string, unknown>): void {
    const predictions = new Predictions(ALL);
    const commands = [{ id: 'sent', type, ...fields }];
    const before = replicaOf(table);
    const predicted = predictions.over(before, commands).records;
    const after = replicaOf(table.do('GM', type, fields));
    expect(looksOf(before.records), type).not.toEqual(looksOf(after.records));
    expect(looksOf(predicted), type).toEqual(looksOf(after.records));
    expect(looksOf(predictions.over(after, commands).records), type).toEqual(looksOf(after.records));
    untried.delete(type);
  }

  const table = stageTable().addCard('GM', 'Dawn', { kind: 'clock' }).mark('Pit', 10, 10);
  const { sceneId } = table;
  const [characterId, cardId, tokenIds] = [
    table.id('Mara'),
    table.stageCard('Dawn').id,
    [table.token('Pit').id],
  ];
  table.do('GM', 'character.add', { characterId, path: ['possessions'], item: { name: 'Rope' } });
  const itemId = table.sheet('Mara').possessions[0]?.id;
  const mark = { kind: 'pen', points: [{ x: 1, y: 1 }], color: 0, weight: 2 };
  check(table, 'table.set', { group: 'settings', key: 'showOdds', value: false });
  check(table, 'table.lock', { locked: true });
  check(table, 'table.rename', { name: 'Saturday' });
  check(table, 'seat.rename', { seatId: table.seat('Ben').id, name: 'Benno' });
  check(table, 'character.set', { characterId, path: ['possessions', itemId, 'name'], value: 'Chain' });
  check(table, 'character.remove', { characterId, path: ['possessions'], itemId });
  check(table, 'stage.write', { recordId: sceneId, key: 'text', text: 'Damp' });
  check(table, 'stage.write', { recordId: cardId, key: 'title', text: 'Dusk' });
  check(table, 'card.set', { cardId, hidden: true, clock: { segments: 6, filled: 1 } });
  check(table, 'card.tick', { cardId });
  check(table, 'card.delete', { cardId });
  check(table, 'map.setGrid', { sceneId, grid: { size: 50 } });
  check(table, 'token.move', table.to('Pit', 20, 30));
  check(table, 'token.resize', { size: 2, ...table.to('Pit', 40, 50) });
  check(table, 'token.hide', { tokenIds, hidden: true });
  check(table, 'token.set', { tokenId: tokenIds[0], gmNotes: 'Spikes' });
  check(table, 'token.setLight', { tokenIds, light: 6 });
  check(table, 'token.remove', { tokenIds });
  table.do('GM', 'wall.add', {
    sceneId,
    kind: 'door',
    points: [
      { x: 100, y: 100 },
      { x: 100, y: 200 },
    ],
  });
  check(table, 'door.set', { doorId: table.all('door')[0]?.id, state: 'locked' });
  check(table, 'fog.paint', { sceneId, covers: true, area: rectangle(0, 0, 9, 9) });
  check(table, 'fog.fill', { sceneId, covers: true });
  check(table, 'drawing.add', { sceneId, mark });
  check(table, 'drawing.erase', { drawingIds: table.all('drawing').map(({ id }) => id) });
  const at = (x: number, y: number) => ({ x, y });
  const wallId = () => table.all('walls')[0]?.walls[0]?.id;
  const lightId = () => table.all('walls')[0]?.lights[0]?.id;
  check(table, 'wall.add', { sceneId, points: [at(0, 70), at(350, 70), at(350, 900)] });
  check(table, 'wall.add', { sceneId, kind: 'door', points: [at(70, 70), at(140, 70)] });
  check(table, 'wall.split', { sceneId, wallId: wallId(), at: at(30, 60) });
  check(table, 'wall.moveCorner', { sceneId, from: at(140, 70), to: at(150, 80) });
  check(table, 'wall.move', { sceneId, wallIds: [wallId()], by: at(5, 5) });
  check(table, 'wall.setKind', { sceneId, wallIds: [wallId()], kind: 'secret-door' });
  check(table, 'wall.remove', { sceneId, wallIds: [wallId(), table.all('door')[0]?.id] });
  check(table, 'light.add', { sceneId, ...at(9, 9), range: 70 });
  check(table, 'light.set', { sceneId, lightId: lightId(), range: 140 });
  check(table, 'light.remove', { sceneId, lightId: lightId() });
  check(table, 'map.setSight', { sceneId, dark: true, objects: true });
  const traitId = table.sheet('Mara').traits[0]?.id;
  check(table, 'wicked-grin.specialty.set', { characterId, traitId, specialty: 'Knots' });

  const [harsh, brisk] = [grimTable(), quickTable()];
  check(harsh, 'grim.skill.set', {
    characterId: harsh.id('Mara'),
    skillId: harsh.board.skills[0]?.id,
    level: 7,
  });
  check(brisk, 'quick-and-dirty.orders', { characterId: brisk.id('Mara'), defence: [] });
  expect([...untried]).toEqual([]);
});

test('edits build on each other, leave the replica alone, and go back with their commands', () => {
  const table = stageTable().addCard('GM', 'Dawn', { kind: 'clock' });
  const cardId = table.stageCard('Dawn').id;
  const [replica, predictions] = [replicaOf(table), new Predictions(ALL)];
  const ticks = ['a', 'b'].map((id) => ({ id, type: 'card.tick', cardId }));
  expect(predictions.over(replica, ticks).records.get(cardId)).toMatchObject({ clock: { filled: 2 } });
  expect(predictions.over(replica, []).records.get(cardId)).toMatchObject({ clock: { filled: 0 } });
});

test('a message shows until its own entry comes, and never if it may hold a roll', () => {
  const table = stageTable().do('Ana', 'chat.say', { text: 'Yes' });
  const predictions = new Predictions(ALL);
  const said = (id: string, text = 'Yes'): Envelope => ({ id, type: 'chat.say', text });
  const waiting = (...commands: Envelope[]): string[] =>
    predictions.over(replicaOf(table, 'Ana'), commands).lines.map(({ id }) => id);

  expect(waiting(said('a'), said('b'), said('c', '[[d6]]'))).toEqual(['a', 'b']);
  table.do('Ben', 'chat.say', { text: 'Yes' });
  expect(waiting(said('a'), said('b'))).toEqual(['a', 'b']);
  table.do('Ana', 'chat.say', { text: 'Yes' });
  expect(waiting(said('a'), said('b'))).toEqual(['b']);
  expect(waiting(said('b'))).toEqual(['b']);
  table.do('Ana', 'chat.say', { text: 'Yes' });
  expect(waiting(said('b'))).toEqual([]);
});
