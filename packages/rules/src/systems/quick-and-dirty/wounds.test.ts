import { expect, test } from 'vitest';
import { brawl } from './testing/quick-table';

const felled = (foe = {}) => brawl(['Hide'], foe).dice(4, 4, 3, 3).attack('Mara', 'Ogre');

test('QD-12 one wound takes all of a trait’s plusses', () => {
  expect(brawl().pass('Mara').strike('Ogre', 'Pell').lose('Pell', 'Clever').bonuses('Pell').Clever).toBe(0);
});

test('QD-12 a damaged trait cannot be rolled, defended with or lost again', () => {
  const table = brawl().damage('Mara', 'Strong');
  expect(table.cannotRoll('Mara', ['Strong'])).toMatch(/Strong is damaged/);
  table.pass('Mara').attack('Ogre', 'Mara');
  expect(() => table.defend('Mara', ['Strong'])).toThrow(/Strong is damaged/);
  table.dice(6, 5, 1, 2).defend('Mara');
  const answer = { traitId: table.trait('Mara', 'Strong').id };
  const promptId = table.prompt('quick-and-dirty.wound').id;
  expect(table.refused('Ana', 'prompt.answer', { promptId, answer })).toMatch(/not damaged already/);
});

test('QD-12 with the option a wound takes one plus, and the rest still count', () => {
  const table = brawl().set('wounds', 'plus').pass('Mara').strike('Ogre', 'Pell').lose('Pell', 'Clever');
  expect(table.dice(3, 3).roll('Pell', ['Clever']).result()).toEqual([8, 'success']);
  expect(table.bonuses('Pell').Clever).toBe(2);
});

test('QD-12 correcting a hit to a miss gives back the trait that was picked', () => {
  const table = brawl().pass('Mara').strike('Ogre', 'Pell').lose('Pell', 'Sly');
  table.correct({ opposing: { adjustment: 8 } });
  expect([table.result(), table.bonuses('Pell').Sly]).toEqual([[11, 11, 'tie'], 1]);
  expect(table.tracker()).toBe('1: Mara Ogre [Pell]');
});

test('QD-13 the last trait lost is defeat, the loser leaves the order, and the winner says what follows', () => {
  const table = felled();
  expect([table.sheet('Ogre').defeated, table.tracker()]).toEqual([true, '1: Mara [Pell]']);
  table.answer('Ana', 'verdict', { fate: 'Sent home' });
  expect(table.said('Ben')).toBe('Mara decides what becomes of Ogre: Sent home.');
});

test.each([false, true])(
  'QD-13 the defeated neither act nor are attacked (numbers hidden: %s)',
  (numbersHidden) => {
    const table = felled({ numbersHidden });
    expect(table.cannotRoll('Pell', [], table.versus('Ogre'))).toBe('Ogre is already defeated.');
    expect(table.cannotRoll('Ogre')).toMatch(/defeated, and out/);
    expect(table.denied('Ogre', 'turns.join')).toMatch(/no state to fight/);
  },
);

test('QD-13 an item counts as a trait, and the last one goes without a question', () => {
  const table = brawl().grant('Pell', 'Shield').damage('Pell', 'Clever', 'Handy', 'Sly', 'Calm');
  expect(table.sheet('Pell').defeated).toBe(false);
  table.pass('Mara').strike('Ogre', 'Pell');
  expect([table.sheet('Pell').defeated, table.prompts().map(({ kind }) => kind)]).toEqual([
    true,
    ['verdict'],
  ]);
});

test('QD-13 with one plus a wound, defeat waits for the last plus', () => {
  const table = brawl(['Hide +2']).set('wounds', 'plus').dice(5, 5, 1, 2).attack('Mara', 'Ogre');
  expect(table.sheet('Ogre').defeated).toBe(false);
  expect(table.pass('Ogre').dice(5, 5, 1, 2).attack('Pell', 'Ogre').result()).toEqual([10, 4, 'success']);
  expect(table.sheet('Ogre').defeated).toBe(true);
});

test.each([
  [true, '2: Mara [Ogre] Pell'],
  [false, '2: Mara [Pell]'],
])('QD-13 healing brings one back only if the GM agrees (%s)', (returns, tracker) => {
  const table = felled().pass('Pell');
  table.dice(4, 4).roll('Mara', ['First Aid'], table.mending('Ogre', 'Hide'));
  expect([table.bonuses('Ogre').Hide, table.tracker()]).toEqual([1, '2: Mara [Pell]']);
  expect(table.answer('GM', 'quick-and-dirty.return', { returns }).tracker()).toBe(tracker);
  expect(table.do('GM', 'turns.end').sheet('Ogre').defeated).toBe(false);
});

test('QD-13 being out of a combat ends with leaving it, for anyone with a trait left', () => {
  const table = brawl().edit('Pell', ['defeated'], true);
  expect(table.tracker()).toBe('1: [Mara] Ogre');
  expect(table.as('Pell', 'character.retire').sheet('Pell').defeated).toBe(false);
});
