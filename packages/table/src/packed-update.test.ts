import { expect, test } from 'vitest';
import { copyOf } from './core/records';
import { packUpdate, unpackUpdate } from './packed-update';
import type { Update } from './wire';

const line = {
  id: '7.0',
  seq: 7,
  kind: 'note',
  at: 1_800_000_000_000,
  session: 1,
  text: 'Dusk',
  note: 'Dusk',
};
const author = { seatId: 'ana', name: 'Ana', color: 0 };
const proof = { secret: 'old', nonce: 'fresh', draws: [[6, 4]] };
const nextDice = { id: 'dice:ana', edits: [{ path: ['hash'], value: 'next' }] };
const moved = { id: 'token', edits: [{ path: ['x'], value: 3 }] };

test('a checked roll is sent as the documented lists', () => {
  const update = { seq: 7, entries: [{ ...line, author, proof }], edit: [nextDice] };
  expect(packUpdate(update as Update)).toEqual([
    7,
    [[0, 'note', line.at, 1, 'Dusk', ['ana', 'Ana', 0], ['old', 'fresh', [[6, 4]]], { note: 'Dusk' }]],
    ['ana', 'next'],
  ]);
});

test.each<[string, object]>([
  ['nothing that this viewer may know', {}],
  ['a line with no author', { entries: [line] }],
  ['an earlier line, rewritten', { entries: [{ ...line, id: '3.2', seq: 3, struck: true }] }],
  ['a second roll', { entries: [{ ...line, id: '7.1', author, proof: { ...proof, from: 1 } }] }],
  ['edits and a new hash', { edit: [moved, nextDice] }],
  ['a new hash before other edits', { edit: [nextDice, moved] }],
  ['another record’s field called hash', { edit: [{ ...nextDice, id: 'page' }] }],
  ['records that come and go', { put: [{ id: 'card', type: 'card' }], drop: ['token'], edit: [nextDice] }],
])('an update with %s comes back whole', (_name, fields) => {
  const update = { seq: 7, entries: [], ...fields };
  expect(unpackUpdate(copyOf(packUpdate(update)))).toStrictEqual(update);
});
