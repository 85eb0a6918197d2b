import { expect, test } from 'vitest';
import { grinTable } from '../systems/wicked-grin/testing/grin-table';
import { countFaces, luckOf } from './luck';

const { throwsOf } = grinTable().game;
const author = { seatId: 'ana', name: 'Ana', color: 1 };
const side = (characterId: string | null, faces: number[]) => ({ who: { characterId, name: '' }, faces });
const card = (fields: object) => ({
  id: '1.0',
  seq: 1,
  kind: 'roll',
  text: '',
  at: 0,
  session: 1,
  author,
  ...fields,
});
const count = (...cards: object[]) =>
  countFaces(cards.map(card), throwsOf, (id) => (id === 'bruno' ? 'ben' : 'gm'));

test('each side’s dice count for whoever plays it', () => {
  expect(
    count(
      { roll: { own: side('odile', [6, 6]), opposing: side('bruno', [1]) } },
      { roll: { own: side('odile', [6, 2]), opposing: side(null, [3]) } },
    ),
  ).toEqual([
    { seatId: 'ana', sides: 6, faces: { 2: 1, 6: 3 } },
    { seatId: 'ben', sides: 6, faces: { 1: 1 } },
    { seatId: 'gm', sides: 6, faces: { 3: 1 } },
  ]);
});

test('of a roll with a side typed in, only the proven side counts', () => {
  const roll = { own: side('odile', [6, 6]), opposing: side('bruno', [1]) };
  const proof = { secret: '', nonce: '', draws: [[6, 1]] };
  expect(count({ roll, typed: true })).toEqual([]);
  expect(count({ roll, typed: true, proof })).toEqual([{ seatId: 'ben', sides: 6, faces: { 1: 1 } }]);
});

test('opposing dice that a second try keeps count once', () => {
  const roll = { own: side('odile', [2]), opposing: side(null, [3]) };
  expect(count({ roll, superseded: true }, { roll }).map(({ faces }) => faces)).toEqual([{ 2: 2 }, { 3: 1 }]);
});

test('luck sets the faces beside fair dice', () => {
  const luck = luckOf(4, [{ seatId: 'ana', sides: 4, faces: { 1: 2, 4: 18 } }]);
  expect(luck).toMatchObject({ rolled: 20, average: 3.7, fairAverage: 2.5 });
  expect(luck.deviation).toBeCloseTo(4.8);
  expect(luck.bars.map(({ rolled, fair }) => [rolled, fair])).toEqual([
    [2, 5],
    [0, 5],
    [0, 5],
    [18, 5],
  ]);
});

test('a large die is drawn in runs of faces, and a d1 has no luck', () => {
  const { bars } = luckOf(25, [{ seatId: 'ana', sides: 25, faces: { 2: 20, 25: 5 } }]);
  expect([bars[0], bars.at(-1)]).toEqual([
    { from: 1, to: 3, rolled: 20, fair: 3 },
    { from: 25, to: 25, rolled: 5, fair: 1 },
  ]);
  expect(luckOf(1, [{ seatId: 'ana', sides: 1, faces: { 1: 9 } }]).deviation).toBe(0);
});
