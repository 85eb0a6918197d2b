import { describe, expect, test } from 'vitest';
import { outcomeOf } from './outcome';
import { CustomTable, gameWith, presetGame } from './testing/custom-table';

const twoDice = () => new CustomTable(presetGame('two-dice')).hero('Ana', 'Mara', { grit: 2, wits: -1 });
const d20 = (secrecy = {}) =>
  new CustomTable(presetGame('d20'))
    .hero('Ana', 'Mara', { might: 3 })
    .foe('Ogre', { speed: 4, toughness: 9 }, secrecy);
const at = (table: CustomTable, name: string) => ({ terms: { targetId: table.id(name) } });
const correct = (table: CustomTable, fields: object) =>
  table.do('GM', 'roll.correct', { entryId: table.last('roll').id, ...fields });

describe('a roll', () => {
  test('adds what was asked, and says how it went', () => {
    const table = twoDice().dice(4, 3).roll('Mara', 'act', { stat: 'wits', bonus: 1 });
    expect(table.last('roll')).toMatchObject({
      outcome: 'weak',
      text: 'Mara rolled Act (Wits -1, Bonus 1): [4, 3] − 1 [Wits] + 1 [Bonus] = 7. You do it, at a cost.',
    });
  });

  test.each([
    [[6, 6], 'good', 'bad'],
    [[3, 3], 'mixed', 'mixed'],
    [[1, 1], 'bad', 'good'],
  ])('of %j is %s for the roller, and %s news when a foe makes it against the party', (faces, own, news) => {
    const roll = twoDice()
      .dice(...faces)
      .roll('Mara', 'act')
      .lastRoll();
    expect([outcomeOf(roll).tone, outcomeOf(roll, true).tone]).toEqual([own, news]);
  });

  test('has effects that stop at a field’s bounds', () => {
    const table = twoDice();
    for (let miss = 0; miss < 6; miss++) table.dice(1, 1).roll('Mara', 'act');
    expect(table.sheet('Mara').values.xp).toBe(5);
    expect(table.last('roll').consequences).toEqual([]);
  });

  test('harms its target with dice that are thrown only on a hit', () => {
    const table = d20();
    table.dice(10).roll('Mara', 'attack', {}, at(table, 'Ogre'));
    expect(table.last('roll').outcome).toBe('miss');
    table.dice(20, 5, 6).roll('Mara', 'attack', {}, at(table, 'Ogre'));
    expect(table.last('roll').consequences).toMatchObject([
      { text: 'Health 9 → 0, and is down', falls: true },
    ]);
  });

  test('pays its costs, and is refused when it cannot', () => {
    const table = new CustomTable(presetGame('ladder')).hero('Ana', 'Mara');
    table.roll('Mara', 'act', { invoke: 2 }, { faces: [-1, 0, 1, 1] });
    expect([table.sheet('Mara').values.luck, table.lastRoll().throws[0]?.total]).toEqual([1, 6]);
    expect(() => table.roll('Mara', 'act', { invoke: 2 })).toThrow('Mara has too little Luck for that.');
  });

  test('can be made with a thing from a list', () => {
    const game = gameWith({
      fields: [{ id: 'skills', label: 'Skills', type: 'list', rated: true }],
      rolls: [
        {
          id: 'try',
          label: 'Try',
          ask: [{ id: 'skill', label: 'With', among: ['skills'] }],
          throws: [{ id: 'sum', formula: '(@skill + 1)d6' }],
          outcomes: [{ id: 'done', label: 'Done' }],
        },
      ],
    });
    const table = new CustomTable(game).hero('Ana', 'Mara', { skills: [{ name: 'Juggler', rating: 2 }] });
    const [{ id }] = table.sheet('Mara').values.skills as { id: string }[];
    expect(
      table
        .dice(1, 2, 3)
        .roll('Mara', 'try', { skill: `skills.${id}` })
        .last('roll').text,
    ).toBe('Mara rolled Try (Juggler 2): [1, 2, 3] = 6. Done.');
  });

  test.for([
    ['nap', {}, 'This game has no roll “nap”.'],
    ['act', { stat: 'harm' }, 'For With, pick one of Grit, Wits and Charm.'],
    ['act', { bonus: 9 }, 'Bonus must be a whole number from -3 to 3.'],
    ['act', { bonsu: 1 }, 'Act does not ask for “bonsu”.'],
  ] as const)('%s with %j is refused', ([roll, values, message]) => {
    expect(() => twoDice().roll('Mara', roll, values)).toThrow(message);
  });
});

