import { expect, test } from 'vitest';
import { brawl, quickTable, type QuickTable } from '../systems/quick-and-dirty/testing/quick-table';
import { isDecided } from './turns';

const move = (table: QuickTable, name: string, before: string | null) =>
  table.gm('turns.move', name, { beforeId: before && table.id(before) });

function correctOrder(table: QuickTable, name: string, adjustment: number): QuickTable {
  const entryId = table.log().find(({ text }) => text.startsWith(`${name} rolled`))?.id;
  return table.correct({ entryId, own: { adjustment } });
}

test('the GM can skip a player, as an overrule, and a second press ends no second turn', () => {
  const table = brawl().gm('turns.next', 'Mara');
  expect([table.tracker(), table.last('note').overrule]).toEqual(['1: Mara [Ogre] Pell', true]);
  expect(table.denied('Mara', 'turns.next')).toBe('It is not Mara’s turn.');
  expect(table.undo().tracker()).toBe('1: [Mara] Ogre Pell');
});

test('a player cannot run the tracker', () => {
  const table = brawl();
  for (const type of ['turns.jump', 'turns.move', 'turns.remove', 'turns.end'])
    expect(table.denied('Mara', type, { beforeId: null })).toBe('Only the GM can do that.');
  expect(table.refused('Ben', 'turns.next', { characterId: table.id('Mara') })).toMatch(/do not play/);
  expect(table.refused('Ben', 'turns.next', { characterId: null })).toMatch(/Only the GM/);
});

test('a jump gives a fresh turn, and play goes on from there', () => {
  const table = brawl().dice(4, 4).roll('Mara').gm('turns.jump', 'Mara');
  expect(table.tracker()).toBe('1: [Mara] Ogre Pell');
  expect(table.gm('turns.jump', 'Pell').pass('Pell').tracker()).toBe('2: [Mara] Ogre Pell');
});

test('a new order holds in later rounds', () => {
  const table = move(brawl(), 'Pell', 'Ogre');
  expect(table.pass('Mara', 'Pell', 'Ogre').tracker()).toBe('2: [Mara] Pell Ogre');
  expect(table.refused('GM', 'turns.move', { characterId: table.id('Pell'), beforeId: 'gone' })).toMatch(
    /no longer/,
  );
});

test('reordering around the current turn passes nobody over', () => {
  expect(move(brawl(), 'Mara', null).tracker()).toBe('1: [Ogre] Pell Mara');
  expect(move(brawl().pass('Mara'), 'Pell', 'Ogre').tracker()).toBe('1: Mara [Pell] Ogre');
  expect(move(brawl().pass('Mara'), 'Ogre', 'Mara').tracker()).toBe('1: [Ogre] Mara Pell');
  expect(move(brawl().pass('Mara', 'Ogre'), 'Mara', 'Pell').tracker()).toBe('1: Ogre Mara [Pell]');
});

test.each(['turns.remove', 'character.retire', 'character.delete'])(
  'after %s of the last combatant during its turn, the next round starts at the top',
  (type) => {
    expect(brawl().pass('Mara', 'Ogre').gm(type, 'Pell').tracker()).toBe('2: [Mara] Ogre');
  },
);

test('removing someone moves the turn only if it was theirs', () => {
  expect(brawl().pass('Mara').gm('turns.remove', 'Mara').tracker()).toBe('1: [Ogre] Pell');
  expect(brawl().pass('Mara').gm('turns.remove', 'Ogre').tracker()).toBe('1: Mara [Pell]');
});

test('removing the last in the order during its turn starts the next round at the top', () => {
  expect(brawl().pass('Mara').pass('Ogre').gm('turns.remove', 'Pell').tracker()).toBe('2: [Mara] Ogre');
});

test('a fight with nobody left can be joined, and ended', () => {
  const table = brawl().gm('turns.remove', 'Pell').gm('turns.remove', 'Ogre').gm('turns.remove', 'Mara');
  expect(table.dice(3, 3).gm('turns.join', 'Ogre').tracker()).toBe('1: [Ogre]');
  expect(table.do('GM', 'turns.end').refused('GM', 'turns.end')).toMatch(/no fight/);
});

test('someone away keeps their place and skips their turns', () => {
  const table = brawl().edit('Mara', ['away'], true);
  expect(table.pass('Ogre', 'Pell').tracker()).toBe('2: Mara [Ogre] Pell');
  expect(table.refused('GM', 'turns.jump', { characterId: table.id('Mara') })).toMatch(/not taking turns/);
  expect(table.edit('Mara', ['away'], false).pass('Ogre', 'Pell').tracker()).toBe('3: [Mara] Ogre Pell');
});

test('nobody waits for the order roll of someone away', () => {
  const early = quickTable().edit('Pell', ['away'], true).combat(['Mara', 'Pell']);
  expect(early.dice(3, 3).place('Mara').tracker()).toBe('1: [Mara]');
  const late = quickTable().combat(['Mara', 'Pell']).dice(3, 3).place('Mara');
  expect(late.edit('Pell', ['away'], true).tracker()).toBe('1: [Mara]');
});

