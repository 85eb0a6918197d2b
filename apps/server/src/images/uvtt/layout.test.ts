import { expect, test } from 'vitest';
import { layOut } from './layout';
import { readPlan } from './plan';

function read(resolution: object, fields: object = {}, picture = { width: 400, height: 300 }) {
  const usual = { map_size: { x: 4, y: 3 }, pixels_per_grid: 100 };
  return layOut(readPlan({ resolution: { ...usual, ...resolution }, image: '', ...fields }), picture);
}

const wall = { line_of_sight: [[{ x: 3, y: 2 }]] };

test('a file needs no origin, walls, doors or lights', () => {
  expect(read({}, { portals: null })).toEqual({
    grid: { kind: 'square', size: 100, x: 0, y: 0, drawn: false },
    scenery: { walls: [], objects: [], doors: [], lights: [] },
  });
});

test('a crop that starts inside a square shifts the grid', () => {
  expect(read({ map_origin: { x: 2.25, y: -0.5 } }, wall)).toMatchObject({
    grid: { x: 75, y: 50 },
    scenery: { walls: [[{ x: 75, y: 250 }]] },
  });
});

test('a picture that was scaled down takes its grid and walls with it', () => {
  expect(read({}, wall, { width: 200, height: 150 })).toMatchObject({
    grid: { size: 50 },
    scenery: { walls: [[{ x: 150, y: 100 }]] },
  });
});

test('a picture of another shape than the map goes by the pixels per square', () => {
  expect(read({}, {}, { width: 900, height: 300 }).grid.size).toBe(100);
  expect(() => read({ pixels_per_grid: 2 }, {}, { width: 900, height: 300 })).toThrow(
    'from 8 to 4,000 pixels',
  );
});

test('a light can have its numbers in quotes and no alpha', () => {
  const lights = [{ position: { x: '1.5', y: 1 }, range: '2', color: '#FF8800' }];
  expect(read({}, { lights }).scenery.lights).toEqual([
    { x: 150, y: 100, range: 200, intensity: 1, color: '#ff8800ff' },
  ]);
});

test.each([
  [{ pixels_per_grid: 0 }, {}, 'resolution.pixels_per_grid'],
  [{ map_size: { x: '4,5', y: 3 } }, {}, 'resolution.map_size.x'],
  [{}, { line_of_sight: [[], [{ x: 1e300, y: 0 }]] }, 'line_of_sight[1][0].x'],
  [{}, { portals: [{ rotation: 0 }] }, 'portals[0].bounds'],
  [{}, { lights: 'none' }, 'lights'],
])('a bad value is named: %j %j', (resolution, fields, where) => {
  expect(() => read(resolution, fields)).toThrow(`“${where}” is missing or not valid`);
});
