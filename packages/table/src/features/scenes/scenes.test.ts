import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { stageTable } from '../../testing/stage-table';

test('showing a scene takes the last one away, and the stage can be cleared', () => {
  const table = stageTable().scene('Tower');
  expect([table.seen('GM', 'scene'), table.seen('Ana', 'scene')]).toEqual([['Crypt', 'Tower'], ['Crypt']]);
  table.on('GM', 'scene.show');
  expect([table.seen('spectator', 'scene'), table.seen('Ana', 'map')]).toEqual([['Tower'], []]);
  expect(table.said('Ana')).toBe('New scene: Tower');
  expect(table.do('GM', 'scene.show', { sceneId: null }).seen('Ana', 'scene')).toEqual([]);
  expect(table.undo().seen('Ana', 'scene')).toEqual(['Tower']);
});

test('showing the scene that is shown logs nothing', () => {
  const table = stageTable();
  const before = table.log();
  expect(table.on('GM', 'scene.show').log()).toEqual(before);
});

test.each(['scene.create', 'scene.show', 'scene.setPicture', 'scene.delete'])('%s is for the GM', (type) => {
  expect(stageTable().notOn('Ana', type, { title: 'Mine', picture: null })).toBe('Only the GM can do that.');
});

test('deleting a scene takes all that is in it and nothing else, and undo brings it back', () => {
  const table = stageTable().addCard('GM', 'Kept').scene('Tower');
  const without = table.view('GM').filter(({ id }) => id !== table.sceneId && id !== 'table');
  table.on('GM', 'map.blank').on('GM', 'scene.show').addCard('Ana', 'Note').place('Mara', 5, 5);
  table.draw('Ben', 'Here').on('GM', 'fog.fill', { covers: true });
  const whole = new Map(table.state.records);

  table.on('GM', 'scene.delete');
  expect(table.view('GM').filter(({ id }) => id !== 'table')).toEqual(without);
  expect(table.all('table')[0]?.shownSceneId).toBeNull();
  expect(new Map(table.undo().state.records)).toEqual(whole);
});

test('undoing a change of scene clears the stage if the scene before has been deleted', () => {
  const table = stageTable();
  const crypt = table.sceneId;
  const entryId = table.scene('Tower').on('GM', 'scene.show').last('scene').id;
  table.do('GM', 'scene.delete', { sceneId: crypt }).do('GM', 'entry.undo', { entryId });
  expect(table.all('table')[0]?.shownSceneId).toBeNull();
});

test('a scene that is brought back has no token for a character deleted since', () => {
  const table = stageTable().place('Mara', 5, 5).place('Pell', 9, 9);
  const entryId = table.on('GM', 'scene.delete').last('note').id;
  table.gm('character.delete', 'Mara').do('GM', 'entry.undo', { entryId });
  expect(table.seen('GM', 'token')).toEqual(['Pell']);
});

test('a table holds only so many scenes', () => {
  const table = stageTable();
  for (let count = 1; count < LIMITS.stage.scenes; count++) table.scene('Room');
  expect(table.refused('GM', 'scene.create', { title: 'One more' })).toContain('500 scenes');
});

test.each(['tower', null])(
  'a picture that gives way to %s is logged for the GM, and can be had back',
  (picture) => {
    const table = stageTable().on('GM', 'scene.setPicture', { picture: 'crypt' });
    expect(table.said()).toBe('New scene: Crypt');
    table.on('GM', 'scene.setPicture', { picture });
    expect([table.said(), table.said('Ana')]).toEqual(['GM edited the scene Crypt.', 'New scene: Crypt']);
    expect(table.undo().all('scene')[0]?.picture).toBe('crypt');
  },
);
