import { expect, test } from 'vitest';
import { stageTable, type StageTable } from '../../testing/stage-table';
import { baseOf } from './writing';

const letter = () => stageTable().addCard('GM', 'Letter', { kind: 'handout', text: 'Run.', picture: 'seal' });
const write = (table: StageTable, who: string, text: string) => {
  const card = table.stageCard('Letter');
  return table.do(who, 'stage.write', { recordId: card.id, key: 'text', text, base: baseOf(card.text) });
};

test('clearing another’s handout leaves one line, which brings back its text and picture', () => {
  const table = letter();
  const [before, lines] = [table.stageCard('Letter'), table.log().length];
  write(write(table, 'Ana', 'R'), 'Ana', '').do('Ana', 'card.set', { cardId: before.id, picture: null });
  expect(table.log().slice(lines)).toMatchObject([{ text: 'Ana edited the handout Letter.' }]);
  expect(table.undo().stageCard('Letter')).toEqual(before);
});

test('typing in one’s own card leaves no line, but emptying it does', () => {
  const table = letter();
  const lines = table.log().length;
  expect(write(table, 'GM', 'Run now.').log()).toHaveLength(lines);
  expect(write(table, 'GM', '').undo().stageCard('Letter').text).toBe('Run now.');
});

test('what someone wrote afterwards is in the way of bringing a text back', () => {
  const table = write(letter(), 'Ana', '');
  const entryId = table.last('note').id;
  expect(write(table, 'Ben', 'Stay.').refused('GM', 'entry.undo', { entryId })).toContain('Ben edited');
});

test('giving a card to one more player tells them, and nobody else', () => {
  const table = stageTable();
  const [ana, ben] = [table.seat('Ana').id, table.seat('Ben').id];
  const cardId = table.addCard('GM', 'Map', { seatIds: [ana] }).stageCard('Map').id;
  const anas = table.log('Ana');
  table
    .do('GM', 'card.set', { cardId, seatIds: [ana, ben] })
    .do('GM', 'card.set', { cardId, seatIds: [ben] });
  expect(table.log('Ben').filter(({ text }) => text.includes('Map'))).toHaveLength(1);
  expect(table.log('Ana')).toEqual(anas);
  expect(table.do('GM', 'card.set', { cardId, seatIds: null }).said('Ana')).toContain('put the note Map');
});
