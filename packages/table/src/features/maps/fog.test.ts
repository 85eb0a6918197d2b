import { LIMITS } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { recordsOf } from '../../core/records';
import { rectangle, stageTable, type StageTable } from '../../testing/stage-table';
import { isFogged } from './fog';

const foggedAt = (table: StageTable, ...points: [number, number][]) =>
  points.map(([x, y]) => isFogged(recordsOf(table.state), table.sceneId, { x, y }));

test('later patches lie over earlier ones, and filling starts afresh', () => {
  const table = stageTable();
  expect(foggedAt(table, [50, 50])).toEqual([false]);
  table
    .on('GM', 'fog.fill', { covers: true })
    .paint(rectangle(0, 0, 200, 200), false)
    .paint(rectangle(0, 0, 100, 100));
  expect(foggedAt(table, [50, 50], [150, 150], [250, 250])).toEqual([true, false, true]);
  expect(table.on('GM', 'fog.fill', { covers: false }).all('fog')).toMatchObject([
    { filled: false, patches: [] },
  ]);
});

test('a brush covers its radius along its path, and a dab is a circle', () => {
  const points = [
    { x: 100, y: 100 },
    { x: 300, y: 100 },
  ];
  const table = stageTable().paint({ kind: 'brush', points, radius: 20 });
  table.paint({ kind: 'brush', points: [{ x: 500, y: 500 }], radius: 10 });
  expect(foggedAt(table, [200, 119], [319, 100], [505, 505])).toEqual([true, true, true]);
  expect(foggedAt(table, [200, 121], [319, 119], [509, 509])).toEqual([false, false, false]);
});

test('a polygon leaves its hollows clear', () => {
  const points = [
    { x: 0, y: 0 },
    { x: 100, y: 80 },
    { x: 200, y: 0 },
    { x: 100, y: 200 },
  ];
  expect(foggedAt(stageTable().paint({ kind: 'polygon', points }), [100, 40], [100, 120])).toEqual([
    false,
    true,
  ]);
});

test('fog drawn to the map’s edges covers the tokens that were stopped there', () => {
  const table = stageTable().paint(rectangle(0, 0, 700, 700));
  table.mark('East', 900, 50).mark('South', 50, 900).mark('Corner', -9, -9);
  expect(table.seen('Ana', 'token')).toEqual([]);
});

test('fog is the GM’s, and has only so many points', () => {
  const table = stageTable();
  const { fogPoints, shapePoints } = LIMITS.stage;
  const area = {
    kind: 'brush' as const,
    radius: 1,
    points: Array.from({ length: shapePoints }, (_, x) => ({ x, y: 0 })),
  };
  for (const type of ['fog.paint', 'fog.fill'])
    expect(table.notOn('Ana', type, { area, covers: false })).toContain('Only the GM');
  for (let count = 0; count < fogPoints / shapePoints; count++) table.paint(area);
  expect(table.notOn('GM', 'fog.paint', { area, covers: true })).toContain('20,000 points');
  expect(table.on('GM', 'fog.fill', { covers: true }).paint(area).all('fog')[0]?.patches).toHaveLength(1);
});

test('the party does not meet a foe under fog by coming into its scene', () => {
  const table = stageTable().scene('Cellar').on('GM', 'map.blank');
  for (const name of ['Ogre', 'Rat']) table.foe(`${name}: Bite (3)`, { sceneId: table.sceneId });
  table
    .place('Ogre', 35, 35)
    .place('Rat', 315, 315)
    .paint(rectangle(0, 0, 140, 140));
  expect(table.on('GM', 'scene.show').last('scene', 'Ana').foes).toEqual(['Rat']);
});
