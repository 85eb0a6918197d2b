import { DICE_FREE, DICE_FREE_ONCE_ORDERED, isDiceFree } from '@offcuff/table';
import { expect, test } from 'vitest';
import { quickTable } from '../../packages/rules/src/systems/quick-and-dirty/testing/quick-table';
import { sharedMoves, type Move } from '../../packages/table/src/testing/random-moves';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import { commandExamples } from '../support/command-examples';
import { systemOpenings } from './opening';
import { randomFrom } from './random';
import { SecretPicker } from './secrets';
import { TABLE_MOVES } from './table-moves';

/** As its sender would judge it, from the board that they are sent. */
function takenForDiceFree(table: TestTable, [who, type, fields]: Move): boolean {
  const board = table.view(who).find((record) => record.type === 'board')?.board;
  return isDiceFree({ ...fields, id: '', type }, board);
}

function drawsDice(table: TestTable, move: Move): boolean {
  const { dice } = table.chance;
  let drew = false;
  table.chance.dice = {
    roll(sides) {
      drew = true;
      return dice.roll(sides);
    },
  };
  table.try(...move);
  table.chance.dice = dice;
  return drew;
}

const OPENINGS = systemOpenings();

test('every command that is listed as dice-free is in a rulebook, and its example draws none', () => {
  const untried = new Set([...DICE_FREE, ...DICE_FREE_ONCE_ORDERED]);
  for (const opening of OPENINGS) {
    const gmOnly = (type: string) => opening.table.game.commands.get(type)?.who === 'gm';
    const listed = [...untried].filter((type) => opening.table.game.commands.has(type));
    for (const [type, { table, move }] of commandExamples(opening, gmOnly, listed)) {
      if (!takenForDiceFree(table, move)) continue;
      expect(drawsDice(table, move), type).toBe(false);
      untried.delete(type);
    }
  }
  expect([...untried]).toEqual([]);
});

test.each(OPENINGS)(
  'in random play, nothing taken for dice-free draws dice (game %#)',
  ({ game, table: opened }) => {
    const deck = [...sharedMoves(game), ...game.moves, ...TABLE_MOVES].flatMap(([weight, move]) =>
      Array<typeof move>(weight).fill(move),
    );
    const seen = { free: 0, drew: 0 };
    for (let seed = 0; seed < 6; seed++) {
      const table = opened.fork();
      const pick = new SecretPicker(table, randomFrom(seed), 'Ben');
      for (let step = 0; step < 150; step++) {
        const move = (pick.one(deck) as (typeof deck)[number])(pick);
        const [free, drew] = [takenForDiceFree(table, move), drawsDice(table, move)];
        if (free && drew) expect.fail(`${JSON.stringify(move)} drew dice`);
        seen.free += Number(free);
        seen.drew += Number(drew);
      }
    }
    expect(Math.min(seen.free, seen.drew)).toBeGreaterThan(30);
  },
);

test('an edit that ends the wait for a fight’s order rolls off a tie, so it is dice-free only afterwards', () => {
  const table = quickTable().foe('Ogre', ['Hide']);
  table.dice(3, 3).combat(['Mara', 'Pell', 'Ogre']).dice(3, 4).place('Mara');
  const away: Move = ['Ben', 'character.set', { characterId: table.id('Pell'), path: ['away'], value: true }];
  expect([takenForDiceFree(table, away), drawsDice(table.dice(1, 1, 6, 6), away)]).toEqual([false, true]);
  expect(takenForDiceFree(table, away)).toBe(true);
});

test('a message is dice-free unless it may hold a roll', () => {
  const table = quickTable();
  for (const [text, rolls] of [
    ['I hit [it] for d6', false],
    ['I hit for [[d6]]', true],
  ] as const) {
    const move: Move = ['Ana', 'chat.say', { text }];
    expect([takenForDiceFree(table, move), drawsDice(rolls ? table.dice(1) : table, move)]).toEqual([
      !rolls,
      rolls,
    ]);
  }
});
