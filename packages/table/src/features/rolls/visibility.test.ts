import { expect, test } from 'vitest';
import { grinTable, type GrinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { csvRow } from '../log/csv';

const SECRET = 'spot the assassin';

function composed(table: GrinTable, who: string, visibility: string): GrinTable {
  const roll = { choice: table.choice('Mara', 'Wits'), terms: { kind: 'challenge' }, intent: SECRET };
  return table.do(who, 'roll.make', { characterId: table.id('Mara'), ...roll, visibility });
}

function free(table: GrinTable, who: string, visibility: string, command = ''): GrinTable {
  const formula = `${command}2d6 # ${SECRET}`;
  return table.do(who, 'dice.roll', { characterId: table.id('Mara'), formula, visibility });
}

const cardOf = (table: GrinTable, who: string) =>
  table.log(who).findLast(({ kind }) => kind === 'roll' || kind === 'dice');
const readersOf = (table: GrinTable) =>
  ['GM', 'Ana', 'Ben', 'spectator'].filter((who) => table.knownTo(who).includes(SECRET));

test.each(
  [composed, free].flatMap((route) => [
    { route, who: 'GM', visibility: 'gm', seenBy: [] },
    { route, who: 'GM', visibility: 'shared', seenBy: ['Ana'] },
    { route, who: 'Ana', visibility: 'gm', seenBy: ['Ana'] },
    { route, who: 'Ana', visibility: 'shared', seenBy: ['Ana'] },
  ]),
)(
  '$who rolls for Mara as $visibility by $route, and the card names who saw it',
  ({ route, who, visibility, seenBy }) => {
    const table = route(grinTable(1), who, visibility);
    expect(readersOf(table)).toEqual(['GM', ...seenBy]);
    expect(cardOf(table, 'GM')?.seenBy).toEqual(seenBy);
    expect(csvRow(table.game, cardOf(table, 'GM'))).toMatch(
      seenBy.length ? /,"the GM and Ana",,"Mara"\r/ : /,"the GM",,"Mara"\r/,
    );
  },
);

test('a GM’s /gmroll for a player’s character stays with the GM', () => {
  expect(readersOf(free(grinTable(1), 'GM', 'public', '/gmroll '))).toEqual(['GM']);
});

test('a GM’s hidden roll for a player’s character stays with the GM after it is corrected', () => {
  const table = composed(grinTable(1), 'GM', 'gm').correct({ own: { adjustment: 1 } });
  expect(readersOf(table)).toEqual(['GM']);
});

test.each([
  ['shared', 'Ana', true],
  ['shared', 'GM', true],
  ['gm', 'Ana', true],
  ['blind', 'Ana', false],
  ['blind', 'GM', false],
])('a roll called as %s and answered by %s', (visibility, who, seen) => {
  const table = grinTable(1).call(['Mara'], { visibility });
  table.answer(who, 'roll.called', { choice: table.choice('Mara', 'Wits') });
  expect(cardOf(table, 'Ana')?.seenBy).toEqual(seen ? ['Ana'] : undefined);
  expect(['Ana', 'Ben'].map((reader) => cardOf(table, reader) !== undefined)).toEqual([seen, false]);
});

test('a revealed roll is everyone’s, and no longer names who saw it', () => {
  const table = free(grinTable(1), 'GM', 'shared');
  table.do('GM', 'entry.reveal', { entryId: table.last('dice').id });
  expect(readersOf(table)).toEqual(['GM', 'Ana', 'Ben', 'spectator']);
  expect(table.last('dice')).not.toHaveProperty('seenBy');
});
