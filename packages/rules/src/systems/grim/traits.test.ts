import { expect, test } from 'vitest';
import { PROPHET } from './motions';
import { grimTable, type GrimTable } from './testing/grim-table';

const GAIN = { to: 'gain', trait: { name: 'Greedy', bonus: 1 } };
const GIVE_IN = { choice: 'give in', acknowledged: true };

const bearing = (trait = {}) => grimTable().add('Mara', 'traits', { name: 'Greedy', bonus: 1, ...trait });
const greed = (table: GrimTable) => ({ traitId: table.part('Mara', 'Greedy') });
const tempt = (table: GrimTable) => table.gm('grim.trait.call', 'Mara', greed(table));
const send = (table: GrimTable, dreadful = false) =>
  table.gm('grim.vision', 'Mara', { text: 'A drowned bell', dreadful });
const see = (table: GrimTable, ...denials: boolean[]) => {
  for (const denied of denials) send(table).answer('Ana', 'grim.vision', { denied });
  return table.trait('Mara')?.state;
};

test('GR-25 a trait adds its bonus, except while the GM has it suspended', () => {
  const table = bearing();
  const state = ['traits', greed(table).traitId, 'state'];
  expect(table.edit('Mara', state, 'suspended').cannotRoll('Mara', {}, null, 'Greedy')).toMatch(/no effects/);
  expect(table.denied('Mara', 'character.set', { path: state, value: 'active' })).toMatch(/Only the GM/);
  expect(table.edit('Mara', state, 'active').dice(3, 4).roll('Mara', {}, null, 'Greedy').result()[0]).toBe(8);
});

test('GR-26 votes gain, reinforce and change a trait', () => {
  const table = grimTable().carry('Mara', GAIN);
  table.carry('Mara', { to: 'reinforce', ...greed(table), effects: 'Smells gold' });
  expect(table.trait('Mara')).toMatchObject({ name: 'Greedy', level: 2, effects: 'Smells gold' });
  table.carry('Mara', { to: 'change', ...greed(table), trait: { name: 'Thrifty' } });
  expect(table.sheet('Mara').traits).toMatchObject([{ name: 'Thrifty', level: 2 }]);
});

test('GR-26 half is no majority, the GM can refuse, and one vote passes a game session', () => {
  const table = grimTable().nominate('Mara', GAIN).vote('Ana').vote('Ben', false);
  expect(table.said()).toBe('The vote fails, with 1 of 2 in favour.');
  table.nominate('Mara', GAIN).vote('Ana').vote('Ben').answer('GM', 'grim.assent', { approved: false });
  expect(table.sheet('Mara').traits).toEqual([]);
  table.nominate('Mara', GAIN).vote('Ana').vote('Ben').answer('GM', 'grim.assent');
  expect(table.denied('Pell', 'grim.vote.start', { motion: GAIN })).toMatch(/each game session/);
  expect(table.do('GM', 'session.start').nominate('Pell', GAIN).asked()).toEqual(['grim.vote', 'grim.vote']);
});

test('GR-26 two of three carry it without waiting, and a latecomer has a vote', () => {
  const table = grimTable().nominate('Mara', GAIN).join('Cy').vote('Ana');
  expect(table.vote('Cy').asked()).toEqual(['grim.assent']);
});

test.each([false, true])(
  'GR-26 a player marked away is not counted (their character is dead: %s)',
  (dead) => {
    const table = (dead ? grimTable().kill('Pell') : grimTable()).edit('Pell', ['away'], true);
    expect(table.nominate('Mara', GAIN).vote('Ana').asked()).toEqual(['grim.assent']);
  },
);

test('GR-26 nobody votes twice or for another, and one vote is open at a time', () => {
  const table = grimTable().nominate('Mara', GAIN);
  const again = { promptId: table.ballotOf('Ana'), answer: { yes: true } };
  expect(table.refused('Ben', 'prompt.answer', again)).toMatch(/someone else/);
  expect(table.vote('Ana').refused('Ana', 'prompt.answer', again)).toMatch(/already been answered/);
  expect(table.denied('Pell', 'grim.vote.start', { motion: GAIN })).toMatch(/One vote at a time/);
  expect(table.board.ballot?.votes.map(({ yes }) => yes)).toEqual([true, null]);
});

test('GR-26 a vote on someone who dies is dropped', () => {
  const table = grimTable().nominate('Mara', GAIN).kill('Mara');
  expect([table.board.ballot, table.asked()]).toEqual([null, []]);
});

test('GR-27 a vote removes one level, and the last leaves a former trait or nothing', () => {
  const table = bearing({ level: 2 });
  const lose = { to: 'lose', ...greed(table) };
  expect(table.carry('Mara', lose).trait('Mara')).toMatchObject({ level: 1, state: 'active' });
  expect(
    table
      .fork()
      .carry('Mara', { ...lose, remembered: false })
      .sheet('Mara').traits,
  ).toEqual([]);
  expect(table.carry('Mara', lose).trait('Mara')?.state).toBe('former');
});

test('GR-28 giving in needs the acknowledgement, and resisting may cost the trait’s effects', () => {
  const table = tempt(bearing());
  expect(() => table.answer('Ana', 'grim.temptation', { choice: 'give in' })).toThrow(/acknowledge/);
  expect(() => table.answer('Ana', 'grim.temptation', { choice: 'withhold' })).toThrow(/Give in or resist/);
  table
    .answer('Ana', 'grim.temptation', { choice: 'resist' })
    .answer('GM', 'grim.resisted', { suspend: true });
  expect([table.trait('Mara')?.state, table.asked()]).toEqual(['suspended', []]);
});

