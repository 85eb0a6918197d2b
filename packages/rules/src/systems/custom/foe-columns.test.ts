import { expect, test } from 'vitest';
import { readFoes } from '../../foe-rows/read';
import { foeColumns } from './foe-columns';
import { CustomTable, gameWith, presetGame } from './testing/custom-table';
import { valueIn } from './values';

const GAME = gameWith({
  fields: [
    { id: 'health', label: 'Health', type: 'track', max: '@size * 2', start: 'max' },
    { id: 'size', label: 'Size', type: 'number', min: 1, max: 9, start: 1 },
    { id: 'count', label: 'Kind', type: 'choice', options: ['Beast', 'Ghost'] },
    { id: '__proto__', label: 'Flies', type: 'checkbox' },
    { id: 'skills', label: 'Skills', type: 'list', rated: true, min: 0, max: 4 },
    { id: 'gear', label: 'Gear', type: 'list' },
    { id: 'reach', label: 'Reach', type: 'derived', formula: '@size + 1' },
  ],
});

function rowsOf(text: string, options = GAME) {
  return readFoes(text, foeColumns({ options })).rows;
}

test('reads each kind of field by its label, into a plan that the table accepts', () => {
  const [row] = rowsOf(
    'Name\tHealth\tSize\tKind\tFlies\tSkills\tGear\nWisp\t7\t4\tghost\tYes\tHaunt (3), Hide\tLantern 2',
  );
  const plan = row?.foe?.plan ?? { values: {} };
  expect(foeColumns({ options: GAME }).gist(plan)).toBe(
    'Health 7 · Size 4 · Kind Ghost · Flies yes · Skills Haunt 3, Hide · Gear Lantern 2',
  );
  const { values } = new CustomTable(GAME).foe('Wisp', plan.values).sheet('Wisp');
  expect(values).toMatchObject({ health: 7, reach: 5, gear: [{ name: 'Lantern 2', rating: null }] });
  expect(valueIn(values, '__proto__')).toBe(true);
});

test.each([
  ['Health', '3', 'Health: “3” needs a whole number from 0 to 2.'],
  ['Kind', 'Robot', 'Kind: “Robot” must be one of Beast and Ghost.'],
  ['Flies', 'maybe', 'Flies: “maybe” must be yes or no.'],
  ['Skills', 'Bite 9', 'Skills: “Bite 9” needs a whole number from 0 to 4.'],
])('names a cell of %s that does not fit', (heading, cell, problem) => {
  expect(rowsOf(`Name\t${heading}\nRat\t${cell}`)[0]?.problem).toBe(problem);
});

test('offers only what a foe’s sheet shows, and a field outranks a common column of its name', () => {
  const game = presetGame('one-number');
  expect(foeColumns({ options: game }).fields.map(({ label }) => label)).toEqual(['Who you are', 'Number']);
  expect(rowsOf('Name\tNumber\nRat\t4', game)[0]?.foe).toMatchObject({
    count: 1,
    plan: { values: { number: 4 } },
  });
});
