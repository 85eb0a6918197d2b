import { expect, test } from 'vitest';
import { rectangle, stageTable } from '../../testing/stage-table';

const ink = { color: 0, weight: 2 };

test('a player erases only their own drawings, and the GM any', () => {
  const table = stageTable().draw('Ana', 'Hers').draw('Ben', 'His');
  const [hers, his] = table.all('drawing').map(({ id }) => id);
  expect(table.refused('Ana', 'drawing.erase', { drawingIds: [hers, his] })).toContain('only your own');
  expect(table.do('Ana', 'drawing.erase', { drawingIds: [hers] }).seen('spectator', 'drawing')).toEqual([
    'His',
  ]);
  expect(table.do('GM', 'drawing.erase', { drawingIds: [his] }).all('drawing')).toEqual([]);
});

test('a drawing needs a map that its author can see, and the points of its kind', () => {
  const table = stageTable();
  const mark = { kind: 'pen', points: [{ x: 1, y: 1 }], ...ink };
  expect(table.notOn('Ana', 'drawing.add', { mark: { ...mark, points: [] } })).toContain('from 1 to 2,000');
  table.scene('Tower').on('GM', 'map.blank');
  expect(table.notOn('Ana', 'drawing.add', { mark })).toBe('That scene is no longer on the stage.');
});

test('what is drawn under fog goes only to its author and the GM', () => {
  const table = stageTable()
    .paint(rectangle(0, 0, 100, 100))
    .draw('GM', 'Trap')
    .draw('Ana', 'Guess');
  const points = [
    { x: 50, y: 50 },
    { x: 300, y: 50 },
  ];
  table.on('GM', 'drawing.add', { mark: { kind: 'arrow', points, ...ink } });
  expect([table.seen('Ana', 'drawing'), table.seen('Ben', 'drawing')]).toEqual([['Guess', 'pen'], ['pen']]);
  const xs = (who: string) =>
    table
      .view(who)
      .flatMap((one) => (one.type === 'drawing' ? [...one.mark.points, ...(one.parts?.flat() ?? [])] : []))
      .map(({ x }) => x);
  expect([Math.min(...xs('Ben')), Math.max(...xs('Ben'))]).toEqual([100, 300]);
  expect(table.on('GM', 'fog.fill', { covers: false }).seen('Ben', 'drawing')).toEqual([
    'Trap',
    'Guess',
    'arrow',
  ]);
});
