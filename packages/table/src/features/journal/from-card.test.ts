import { expect, test } from 'vitest';
import { textIdOf } from '../../core/texts';
import { stageTable, type StageTable } from '../../testing/stage-table';

const made = (table: StageTable, who = 'GM') =>
  table.do(who, 'page.fromCard', { cardId: table.stageCard('Loot').id }).all('page')[0];

test('a page has its card’s text and picture, and is made once', () => {
  const table = stageTable().addCard('GM', 'Loot', { text: 'Gold', picture: 'chest' });
  expect(made(table, 'Ana')).toMatchObject({
    title: 'Loot',
    readers: 'table',
    pictures: [{ imageId: 'chest', open: true }],
    versions: [{ textId: textIdOf('![[picture.webp]]\n\nGold') }],
  });
  expect(table.refused('Ben', 'page.fromCard', { cardId: table.stageCard('Loot').id })).toContain('already');
});

test('a page is for those who can read its card now', () => {
  expect(made(stageTable().addCard('GM', 'Loot', { hidden: true }))?.readers).toBe('gm');
  expect(made(stageTable().scene('Lair').addCard('GM', 'Loot'))?.readers).toBe('gm');
  const [chosen, split] = [stageTable(), stageTable().scene('Cellar').addCard('GM', 'Loot')];
  const seatIds = [chosen.seat('Ana').id];
  expect(made(chosen.addCard('GM', 'Loot', { seatIds }))?.readers).toEqual(seatIds);
  expect(made(split.on('GM', 'scene.send', { seatIds }))?.readers).toEqual(seatIds);
});

test('a hidden card is refused as one that does not exist', () => {
  const table = stageTable().addCard('GM', 'Loot', { hidden: true });
  expect(table.refused('Ana', 'page.fromCard', { cardId: table.stageCard('Loot').id })).toBe(
    table.refused('Ana', 'page.fromCard', { cardId: 'none' }),
  );
});
