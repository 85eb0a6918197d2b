import { readFoes } from '@offcuff/rules/read-foes';
import { foeColumns } from '@offcuff/rules/wicked-grin/foe-columns';
import { expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import { quickTable } from '../../../../rules/src/systems/quick-and-dirty/testing/quick-table';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

const game = foeColumns();
const read = (text: string, chosen = {}) =>
  readFoes(text, game, chosen).rows.map(({ line, foe, problem }) =>
    foe ? `${foe.count} ${foe.name}: ${game.gist(foe.plan)}` : `${line} ${problem}`,
  );

test.each([
  'Name,Qty,Traits\nHag,1,"Curses (4), Claws (2)"\nRat,3,2',
  '\uFEFFMy foes;;\r\n\r\nMONSTER;Count;Traits\r\nHag;;Curses 4, Claws: 2\r\n;;\r\nMONSTER;Count;Traits\r\nRat;3,0;2\r\nTotal;4;',
  'Traits\tHow many\tName\n"Curses (4)\nClaws (2)"\t1\tHag\n2\t3\tRat\n',
  '| Foe | Number | Trait 1 | Dice 1 | Trait 2 | Dice 2 |\n|-|-|-|-|-|-|\n| Hag | 1 | Curses | 4 | Claws | 2 |\n| Rat | 3 | - | 2 | | |',
])('%j is read', (text) => {
  expect(read(text)).toEqual(['1 Hag: Curses (4), Claws (2)', '3 Rat: Rat (2)']);
});

test('columns can be matched by hand, and a column of numbers is named by its heading', () => {
  expect(read('Hag\tCurses (4), Claws (2)')).toEqual(['1 Hag: Curses (4), Claws (2)']);
  expect(read('Wer,Biss\nWolf,3', { heading: true, columns: ['name', 'traits'] })).toEqual([
    '1 Wolf: Biss (3)',
  ]);
});

test('each row that cannot be read is named by its line', () => {
  expect(
    read('Name,Count,Traits\n,1,2\nRat,1d4,2\n\nHag,1,Claws\nOgre,1,Club (3),Hide (2)\nImp,1,Bite 2.5'),
  ).toEqual([
    '2 The name is missing.',
    '3 Count: “1d4” needs a whole number from 1 to 20.',
    '5 Traits: “Claws” has no dice. Write it as in Claws (3).',
    expect.stringMatching(/^6 It has more cells/),
    expect.stringMatching(/^7 Traits: “Bite 2.5” cannot be read/),
  ]);
});

const ROWS = 'Name,Count,Dice,Notes,GM’s notes\nRat,2,1,"Wet\nand thin",A prince\nOgre,1,4,,';

test('foes come into a scene with their notes, and are undone as one', () => {
  const table = grinTable().do('GM', 'scene.create', { title: 'Cellar' });
  const sceneId = table.all('scene')[0]?.id;
  table.do('GM', 'foe.import', { text: ROWS, sceneId });
  expect(table.said()).toBe('Rat, Rat 2 and Ogre appear.');
  expect(table.sheet('Rat 2')).toMatchObject({ sceneId, notes: 'Wet\nand thin', gmNotes: 'A prince' });
  expect(table.knownTo('Ana')).not.toMatch(/Rat|Ogre/);
  expect(table.undo().all('character')).toHaveLength(2);
  expect(table.do('GM', 'foe.import', { text: ROWS, to: 'bestiary' }).said()).toBe(
    'Rat and Ogre are in the bestiary.',
  );
});

test('a bad row stops them all, unless it is to be left out', () => {
  const [table, text] = [grinTable(), `${ROWS}\nImp,1,many,,`];
  expect(table.refused('GM', 'foe.import', { text })).toMatch(/^Line 5: Dice: “many”/);
  expect(table.do('GM', 'foe.import', { text, skipProblems: true }).all('character')).toHaveLength(5);
  expect(table.refused('GM', 'foe.import', { text: `Name,Dice${'\nRat,1'.repeat(201)}` })).toMatch(
    /200 rows/,
  );
  expect(table.refused('GM', 'foe.import', { text: `Name,Dice,Count${'\nRat,1,20'.repeat(26)}` })).toMatch(
    /500 foes/,
  );
});

test('each game has its own columns', () => {
  const quick = quickTable().do('GM', 'foe.import', {
    text: 'Name;Type;Traits;Gear;Flaw\nHag;Witch;Curses +2, Sly++, Old;Broom;Iron',
  });
  expect(quick.bonuses('Hag')).toEqual({ Curses: 2, Sly: 2, Old: 1, Broom: 1 });
  const grim = grimTable().do('GM', 'foe.import', {
    text: 'Name,Attack,AC,HP,Might\nGhoul,+2,7,6,\nKnight,,,,3',
  });
  expect(grim.sheet('Ghoul')).toMatchObject({ minor: { bonus: 2 }, base: { armor: 7, resolve: 6 } });
  expect(grim.sheet('Knight')).toMatchObject({ minor: null, skills: [{ id: 'might', level: 3 }] });
});
