import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { csvRow } from './csv';

const { game } = grinTable();
const row = (name: string, text = 'Hello') =>
  csvRow(game, {
    id: '7.10',
    seq: 7,
    kind: 'chat',
    at: 0,
    session: 2,
    text,
    author: { seatId: 's', name, color: 0 },
  });

test('quotes, commas and line breaks stay inside their cell', () => {
  expect(row('Ana', 'Say "hi",\nthen go')).toBe(
    'e7.10,1970-01-01 00:00:00,2,chat,"Ana","Say ""hi"",\nthen go",,,,\r\n',
  );
});

test.each([
  '=1+1',
  '+1',
  '-cmd',
  '@SUM(A1)',
  ' =1',
  '\t=1',
  '＝1',
  '007',
  '3-4',
  '1/2',
  '1e5',
  'TRUE',
  'March 1',
  '5pm',
])('a spreadsheet is told that %j is text', (typed) => {
  expect(row(typed, typed)).toContain(`"'${typed}","'${typed}"`);
});

test.each(['Ana', 'Ana 2', 'Goblin 12', 'Eve', '🧙‍♀️', 'Ana: =1+1'])('%j is left as it is', (typed) => {
  expect(row(typed)).toContain(`,"${typed}",`);
});
