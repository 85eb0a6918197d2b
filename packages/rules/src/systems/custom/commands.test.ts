import { describe, expect, test } from 'vitest';
import { AWKWARD } from './testing/awkward-game';
import { CustomTable, gameWith, presetGame } from './testing/custom-table';

const number = (id: string, label = id) => ({ id, label, type: 'number', min: 0, max: 5 });
const define = (table: CustomTable, ...fields: object[]) =>
  table.do('GM', 'custom.define', { game: gameWith({ fields }) });
const set = (table: CustomTable, id: string, value: unknown) => ({
  characterId: table.id('Mara'),
  path: ['values', id],
  value,
});
const grit = () =>
  new CustomTable(gameWith({ fields: [number('grit', 'Grit')] })).hero('Ana', 'Mara', { grit: 4 });

describe('changing the game', () => {
  test('a renamed field keeps its values, and a new one takes its start', () => {
    const table = define(grit(), number('grit', 'Nerve'), { ...number('luck', 'Luck'), start: 2 });
    expect(table.sheet('Mara').values).toEqual({ grit: 4, luck: 2 });
    expect(table.last('note').text).toBe('GM changed the game: renamed Grit to Nerve and added Luck.');
  });

  test.for([[[]], [[{ id: 'grit', label: 'Grit', type: 'text' }]]])(
    'a value outlasts its field: %j',
    ([fields]) => {
      expect(define(define(grit(), ...fields), number('grit')).sheet('Mara').values.grit).toBe(4);
    },
  );

  test('is undone after later play, with what it cut off', () => {
    const table = define(grit(), { ...number('grit', 'Grit'), max: 2 });
    const entryId = table.last('note').id;
    expect(table.hero('Ben', 'Pell', { grit: 1 }).sheet('Mara').values.grit).toBe(2);
    table.do('GM', 'entry.undo', { entryId });
    expect([table.sheet('Mara').values, table.sheet('Pell').values]).toEqual([{ grit: 4 }, { grit: 1 }]);
  });

  test('leaves old cards as they were', () => {
    const table = new CustomTable(presetGame('two-dice')).hero('Ana', 'Mara').dice(6, 6).roll('Mara', 'act');
    const card = table.last('roll');
    expect(define(table).last('roll')).toEqual(card);
  });

  test('a mistake leaves it as it was', () => {
    const game = gameWith({ fields: [{ id: 'a', label: 'Armour', type: 'derived', formula: '@b' }] });
    expect(grit().refused('GM', 'custom.define', { game })).toMatch(/^In field “Armour”, “formula”: .*@b/);
  });
});

describe('a sheet', () => {
  test('works out its derived fields and its tracks’ lengths', () => {
    const table = new CustomTable(presetGame('d20')).hero('Ana', 'Mara', { speed: 2, toughness: 6 });
    expect(table.sheet('Mara').values).toMatchObject({ defence: 12, health: 6 });
    table
      .do('Ana', 'character.set', set(table, 'speed', 3))
      .do('Ana', 'character.set', set(table, 'toughness', 4));
    expect(table.sheet('Mara').values).toMatchObject({ defence: 13, health: 4 });
  });

  test.for([
    ['speed', 6, 'Speed must be a whole number from -2 to 5.'],
    ['speed', 'fast', 'Speed must be a whole number from -2 to 5.'],
    ['defence', 20, 'Defence is worked out from the rest of the sheet.'],
    ['concept', 3, 'Who you are must be text.'],
  ] as const)('refuses %s: %j, when it is made and when it is edited', ([id, value, message]) => {
    const table = new CustomTable(presetGame('d20')).hero('Ana', 'Mara');
    expect(table.refused('Ana', 'character.set', set(table, id, value))).toBe(message);
    expect(() => table.hero('Ben', 'Pell', { [id]: value })).toThrow(message);
  });

  test('is held to the budget', () => {
    expect(() => new CustomTable(presetGame('two-dice')).hero('Ana', 'Mara', { grit: 3, wits: 1 })).toThrow(
      'Grit, Wits and Charm can have 3 points in all, and that is 4.',
    );
  });

  test('of a copied foe has its tracks as they were made', () => {
    const table = new CustomTable(presetGame('two-dice')).foe('Mara', { harm: 1 });
    table
      .do('GM', 'character.set', set(table, 'harm', 3))
      .do('GM', 'foe.copy', { characterId: table.id('Mara') });
    expect(table.sheet('Mara 2').values.harm).toBe(1);
  });

  describe('of a foe whose harm is not a track', () => {
    const effects = [
      { field: 'life', add: -5 },
      { field: 'might', add: -2 },
      { field: 'shaken', add: 1 },
    ];
    const game = gameWith({
      fields: [
        ...['life', 'might', 'mana'].map((id) => number(id)),
        { id: 'shaken', label: 'Shaken', type: 'checkbox' },
        { id: 'breath', label: 'Breath', type: 'track', max: '@might', start: 'max' },
      ],
      down: '@life <= 0',
      rolls: [
        {
          id: 'burn',
          label: 'Burn',
          costs: [{ field: 'mana', add: -1 }],
          throws: [{ id: 'sum', formula: '1d6' }],
          outcomes: [{ id: 'burnt', label: 'Burnt', effects }],
        },
      ],
    });
    const whole = { life: 4, might: 3, mana: 2, shaken: false, breath: 3 };
    const foe = () => new CustomTable(game).foe('Mara', { life: 4, might: 3, mana: 2 });
    const copied = (table: CustomTable, name = 'Mara') =>
      table
        .do('GM', 'foe.copy', { characterId: table.id(name) })
        .all('character')
        .at(-1);

    test('is copied as it was before any roll changed it', () => {
      const table = foe().dice(1).roll('Mara', 'burn').dice(1).roll('Mara', 'burn');
      expect(table.sheet('Mara').values).toEqual({ life: 0, might: 0, mana: 0, shaken: true, breath: 0 });
      expect(copied(table)).toMatchObject({ values: whole });
      table.do('GM', 'character.set', { ...set(table, 'life', 5), characterId: table.id('Mara 2') });
      expect(copied(table, 'Mara 2')).toMatchObject({ values: { ...whole, life: 5 } });
    });

    test('is copied with the GM’s edits, unless one put it down', () => {
      const table = foe();
      table.do('GM', 'character.set', set(table, 'mana', 1)).do('GM', 'character.set', set(table, 'life', 0));
      expect(copied(table)).toMatchObject({ values: { ...whole, mana: 1 } });
    });
  });

  test.for(['__proto__', 'constructor', 'toJSON', 'id'])('takes %s as only a name', (id) => {
    const rolls = [
      {
        id,
        label: id,
        throws: [{ id: 'sum', formula: `1d6 + @${id}` }],
        outcomes: [{ id, label: id, effects: [{ field: id, add: 1 }] }],
      },
    ];
    const table = new CustomTable(gameWith({ fields: [number(id)], rolls })).hero('Ana', 'Mara', { [id]: 2 });
    table
      .do('Ana', 'character.set', set(table, id, 3))
      .dice(4)
      .roll('Mara', id);
    expect([table.lastRoll().throws[0]?.total, Object.entries(table.sheet('Mara').values)]).toEqual([
      7,
      [[id, 4]],
    ]);
    table.do('GM', 'entry.undo', { entryId: table.last('roll').id });
    expect(Object.entries(table.sheet('Mara').values)).toEqual([[id, 3]]);
  });
});

