import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

function said(text: string, fields = {}, ...faces: number[]) {
  const table = grinTable()
    .dice(...faces)
    .do('Ana', 'chat.say', { text, ...fields });
  return { table, entryId: table.last('chat', 'Ana').id };
}

test('an author corrects a message, and everyone reads the new one, marked', () => {
  const { table, entryId } = said('I atack');
  table.do('Ana', 'chat.correct', { entryId, text: 'I attack' });
  expect(table.last('chat', 'spectator')).toMatchObject({
    id: entryId,
    text: 'Ana: I attack',
    correctedBy: 'Ana',
  });
});

test('the GM deletes anyone’s, and its text is stored nowhere', () => {
  const { table, entryId } = said('My address is Elm Street');
  table
    .do('Ana', 'chat.correct', { entryId, text: 'I live on Oak Street' })
    .do('GM', 'chat.delete', { entryId });
  expect(table.last('chat', 'Ben')).toMatchObject({ text: 'Ana: (deleted)', deletedBy: 'GM' });
  expect(JSON.stringify([table.commits, [...table.entries]])).not.toContain('Street');
  expect(table.refused('Ana', 'chat.correct', { entryId, text: 'Back' })).toBe(
    'That message has been deleted.',
  );
});

test('nobody else can, and the GM is not told of a whisper', () => {
  const { table, entryId } = said('Aloud');
  expect(table.refused('Ben', 'chat.delete', { entryId })).toContain('only your own');
  table.do('Ana', 'chat.say', { text: 'Psst', to: [table.seat('Ben').id] });
  const whisper = { entryId: table.last('chat', 'Ana').id };
  expect(table.refused('GM', 'chat.delete', whisper)).toBe(
    table.refused('GM', 'chat.delete', { entryId: '999.0' }),
  );
  table.do('Ana', 'chat.correct', { ...whisper, text: 'Hush' });
  expect([table.said('Ben'), table.knownTo('GM').includes('Hush')]).toEqual([
    'Ana whispers to Ben: Hush',
    false,
  ]);
});

test('rolls cannot be deleted or changed, even inside a message', () => {
  const { table, entryId } = said('I leap [[1d6]] yards', {}, 1);
  for (const text of ['I leap', 'I leap [[1d6+5]]', '[[1d6]] or [[1d6]]'])
    expect(table.refused('Ana', 'chat.correct', { entryId, text })).toContain('cannot add, change or remove');
  expect(table.do('Ana', 'chat.correct', { entryId, text: 'I hop [[ 1d6 ]]' }).said()).toBe(
    'Ana: I hop 1 (1d6)',
  );
  expect(table.do('Ana', 'chat.delete', { entryId }).said()).toBe('Ana: (deleted) 1 (1d6)');
  table.dice(2).do('Ana', 'dice.roll', { formula: '1d6' });
  expect(table.refused('GM', 'chat.delete', { entryId: table.last('dice').id })).toContain('Rolls stay');
});