test('GR-28 an unintentional trait waits for its player’s permission, in private', () => {
  const table = tempt(bearing({ unintentional: true })).answer('Ana', 'grim.temptation', {
    choice: 'withhold',
  });
  expect([table.trait('Mara')?.state, table.asked()]).toEqual(['active', []]);
  expect(table.knownTo('Ben')).not.toMatch(/call(s|ed) on/);
});

test('GR-29 giving in gains 2d6 Resolve, and what is over adds up as temporary', () => {
  const table = tempt(bearing().at('Mara', 3)).dice(3, 4).answer('Ana', 'grim.temptation', GIVE_IN);
  expect([table.health('Mara'), table.sheet('Mara').temporary]).toEqual([[8], 2]);
  expect(tempt(table).dice(1, 2).answer('Ana', 'grim.temptation', GIVE_IN).sheet('Mara').temporary).toBe(5);
});

test('GR-29 resisting takes a Resolve check if the GM says so', () => {
  const table = tempt(bearing()).answer('Ana', 'grim.temptation', { choice: 'resist' });
  expect(
    table.answer('GM', 'grim.resisted', { check: true }).dice(2, 3).comply('Mara').health('Mara'),
  ).toEqual([6]);
});

test.each(['reputation', 'relationship'])(
  'GR-30 giving in to a %s gains no Resolve, and may advance it',
  (kind) => {
    const table = tempt(bearing({ kind }).at('Mara', 3)).answer('Ana', 'grim.temptation', GIVE_IN);
    table.answer('GM', 'grim.indulged', { advance: true });
    expect([table.health('Mara'), table.trait('Mara')?.level]).toEqual([[3], 2]);
  },
);

test('GR-30 a majority of the other players expels, and the player starts anew', () => {
  const table = grimTable().join('Cy').nominate('Mara', { to: 'expel' });
  expect(table.ballotOf('Ana')).toBeUndefined();
  expect(table.vote('Ben').sheet('Mara').side).toBe('party');
  expect(table.vote('Cy').sheet('Mara')).toMatchObject({ side: 'foe', ownerId: null });
  expect(table.with('Ana', 'Wick', ['will', 'wits', 'might']).carry('Wick', GAIN).trait('Wick')?.name).toBe(
    'Greedy',
  );
});

test('GR-31 a vision is private, is seen only if accepted, and if dreadful calls for a check', () => {
  const table = send(bearing(PROPHET), true);
  expect(table.knownTo('Ana')).not.toMatch(/drowned bell/);
  expect(table.answer('GM', 'grim.vision').said('Ana')).toBe('Mara has a vision: A drowned bell');
  expect(table.dice(2, 3).comply('Mara').health('Mara')).toEqual([6]);
  expect(table.knownTo('Ben')).not.toMatch(/drowned bell|[Aa] vision|the vision/);
  expect(send(table, true).answer('Ana', 'grim.vision', { denied: true }).asked()).toEqual([]);
});

test('GR-31 three denials in a row end the visions, and a restored Prophet starts afresh', () => {
  const table = bearing(PROPHET);
  expect(see(table, true, true, false, true, true)).toBe('active');
  expect(see(table, true)).toBe('former');
  expect(() => send(table)).toThrow(/not a Prophet/);
  expect(see(table.edit('Mara', ['traits', table.part('Mara', 'Prophet'), 'state'], 'active'), true)).toBe(
    'active',
  );
});

test('GR-31 the option changes how many denials it takes', () => {
  expect(see(bearing(PROPHET).set('denials', 1), true)).toBe('former');
  expect(see(bearing(PROPHET).set('denials', 0), true, true, true, true)).toBe('active');
});

test('GR-30 players can vote someone out only once they have given in', () => {
  const table = bearing({ kind: 'reputation' });
  const expel = { characterId: table.id('Mara'), motion: { to: 'expel' } };
  expect(table.refused('Ben', 'grim.vote.start', expel)).toMatch(/has not given in/);
  tempt(table).answer('Ana', 'grim.temptation', GIVE_IN).do('Ben', 'grim.vote.start', expel);
  expect(table.vote('Ben').sheet('Mara').side).toBe('foe');
});

test('GR-26 no vote gives a trait that is held already, and one that is won back is listed once', () => {
  const table = grimTable()
    .add('Mara', 'traits', { name: 'Seer', prophet: true })
    .add('Mara', 'traits', { name: 'Bold' });
  const traitId = table.part('Mara', 'Bold');
  for (const motion of [
    { to: 'gain', trait: { name: 'seer' } },
    { to: 'gain', trait: { name: 'Prophet', prophet: true } },
    { to: 'change', traitId, trait: { name: 'Seer' } },
  ])
    expect(table.denied('Mara', 'grim.vote.start', { motion })).toMatch(/already has the trait Seer/);
  table.carry('Mara', { to: 'lose', traitId }).carry('Mara', { to: 'gain', trait: { name: 'Bold' } });
  expect(table.sheet('Mara').traits).toMatchObject([{ name: 'Seer' }, { name: 'Bold', state: 'active' }]);
});

test('GR-26 the call for a vote says all that it would write on the sheet', () => {
  const table = grimTable().add('Mara', 'traits', { name: 'Bold' });
  const gain = { to: 'gain', trait: { name: 'Lucky', bonus: 20, prophet: true } };
  expect(table.fork().nominate('Mara', gain).said('Ben')).toContain(
    '+20 to rolls where it applies, with a Prophet’s visions',
  );
  const reinforce = { to: 'reinforce', traitId: table.part('Mara', 'Bold'), effects: 'Never flees' };
  expect(table.nominate('Mara', reinforce).said('Ben')).toContain('Its new effects: Never flees.');
});
