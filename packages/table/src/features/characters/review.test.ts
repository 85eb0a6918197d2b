import { expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import { MARA, quickTable } from '../../../../rules/src/systems/quick-and-dirty/testing/quick-table';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { characterFile } from '../character-files/index';

const BACK = { allow: false, reason: 'Too strong' };

test('a character that was sent back returns to the GM, however often it is resubmitted', () => {
  const table = quickTable().gm('character.review', 'Mara', BACK);
  const draft = { draftId: table.id('Mara') };
  table.with('Ana', 'Mara', MARA, draft).with('Ana', 'Mara', MARA, draft);
  expect(table.sheet('Mara').status).toBe('draft');
  expect(table.prompts()).toMatchObject([{ data: { points: ['The GM sent this back: Too strong.'] } }]);
  expect(table.answer('GM', 'character.review').sheet('Mara')).toMatchObject({
    status: 'active',
    holdUp: '',
  });
});

test('a wounded character cannot be sent back', () => {
  const table = quickTable().damage('Mara', 'Loud');
  expect(table.refused('GM', 'character.review', { characterId: table.id('Mara'), ...BACK })).toBe(
    'Mara has changed in play, and a rework would lose that. Edit the sheet instead.',
  );
});

test.each(['xp', 'coin'])('a character can be sent back until it has earned %s', (field) => {
  expect(grinTable().gm('character.review', 'Mara', BACK).sheet('Mara').status).toBe('draft');
  const table = grinTable().edit('Mara', [field], 2);
  expect(table.refused('GM', 'character.review', { characterId: table.id('Mara'), ...BACK })).toMatch(
    /changed in play/,
  );
});

test('a character can be sent back until it has a trauma', () => {
  expect(grimTable().gm('character.review', 'Mara', BACK).sheet('Mara').status).toBe('draft');
  const table = grimTable().gm('character.add', 'Mara', { path: ['traumas'], item: { name: 'Limp' } });
  expect(table.refused('GM', 'character.review', { characterId: table.id('Mara'), ...BACK })).toMatch(
    /changed in play/,
  );
});

test('a GM who cancels a prompt that waits for the GM declines it, and does not stop waiting for themselves', () => {
  const table = grinTable();
  const { file } = characterFile(table.state, table.game.system, table.viewer('Ana'), table.id('Mara'));
  const promptId = table.do('Ben', 'character.import', { file }).prompt('character.review').id;
  expect(table.do('GM', 'prompt.cancel', { promptId }).said('Ben')).toBe('GM declined to look over Mara.');
});