describe('secrets', () => {
  const call = (table: CustomTable, roll: string, difficulty: number) =>
    table.do('GM', 'roll.call', {
      characterIds: [table.id('Mara')],
      choice: { roll, values: { difficulty } },
      terms: {},
      termsHidden: true,
    });

  test.for(['1d20 + @might', '1d20 - @difficulty', '1d20>=@difficulty', '1d20 + (@difficulty - 16)d4'])(
    'a hidden difficulty changes nothing that a player is sent of %s',
    (formula) => {
      const [one, other] = [17, 18].map((difficulty) => {
        const game = presetGame('d20');
        game.rolls[0].throws = [{ id: 'total', formula }];
        game.rolls[0].ask?.splice(2, 1, { id: 'difficulty', label: 'Difficulty', gm: true });
        const table = call(new CustomTable(game).hero('Ana', 'Mara'), 'check', difficulty);
        const asked = table.knownTo('Ana');
        table.dice(2, ...(formula.includes('d4') ? [1, 1].slice(0, difficulty - 16) : []));
        table.answer('Ana', 'roll.called', { choice: { roll: 'check', values: { difficulty: 1 } } });
        expect(table.last('roll')).toMatchObject({ outcome: 'failure', roll: { difficulty } });
        return [asked, table.knownTo('Ana')];
      });
      expect(one).toEqual(other);
    },
  );

  test('a foe whose numbers are hidden is said to be hurt, but not how badly', () => {
    const table = d20({ numbersHidden: true });
    table.dice(15, 4).roll('Mara', 'attack', {}, at(table, 'Ogre'));
    expect(table.last('roll', 'Ana')).toMatchObject({
      consequences: [{ text: 'Health falls' }],
      roll: { effects: [], opposing: { concealed: true, diceless: true } },
    });
    expect(table.sheet('Ogre').values.health).toBe(5);
  });

  test('typed faces are taken or refused alike, whether or not they hit a hidden number', () => {
    const table = d20({ numbersHidden: true });
    const typing = (...faces: number[]) => ({ ...at(table, 'Ogre'), faces });
    for (const face of [2, 19])
      expect(() => table.fork().roll('Mara', 'attack', {}, typing(face, 3))).toThrow('needs 1 face');
    table.roll('Mara', 'attack', {}, typing(2)).dice(4).roll('Mara', 'attack', {}, typing(19));
    expect(correct(table, { own: { adjustment: 1 } }).sheet('Ogre').values.health).toBe(5);
  });

  test('a player cannot answer a call with another roll', () => {
    const table = call(d20(), 'check', 12);
    expect(() => table.answer('Ana', 'roll.called', { choice: { roll: 'attack' } })).toThrow('another roll');
  });
});

describe('a correction', () => {
  test('strikes out a bonus, and redoes what followed', () => {
    const table = twoDice().dice(2, 3).roll('Mara', 'act', { stat: 'grit' });
    correct(table, { own: { ignore: [0] } });
    expect([table.last('roll').outcome, table.sheet('Mara').values.xp]).toEqual(['miss', 1]);
    correct(table, { own: { adjustment: 3 } });
    expect([table.last('roll').outcome, table.sheet('Mara').values.xp]).toEqual(['strong', 0]);
  });

  test('changes the difficulty, or the stat', () => {
    const table = d20().dice(10).roll('Mara', 'check', { stat: 'mind' });
    expect(correct(table, { own: { traitId: 'might' } }).last('roll').outcome).toBe('success');
    expect(correct(table, { difficulty: 14 }).last('roll').outcome).toBe('failure');
  });

  test('keeps dice of several sizes, and throws only those that are newly needed', () => {
    const table = d20();
    table.dice(10).roll('Mara', 'attack', {}, at(table, 'Ogre'));
    correct(table.dice(4), { own: { adjustment: 1 } });
    expect(table.sheet('Ogre').values.health).toBe(5);
    correct(table, { own: { adjustment: 0 } });
    expect(table.lastRoll().own).toMatchObject({ faces: [10, 4], sides: [20, 6] });
    expect(correct(table, { own: { adjustment: 2 } }).sheet('Ogre').values.health).toBe(5);
  });

  test('goes by the game as it was when the dice were thrown', () => {
    const table = twoDice().dice(2, 3).roll('Mara', 'act', { stat: 'grit' });
    table.do('GM', 'custom.define', { game: { ...table.definition, rolls: [] } });
    expect(correct(table, { own: { adjustment: 3 } }).last('roll').outcome).toBe('strong');
  });
});