test('foes are read from rows, by their fields’ labels', () => {
  const table = new CustomTable(AWKWARD);
  const text = 'Name,Nerve,Skills,Build,Shaken,Harm\nRat,2,"Bite (3), Hide",huge,yes,1';
  expect(table.do('GM', 'foe.import', { text }).sheet('Rat').values).toMatchObject({
    constructor: [
      { name: 'Bite', rating: 3 },
      { name: 'Hide', rating: null },
    ],
    id: 'Huge',
    length: 4,
    harm: 1,
    valueOf: true,
  });
  expect(table.refused('GM', 'foe.import', { text: 'Name,Build\nBat,tiny' })).toContain(
    'must be one of Slight and Huge.',
  );
});

test('undoing an edit from before a blind roll was applied rewrites that roll’s card', () => {
  const table = new CustomTable(presetGame('two-dice')).hero('Ana', 'Mara');
  const entryId = table.dice(1, 1).roll('Mara', 'act', {}, { visibility: 'blind' }).last('roll').id;
  table.do('GM', 'character.set', set(table, 'xp', 3)).do('GM', 'roll.apply', { entryId });
  table.do('GM', 'entry.undo', { entryId: table.last('edit').id });
  expect(table.last('roll').consequences).toMatchObject([{ text: 'Experience 0 → 1' }]);
});

test('a rest and a new game session each refill what is theirs', () => {
  const table = new CustomTable(presetGame('pool')).hero('Ana', 'Mara', { stress: 4, harm: 2 });
  expect(table.do('GM', 'custom.rest').sheet('Mara').values).toMatchObject({ stress: 4, harm: 0 });
  expect(table.do('GM', 'session.start').sheet('Mara').values).toMatchObject({ stress: 0 });
});

describe('turns', () => {
  const fight = (table: CustomTable, ...faces: number[]) => {
    table
      .hero('Ana', 'Mara')
      .foe('Ogre')
      .dice(...faces);
    table.do('GM', 'custom.fight.start', { characterIds: [table.id('Mara'), table.id('Ogre')] });
    return table.board.turns?.order.map(({ id }) => (id === table.id('Mara') ? 'Mara' : 'Ogre'));
  };

  test('go by initiative', () => {
    expect(fight(new CustomTable(presetGame('d20')), 3, 15)).toEqual(['Ogre', 'Mara']);
  });

  test('keep one tie’s dice when a correction makes another tie', () => {
    const table = new CustomTable(presetGame('d20')).foe('Ash').foe('Birch').foe('Cedar').foe('Dock');
    const characterIds = ['Ash', 'Birch', 'Cedar', 'Dock'].map((name) => table.id(name));
    table.dice(15, 14, 5, 5, 1, 1, 6, 6).do('GM', 'custom.fight.start', { characterIds });
    const entryId = table.log().filter(({ kind }) => kind === 'roll')[1]?.id;
    table.dice(6, 5, 2, 2).do('GM', 'roll.correct', { entryId, own: { adjustment: 1 } });
    expect(table.board.turns?.order.map(({ id }) => characterIds.indexOf(id))).toEqual([0, 1, 3, 2]);
  });

  test('go in the GM’s order in a game without it', () => {
    expect(fight(new CustomTable(presetGame('just-dice')))).toEqual(['Mara', 'Ogre']);
  });
});
