import { expect, test } from 'vitest';
import { outcomeOf } from './outcome';
import { duel, grinTable } from './testing/grin-table';

const brawl = () =>
  grinTable().foe('Ogre: Club (3), Hide (2)').foe('Rat (1)').conflict(['Mara', 'Pell'], ['Ogre', 'Rat']);
const won = () => duel().dice(4, 4, 4, 4, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');

test('WG-6 a 3-dice crowd beaten by one hit goes on with 2, and keeps its rating', () => {
  const table = duel('Crowd (3)').dice(4, 4, 1, 1, 4, 1, 1).attack('Mara', 'Brawn', 'Crowd');
  expect(table.trait('Crowd', 'Crowd')).toMatchObject({ dice: 2, rating: 3 });
  expect(table.board.conflict).toMatchObject({ round: 2, winner: null });
  expect(table.dice(1, 1, 1, 4, 4).attack('Mara', 'Wits', 'Crowd').trait('Mara', 'Wits').dice).toBe(1);
});

test('WG-6 a tied round costs nothing', () => {
  const table = duel().dice(4, 1, 1, 1, 4, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  expect([table.trait('Mara', 'Brawn').dice, table.trait('Ogre', 'Club').dice]).toEqual([4, 3]);
  expect(table.board.conflict?.round).toBe(2);
});

test('WG-6 one trait at 0 is a defeat, and the winner says what becomes of the loser', () => {
  const table = won();
  expect([table.trait('Ogre', 'Club').dice, table.trait('Ogre', 'Hide').dice]).toEqual([0, 2]);
  expect(table.board.conflict?.winner).toBe('heroes');
  expect(table.answer('Ana', 'verdict', { fate: 'Sent home' }).said('Ben')).toBe(
    'Mara decides what becomes of Ogre: Sent home.',
  );
});

test('WG-6 one who loses with no fitting trait picks the trait that takes the loss', () => {
  const table = duel().dice(5, 4, 4, 1).attack('Mara', null, 'Ogre');
  table.answer('Ana', 'wicked-grin.loss', table.choice('Mara', 'Wits'));
  expect(table.sheet('Mara').traits.map(({ dice }) => dice)).toEqual([4, 1, 2]);
});

test('WG-6 players act once a round in any order, and a foe answers each', () => {
  const table = brawl().dice(4, 1, 1, 1, 1, 1).attack('Pell', 'Cook', 'Ogre');
  expect(table.cannotRoll('Pell', 'Cook', {}, table.versus('Rat'))).toContain('already acted');
  expect(table.board.conflict?.round).toBe(1);
  table.dice(4, 1, 1, 1).attack('Mara', 'Charm', 'Ogre');
  expect([table.trait('Ogre', 'Club').dice, table.board.conflict?.round]).toEqual([1, 2]);
});

test('WG-6 a foe declares its trait first, for all to see', () => {
  const table = duel();
  table.gm('wicked-grin.conflict.declare', 'Ogre', table.choice('Ogre', 'Hide'));
  expect(table.view('Ana').find(({ type }) => type === 'board')).toMatchObject({
    board: { conflict: { combatants: [{ declared: null }, { declared: { name: 'Hide' } }] } },
  });
  expect(table.dice(4, 1, 1, 1).attack('Mara', 'Charm', 'Ogre').trait('Ogre', 'Hide').dice).toBe(1);
});

test('WG-6 a beaten foe with hidden numbers names no other trait', () => {
  const table = duel(undefined, { numbersHidden: true });
  table.dice(4, 4, 4, 4, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  expect(table.board.conflict?.winner).toBeDefined();
  expect(JSON.stringify(table.view('Ana'))).not.toContain('Hide');
});

test('WG-14 a foe can declare its sidekick', () => {
  const table = grinTable().foe('Witch (4)', {
    plan: { traits: [{ name: 'Hex', rating: 4 }], sidekicks: [{ name: 'Cat', rating: 2 }] },
  });
  table
    .conflict(['Mara'], ['Witch'])
    .gm('wicked-grin.conflict.declare', 'Witch', table.choice('Witch', 'Cat'));
  expect(table.dice(4, 1, 1, 1).attack('Mara', 'Charm', 'Witch').trait('Witch', 'Cat').dice).toBe(1);
});

test('WG-6 it goes on until a whole team is beaten', () => {
  const table = brawl().dice(4, 1, 1).attack('Mara', 'Charm', 'Rat');
  expect(table.board.conflict?.winner).toBeNull();
  expect(table.cannotRoll('Pell', 'Cook', {}, table.versus('Rat'))).toContain('already beaten');
  expect(table.cannotRoll('Pell', 'Cook', {}, table.versus('Mara'))).toContain('same side');
  expect(table.dice(4, 4, 4, 1, 1, 1).attack('Pell', 'Cook', 'Ogre').board.conflict?.winner).toBe('heroes');
});

test('WG-6 a team can concede, but only for itself', () => {
  const table = duel();
  expect(table.refused('Ana', 'wicked-grin.conflict.concede', { team: 'rivals' })).toContain('your own side');
  expect(table.do('Ana', 'wicked-grin.conflict.concede', { team: 'heroes' }).board.conflict?.winner).toBe(
    'rivals',
  );
});

test('WG-6 a conflict that is over stays over when the losers recover or the winners leave', () => {
  const lost = duel().dice(1, 1, 4, 4, 4).attack('Mara', 'Charm', 'Ogre');
  expect(lost.do('GM', 'wicked-grin.rest').board.conflict?.winner).toBe('rivals');
  expect(won().gm('wicked-grin.rest', 'Ogre').as('Mara', 'character.retire').board.conflict?.winner).toBe(
    'heroes',
  );
});

test('WG-6 reinforcements for the beaten side take the conflict up again', () => {
  const table = won().foe('Rat (1)').gm('wicked-grin.conflict.join', 'Rat', { team: 'rivals' });
  expect(table.board.conflict).toMatchObject({ winner: null, round: 2 });
});

test('WG-6 an away character holds up no round, and going away is no defeat', () => {
  const table = brawl().edit('Pell', ['away'], true).dice(1, 1, 1).attack('Mara', 'Charm', 'Rat');
  expect(table.board.conflict?.round).toBe(2);
  expect(table.fork().edit('Mara', ['away'], true).board.conflict?.winner).toBeNull();
  expect(table.dice(1, 1, 4, 4, 4).attack('Mara', 'Charm', 'Ogre').board.conflict?.winner).toBe('rivals');
});

test('WG-6 a latecomer joins, and removing the last to act starts the next round', () => {
  const table = duel().as('Pell', 'wicked-grin.conflict.join', { team: 'heroes' });
  expect(table.dice(1, 1, 1, 1, 1).attack('Mara', 'Charm', 'Ogre').board.conflict?.round).toBe(1);
  expect(table.gm('wicked-grin.conflict.leave', 'Pell').board.conflict?.round).toBe(2);
});

test('WG-6 the GM can skip a round or end it all, and each is logged as an overrule', () => {
  const table = duel().do('GM', 'wicked-grin.conflict.nextRound');
  expect(table.said('Ana')).toBe('GM’s call: GM moved on to round 2.');
  expect(table.do('GM', 'wicked-grin.conflict.close').said('Ana')).toContain('GM’s call');
  expect(table.cannotRoll('Mara', 'Brawn', {}, table.versus('Ogre'))).toContain('no conflict');
});

const mauled = (table = brawl(), ...faces: number[]) =>
  table
    .attack('Ogre', 'Club', 'Mara')
    .dice(...faces)
    .answer('Ana', 'roll.defence', { choice: table.choice('Mara', 'Charm') });

test('WG-6 answering a foe’s attack uses up neither the defender’s turn nor her helper’s', () => {
  const table = mauled(brawl().help('Pell', 'Cook', 'Mara'), 1, 1, 1, 1, 1, 1);
  expect(table.board.conflict).toMatchObject({
    round: 1,
    combatants: [{ acted: false }, { acted: false }, {}, {}],
  });
  expect(table.dice(1, 1, 1, 1).attack('Mara', 'Charm', 'Rat').board.conflict?.round).toBe(2);
});

test('WG-6 a foe’s win reads as the player’s loss, whoever rolled first', () => {
  expect(outcomeOf(mauled(brawl(), 4, 1, 1, 1, 1).card('Ana').roll)).toMatchObject({
    title: 'Ogre wins the round',
    tone: 'bad',
  });
  expect(outcomeOf(mauled(brawl(), 1, 1, 1, 4, 1).card('Ana').roll)).toMatchObject({
    title: 'Mara wins the round',
    tone: 'good',
  });
});

test('WG-5 a contest that a foe starts and wins is the player’s failure', () => {
  const table = grinTable().foe('Ogre (2)');
  table
    .roll('Ogre', 'Ogre', {}, table.versus('Mara', 'contest'))
    .dice(4, 4, 1, 1, 1, 1)
    .answer('Ana', 'roll.defence');
  expect(outcomeOf(table.card('Ana').roll)).toEqual({
    title: 'Ogre wins',
    detail: 'Mara fails, with a complication',
    tone: 'bad',
  });
});

test('WG-6 a loss still to be placed is forgotten when the conflict is cleared, or its loser rests', () => {
  const table = duel().dice(5, 4, 4, 1).attack('Mara', null, 'Ogre');
  const restOf = (name: string) =>
    table.fork().do('GM', 'wicked-grin.rest', { characterIds: [table.id(name)] });
  expect(table.fork().do('GM', 'wicked-grin.conflict.close').prompts()).toEqual([]);
  expect(restOf('Mara').prompts()).toEqual([]);
  expect(restOf('Ogre').prompts()).toHaveLength(1);
  expect(restOf('Mara').undo().prompts()).toHaveLength(1);
});

test('WG-6 a foe with hidden numbers is only said to be worn down', () => {
  const table = duel('Hag (3)', { numbersHidden: true }).dice(4, 1, 1, 1, 1).attack('Mara', 'Charm', 'Hag');
  expect(table.card('Ana').text).toMatch(/ Hag: worn down\.$/);
});
