import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { stageTable } from '../../testing/stage-table';
import { baseOf } from './writing';

function notebook() {
  const table = stageTable().addCard('GM', 'Clue', { text: 'Start' });
  const recordId = table.stageCard('Clue').id;
  const edit = (text: string, from: string) => ({ recordId, key: 'text', text, base: baseOf(from) });
  const write = (who: string, text: string, from = 'Start') => table.do(who, 'stage.write', edit(text, from));
  const texts = () => [
    table.stageCard('Clue').text,
    ...table.stageCard('Clue').versions.map(({ text }) => text),
  ];
  return { table, recordId, edit, write, texts };
}

test('edits that follow one another replace the text, whatever spaces they ended in', () => {
  const { write, texts } = notebook();
  write('Ana', 'One ');
  write('Ben', 'Two 🧙‍♀️', 'One ');
  expect(texts()).toEqual(['Two 🧙‍♀️']);
});

test('when two edits collide both are kept, and typing on makes no third', () => {
  const { table, write, texts } = notebook();
  write('Ana', 'Hers');
  write('Ben', 'His');
  write('Ben', 'His own', 'His');
  write('Ana', 'Hers too', 'Hers');
  expect(texts()).toEqual(['Hers too', 'His own']);
  expect(table.stageCard('Clue').versions).toMatchObject([{ author: 'Ben', key: 'text' }]);
});

test('the same edit twice, or edits of title and text, do not collide', () => {
  const { table, recordId, write } = notebook();
  write('Ana', 'Same');
  write('Ben', 'Same');
  table.do('GM', 'stage.write', { recordId, key: 'title', text: 'Hint', base: baseOf('Clue') });
  expect(table.stageCard('Hint')).toMatchObject({ text: 'Same', versions: [] });
});

test.each([
  ['current', 'Hers'],
  ['other', 'His'],
  ['both', 'Hers\n\nHis'],
])('keeping %s settles a collision, and undo brings both back', (keep, kept) => {
  const { table, recordId, write, texts } = notebook();
  write('Ana', 'Hers');
  write('Ben', 'His');
  const settle = { recordId, versionId: table.stageCard('Clue').versions[0]?.id, keep };
  table.do('Ben', 'stage.settle', settle);
  expect(texts()).toEqual([kept]);
  expect(table.refused('Ana', 'stage.settle', settle)).toContain('settled since');
  table.undo('Ben');
  expect(texts()).toEqual(['Hers', 'His']);
});

test('a text has only so many versions', () => {
  const { table, edit, write } = notebook();
  for (let count = 0; count <= LIMITS.stage.versions; count++) write('Ana', `Take ${count}`);
  expect(table.refused('Ben', 'stage.write', edit('More', 'Start'))).toContain('10 other versions');
});

test('a title cannot be emptied, and a scene is the GM’s to write', () => {
  const { table, recordId } = notebook();
  expect(table.refused('Ana', 'stage.write', { recordId, key: 'title', text: ' ' })).toContain(
    'cannot be empty',
  );
  const rename = { recordId: table.sceneId, key: 'title', text: 'Tomb' };
  expect(table.refused('Ana', 'stage.write', rename)).toBe('Only the GM can edit a scene.');
  expect(table.do('GM', 'stage.write', rename).seen('Ana', 'scene')).toEqual(['Tomb']);
});

test('what is being typed when the scene changes is saved, unless the card has been hidden', () => {
  const { table, recordId, edit, write, texts } = notebook();
  table.do('GM', 'scene.show', { sceneId: null });
  write('Ana', 'Half a thought');
  expect(texts()).toEqual(['Half a thought']);
  table.do('GM', 'card.set', { cardId: recordId, hidden: true });
  expect(table.refused('Ana', 'stage.write', edit('More', 'Half a thought'))).toContain(
    'no longer on the stage',
  );
});
