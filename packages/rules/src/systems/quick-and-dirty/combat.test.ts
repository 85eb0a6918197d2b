import { expect, test } from 'vitest';
import { outcomeOf } from './outcome';
import { brawl, quickTable } from './testing/quick-table';

const WITHDRAW = 'quick-and-dirty.combat.withdraw';

test('QD-9 the GM names the kind of combat, and a debate runs as a duel does', () => {
  const table = brawl(undefined, {}, { kind: 'debate', physical: false });
  expect(table.board.combat).toEqual({ kind: 'debate', physical: false });
  expect(table.dice(5, 5, 1, 2).attack('Mara', 'Ogre', ['Loud']).bonuses('Ogre').Roar).toBe(0);
});

test('QD-9 only the GM starts a combat, one at a time, and an attack needs one', () => {
  const table = quickTable();
  const start = ['quick-and-dirty.combat.start', { characterIds: [table.id('Mara')] }] as const;
  expect(table.cannotRoll('Mara', [], table.versus('Pell'))).toMatch(/not in a combat/);
  expect(table.refused('Ana', ...start)).toMatch(/Only the GM/);
  expect(table.combat(['Pell']).refused('GM', ...start)).toMatch(/already going on/);
});

test('QD-10 everyone rolls with fitting traits, and acts from highest to lowest', () => {
  const table = quickTable().foe('Ogre', ['Hide']).dice(3, 4).combat(['Mara', 'Pell', 'Ogre']);
  expect(table.dice(3, 3).place('Mara', ['Quick']).tracker()).toBe('0:');
  expect(table.dice(3, 3).place('Pell', ['Clever']).tracker()).toBe('1: [Pell] Ogre Mara');
  expect(table.board.turns?.order.map(({ rank }) => rank)).toEqual([[9], [8], [7]]);
  expect(table.pass('Pell', 'Ogre', 'Mara').tracker()).toBe('2: [Pell] Ogre Mara');
  expect(table.cannotRoll('Mara', [], { kind: 'order' })).toMatch(/no place in the order to roll for/);
});

test('QD-10 only those tied roll again, as often as it takes, and never pass a higher total', () => {
  const table = quickTable().foe('Ogre', ['Hide']).foe('Imp', ['Wings']);
  table.dice(3, 3, 3, 4).combat(['Mara', 'Pell', 'Ogre', 'Imp']).dice(3, 4).place('Mara');
  table.dice(3, 4, ...[6, 6, 1, 1, 6, 6], ...[2, 2, 1, 3], ...[1, 2, 2, 2]).place('Pell');
  expect(table.tracker()).toBe('1: [Imp] Ogre Mara Pell');
  expect(table.log('Ana').filter(({ kind }) => kind === 'turns.roll-off')).toHaveLength(3);
});

test.for([
  // A new tie leaves the dice of another alone.
  [
    -1,
    [3, 3, 4, 4],
    [
      ['Mara 2 and Pell 4.', undefined],
      ['Wick 6 and Bram 8.', undefined],
    ],
  ],
  [
    -4,
    [3, 3],
    [
      ['Mara 2 and Pell 4.', true],
      ['Bram 6, Mara 2 and Pell 4.', undefined],
    ],
  ],
] as const)(
  'a roll-off that a correction changes gets a new line, since the old one has the proof of its dice: %i',
  ([adjustment, faces, lines]) => {
    const table = quickTable().with('Ana', 'Wick', ['Scout +6']).with('Ben', 'Bram', ['Scout +6']);
    table.combat(['Wick', 'Bram', 'Mara', 'Pell']).dice(3, 3).place('Mara').dice(3, 3).place('Pell');
    table.dice(5, 4).place('Wick').dice(5, 5, 1, 1, 2, 2).place('Bram');
    table.dice(...faces).correct({ own: { adjustment } });
    const rollOffs = table.log().filter(({ kind }) => kind === 'turns.roll-off');
    expect(rollOffs.map(({ text, struck }) => [text.replace(/.*: /, ''), struck])).toEqual(lines);
  },
);

test('QD-10 a latecomer rolls and is slotted in', () => {
  const table = brawl().with('Ben', 'Wick', ['Scout +6']).as('Wick', 'turns.join');
  expect(table.dice(4, 4).place('Wick').tracker()).toBe('1: [Mara] Wick Ogre Pell');
});