test('the GM can start without a roll, and a latecomer above the turn waits for the next round', () => {
  const table = quickTable().combat(['Mara', 'Pell']).dice(3, 3).place('Mara');
  table.do('GM', 'turns.next', { characterId: null });
  expect(table.dice(5, 5).place('Pell').tracker()).toBe('1: Pell [Mara]');
  expect(table.pass('Mara').tracker()).toBe('2: [Pell] Mara');
});

test('joining twice asks for one roll, and gives one place', () => {
  const table = quickTable().combat(['Mara']).as('Mara', 'turns.join');
  expect(table.prompts()).toHaveLength(1);
  expect(table.dice(3, 3).place('Mara').denied('Mara', 'turns.join')).toMatch(/already in the fight/);
});

test('a tied latecomer rolls off until it is settled', () => {
  const table = brawl().foe('Imp', ['Wings']);
  table.dice(3, 3, ...[2, 2, 2, 2], ...[1, 2, 5, 5]).gm('turns.join', 'Imp');
  expect(table.tracker()).toBe('1: [Mara] Imp Ogre Pell');
});

test('a corrected order roll moves its character, and passes nobody over', () => {
  expect(correctOrder(brawl(), 'Mara', -7).tracker()).toBe('1: [Ogre] Pell Mara');
  expect(correctOrder(brawl(), 'Pell', 7).tracker()).toBe('1: [Pell] Mara Ogre');
  expect(correctOrder(brawl().pass('Mara'), 'Pell', 4).tracker()).toBe('1: Mara [Pell] Ogre');
  expect(correctOrder(brawl(), 'Pell', 7).undo().tracker()).toBe('1: [Mara] Ogre Pell');
});

test('a corrected defeat gives back the place, and the turn that it cost', () => {
  const table = brawl(['Hide'])
    .dice(4, 4, 3, 3)
    .attack('Mara', 'Ogre')
    .correct({ own: { adjustment: -1 } });
  expect([table.tracker(), table.sheet('Ogre').defeated, table.prompts()]).toEqual([
    '1: Mara [Ogre] Pell',
    false,
    [],
  ]);
});

test('a corrected defeat keeps the GM’s order, and takes back the round that it ended', () => {
  const table = move(brawl(['Hide']), 'Ogre', null)
    .pass('Mara')
    .dice(4, 4, 3, 3)
    .attack('Pell', 'Ogre');
  expect(table.tracker()).toBe('2: [Mara] Pell');
  expect(table.correct({ own: { adjustment: -1 } }).tracker()).toBe('1: Mara Pell [Ogre]');
});

test('a defeat that is corrected gives its turn back with those played since, and rolls off no tie again', () => {
  const table = brawl().foe('Imp', ['Wings']).dice(3, 3, 1, 2, 5, 5).gm('turns.join', 'Imp');
  table.dice(4, 4, 3, 3).attack('Mara', 'Imp').pass('Ogre');
  const correction = { entryId: table.card().id, own: { adjustment: -1 } };
  expect(table.refused('GM', 'roll.correct', correction)).toContain('Ogre’s turn ends');
  expect(table.correct({ ...correction, also: [table.state.seq] }).tracker()).toBe('1: Mara [Imp] Ogre Pell');
});

test('a hidden foe is in nothing that a player gets, even on its turn or in a tie', () => {
  const table = brawl().foe('Lurker', ['Shadow'], { hidden: true });
  table.dice(3, 3, 1, 2, 5, 5).gm('turns.join', 'Lurker').pass('Mara');
  expect(table.tracker()).toBe('1: Mara [Lurker] Ogre Pell');
  for (const who of ['Ana', 'spectator'])
    expect(table.knownTo(who)).not.toMatch(new RegExp(`Lurker|Shadow|roll-off|"${table.id('Lurker')}"`));
});

test('a foe with hidden numbers has a place but no total', () => {
  const board = brawl(undefined, { numbersHidden: true })
    .view('Ana')
    .find(({ type }) => type === 'board');
  expect(board).toMatchObject({
    board: { turns: { lineup: [], order: [{ rank: [10] }, { rank: [] }, { rank: [4] }] } },
  });
});

test('only the GM brings back someone who fled or was taken out, and only that fight remembers', () => {
  const table = brawl()
    .as('Mara', 'quick-and-dirty.combat.withdraw', { how: 'flees' })
    .gm('turns.remove', 'Pell');
  for (const name of ['Mara', 'Pell'])
    expect(table.denied(name, 'turns.join')).toMatch(/has left this fight/);
  expect(table.gm('turns.join', 'Mara').dice(1, 2).place('Mara').tracker()).toBe('1: [Ogre] Mara');
  table.do('GM', 'turns.end').combat(['Mara']).as('Pell', 'turns.join');
  expect(table.board.turns?.entrants).toHaveLength(2);
});

test('a fight is decided once one side is left, or between friends once one of them is', () => {
  const decided = (table: QuickTable, ...names: string[]) =>
    table.board.turns &&
    isDecided(
      table.board.turns,
      names.map((name) => table.sheet(name)),
    );
  expect(decided(brawl(), 'Mara', 'Ogre')).toBe(false);
  expect(decided(brawl().gm('character.delete', 'Ogre'), 'Mara', 'Pell')).toBe(true);
  const duel = quickTable().combat(['Mara', 'Pell']);
  expect([decided(duel, 'Mara', 'Pell'), decided(duel, 'Mara')]).toEqual([false, true]);
});