test('QD-11 the target sees the attacker’s traits before naming its own, and picks the trait to lose', () => {
  const table = brawl().pass('Mara').attack('Ogre', 'Pell', ['Club', 'Roar']);
  expect(table.view('Ben').find(({ type }) => type === 'prompt')).toMatchObject({
    data: {
      declared: [
        { source: 'Club', value: 1 },
        { source: 'Roar', value: 1 },
      ],
    },
  });
  expect(table.dice(4, 4, 3, 3).defend('Pell', ['Clever']).result()).toEqual([10, 9, 'success']);
  expect(table.tracker()).toBe('1: Mara [Ogre] Pell');
  expect(table.lose('Pell', 'Sly').bonuses('Pell')).toEqual({ Clever: 3, Handy: 1, Sly: 0, Calm: 1 });
  expect(table.tracker()).toBe('1: Mara Ogre [Pell]');
});

test.each([
  ['a tie', 4, [8, 8, 'tie']],
  ['a better defence', 5, [8, 9, 'failure']],
])('QD-11 %s harms nobody, and uses the turn', (_name, face, result) => {
  const table = brawl().dice(4, 4, 3, face).attack('Mara', 'Ogre');
  expect(table.result()).toEqual(result);
  expect([table.board.wounds, table.prompts(), table.tracker()]).toEqual([[], [], '1: Mara [Ogre] Pell']);
});

test('QD-11 a tie does not give away a hidden total', () => {
  const table = brawl(undefined, { numbersHidden: true }).dice(4, 4, 3, 4).attack('Mara', 'Ogre');
  expect(table.result()).toEqual([8, 8, 'tie']);
  expect(table.said('Ana')).toBe(
    'Mara rolled 4 + 4, for 8; Ogre rolled in secret. Fended off, no harm done.',
  );
});

test('QD-11 either side can be outside its class', () => {
  const table = brawl();
  table.roll('Mara', [], { ...table.versus('Pell'), outOfClass: true });
  expect(table.dice(4, 4, 4, 5).defend('Pell', [], { outOfClass: true }).result()).toEqual([6, 7, 'failure']);
});

test('QD-11 a turn may be a task, healing, a pass, flight or giving in', () => {
  const table = brawl().damage('Pell', 'Sly');
  expect(table.dice(4, 4).roll('Mara').tracker()).toBe('1: Mara [Ogre] Pell');
  table.pass('Ogre', 'Pell').dice(4, 4).roll('Mara', ['First Aid'], table.mending('Pell', 'Sly'));
  expect(table.tracker()).toBe('2: Mara [Ogre] Pell');
  expect(table.as('Ogre', WITHDRAW, { how: 'flees' }).tracker()).toBe('2: Mara [Pell]');
  expect(table.as('Pell', WITHDRAW, { how: 'gives in' }).tracker()).toBe('3: [Mara]');
  expect(table.said('Ana')).toBe('Pell gives in.');
});

test('QD-11 a turn that is not yours is refused, though the GM can call for a roll', () => {
  const table = brawl();
  expect([
    table.cannotRoll('Pell', [], table.versus('Ogre')),
    table.cannotRoll('Pell'),
    table.denied('Pell', 'turns.next'),
    table.denied('Pell', WITHDRAW, { how: 'flees' }),
  ]).toEqual(Array(4).fill('It is not Pell’s turn.'));
  table.call('Pell', { kind: 'task' }).dice(4, 4).answer('Ben', 'roll.called');
  expect([table.result(), table.tracker()]).toEqual([[8, 'success'], '1: [Mara] Ogre Pell']);
});

test('QD-11 an attack needs someone else who is in the combat', () => {
  const table = brawl().foe('Imp', ['Wings']).edit('Pell', ['away'], true);
  expect(table.cannotRoll('Mara', [], table.versus('Mara'))).toMatch(/someone else/);
  for (const name of ['Imp', 'Pell'])
    expect(table.cannotRoll('Mara', [], table.versus(name))).toBe(`${name} is not in this combat.`);
});

test('QD-11 a turn has one attack, and a trait must be given up before the next roll', () => {
  const table = brawl().pass('Mara').strike('Ogre', 'Pell');
  expect(table.cannotRoll('Ogre', [], table.versus('Mara'))).toMatch(/already acted/);
  expect(table.pass('Ogre').cannotRoll('Pell', ['Calm'])).toBe('Pell must first pick the trait to lose.');
});

test('QD-11 the turn moves on when the one who was hit leaves play', () => {
  const table = brawl().pass('Mara').strike('Ogre', 'Pell').as('Pell', 'character.retire');
  expect([table.prompts(), table.tracker()]).toEqual([[], '2: [Mara] Ogre']);
});

test.each([
  // Mara's dice and the ogre's, Mara's traits, then the result by totals and with naturals. The ogre adds 3.
  [[6, 6, 5, 6], [], 'failure', 'success'],
  [[1, 1, 1, 2], ['Strong', 'Quick', 'Cleaver', 'Loud'], 'success', 'failure'],
  [[5, 6, 6, 6], ['Strong', 'Quick', 'Cleaver', 'Loud'], 'success', 'failure'],
  [[1, 2, 1, 1], [], 'failure', 'success'],
  [[6, 6, 6, 6], ['Strong', 'Quick', 'Loud'], 'success', 'success'],
  [[6, 6, 6, 6], ['Strong', 'Quick'], 'tie', 'tie'],
  [[1, 1, 1, 1], [], 'failure', 'failure'],
])('QD-11 naturals count only with the option: %j with %j', (faces, traits, ...results) => {
  const outcomes = [brawl(['Hide +3']), brawl(['Hide +3']).set('naturalsInCombat', true)].map(
    (table) =>
      table
        .dice(...faces)
        .attack('Mara', 'Ogre', traits)
        .card().roll.result,
  );
  expect(outcomes).toEqual(results);
});

test('QD-11 a foe defends with its first trait and loses it last, with no prompt', () => {
  const table = brawl().dice(5, 5, 1, 2).attack('Mara', 'Ogre');
  expect([table.result(), table.bonuses('Ogre')]).toEqual([
    [10, 4, 'success'],
    { Hide: 1, Club: 1, Roar: 0 },
  ]);
  table.pass('Ogre').dice(5, 5, 1, 2).attack('Pell', 'Ogre');
  expect([table.bonuses('Ogre'), table.prompts()]).toEqual([{ Hide: 1, Club: 0, Roar: 0 }, []]);
});

test('QD-11 a player’s standing orders answer an attack, less what is damaged, until withdrawn', () => {
  const table = brawl().damage('Pell', 'Sly');
  const orders = {
    defence: table.traitIds('Pell', ['Clever', 'Sly']),
    losses: table.traitIds('Pell', ['Sly', 'Handy']),
  };
  table.as('Pell', 'quick-and-dirty.orders', orders).dice(5, 5, 1, 2).attack('Mara', 'Pell');
  expect([table.result(), table.bonuses('Pell').Handy, table.prompts()]).toEqual([[10, 6, 'success'], 0, []]);
  table.as('Pell', 'quick-and-dirty.orders', { defence: null }).attack('Ogre', 'Pell');
  expect(table.prompts('roll.defence')).toHaveLength(1);
});

test('QD-11 the GM answers for a player who has dropped out', () => {
  const table = brawl().pass('Mara').attack('Ogre', 'Pell');
  table.dice(5, 5, 1, 2).answer('GM', 'roll.defence').answer('GM', 'quick-and-dirty.wound');
  expect([table.result(), table.bonuses('Pell').Calm]).toEqual([[10, 3, 'success'], 0]);
  expect(table.log('Ben').filter(({ overrule }) => overrule)).toHaveLength(2);
});

test('QD-11 a hit on the party reads as bad news, and one fended off as good', () => {
  const hit = brawl().dice(5, 5, 1, 2).attack('Mara', 'Ogre').card().roll;
  const tones = [hit, { ...hit, result: 'failure' as const }].map((roll) => [
    outcomeOf(roll).tone,
    outcomeOf(roll, true).tone,
  ]);
  expect(tones).toEqual([
    ['good', 'bad'],
    ['bad', 'good'],
  ]);
});
