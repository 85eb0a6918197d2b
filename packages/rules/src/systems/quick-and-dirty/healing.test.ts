import { expect, test } from 'vitest';
import { brawl, quickTable } from './testing/quick-table';

const [HEAL, PASSING] = ['quick-and-dirty.heal', 'quick-and-dirty.passing'];
const hurt = () => quickTable().grant('Pell', 'Shield').damage('Pell', 'Clever', 'Sly', 'Shield');
const chess = () => brawl(undefined, {}, { kind: 'chess match', physical: false });

test('QD-14 time heals every trait but no item, when the GM says', () => {
  const table = hurt();
  expect(table.refused('Ben', HEAL)).toMatch(/Only the GM/);
  expect(table.do('GM', HEAL).bonuses('Pell')).toMatchObject({ Clever: 3, Sly: 1, Shield: 0 });
  expect(table.refused('GM', HEAL)).toMatch(/needs repair/);
});

test('QD-14 time can heal one character alone', () => {
  const table = hurt().damage('Mara', 'Loud');
  table.do('GM', HEAL, { characterIds: [table.id('Mara'), table.id('Mara')] });
  expect([table.bonuses('Mara').Loud, table.bonuses('Pell').Sly, table.said()]).toEqual([
    1,
    0,
    'Time heals Mara.',
  ]);
});

test('QD-14 a healing trait is a task at 8, and success restores one trait', () => {
  const table = hurt();
  const heal = (...faces: number[]) =>
    table.dice(...faces).roll('Mara', ['First Aid'], table.mending('Pell', 'Clever'));
  expect([heal(3, 3).result(), table.bonuses('Pell').Clever]).toEqual([[7, 'failure'], 0]);
  expect(heal(3, 4).bonuses('Pell')).toMatchObject({ Clever: 3, Sly: 0 });
  expect(table.correct({ difficulty: 10 }).bonuses('Pell').Clever).toBe(0);
});

test('QD-14 healing needs a trait to do it, and a damaged trait that is no item', () => {
  const table = hurt();
  expect(table.cannotRoll('Mara', [], table.mending('Pell', 'Sly'))).toMatch(/Pick the trait/);
  expect(table.cannotRoll('Mara', ['First Aid'], table.mending('Pell', 'Calm'))).toMatch(/not damaged/);
  expect(table.cannotRoll('Mara', ['First Aid'], table.mending('Pell', 'Shield'))).toMatch(/needs repair/);
});

test('QD-14 a player cannot heal someone hidden or out of play', () => {
  const table = hurt()
    .foe('Imp', ['Wings'], { hidden: true })
    .damage('Imp', 'Wings')
    .as('Pell', 'character.retire');
  expect(table.cannotRoll('Mara', ['First Aid'], table.mending('Imp', 'Wings'))).toMatch(
    /no longer at this table/,
  );
  expect(table.cannotRoll('Mara', ['First Aid'], table.mending('Pell', 'Sly'))).toBe('Pell is not in play.');
});

test.each([true, false])(
  'QD-15 the GM says whether that combat’s harm, and no other, passes (%s)',
  (passes) => {
    const table = chess().damage('Pell', 'Calm').pass('Mara').strike('Ogre', 'Pell').lose('Pell', 'Clever');
    table.do('GM', 'turns.end').answer('GM', PASSING, { passes });
    expect(table.bonuses('Pell')).toEqual({ Clever: passes ? 3 : 0, Handy: 1, Sly: 1, Calm: 0 });
  },
);

test('QD-15 a plus lost in an earlier fight stays lost', () => {
  const table = brawl(['Hide +3'])
    .set('wounds', 'plus')
    .dice(5, 5, 1, 2)
    .attack('Mara', 'Ogre')
    .do('GM', 'turns.end');
  expect(table.prompts()).toEqual([]);
  table.dice(1, 2).combat(['Mara', 'Ogre'], { physical: false }).dice(5, 5).place('Mara');
  expect(table.dice(5, 5, 1, 2).attack('Mara', 'Ogre').bonuses('Ogre').Hide).toBe(1);
  expect(table.do('GM', 'turns.end').answer('GM', PASSING).bonuses('Ogre').Hide).toBe(2);
});

test('QD-15 a defeat passes with its harm', () => {
  const table = chess()
    .damage('Ogre', 'Club', 'Roar')
    .dice(5, 5, 1, 2)
    .attack('Mara', 'Ogre')
    .do('GM', 'turns.end');
  expect(table.sheet('Ogre').defeated).toBe(true);
  expect(table.answer('GM', PASSING).sheet('Ogre').defeated).toBe(false);
});

test('QD-15 a trait picked after the end belongs to that combat, and can pass', () => {
  const table = chess().pass('Mara').strike('Ogre', 'Pell').do('GM', 'turns.end');
  const next = { characterIds: [table.id('Mara')] };
  expect(table.refused('GM', 'quick-and-dirty.combat.start', next)).toMatch(/Pell must first pick/);
  expect(table.lose('Pell', 'Sly').answer('GM', PASSING).bonuses('Pell').Sly).toBe(1);
});

test('QD-16 repair is a task at 8 that restores an item, and only an item', () => {
  const table = hurt();
  const repair = table.mending('Pell', 'Shield', { repair: true });
  expect(table.dice(3, 3).roll('Pell', ['Handy'], repair).bonuses('Pell').Shield).toBe(0);
  expect(
    table
      .dice(4, 4)
      .roll('Pell', ['Handy'], { ...repair, target: 10 })
      .bonuses('Pell').Shield,
  ).toBe(0);
  expect(table.dice(3, 4).roll('Pell', ['Handy'], repair).bonuses('Pell').Shield).toBe(1);
  expect(table.cannotRoll('Pell', ['Handy'], table.mending('Pell', 'Sly', { repair: true }))).toMatch(
    /needs healing/,
  );
});

test('QD-16 the card names what was being mended, even on a failure, unless that is secret', () => {
  const table = hurt().foe('Imp', ['Wings', 'Tail'], { numbersHidden: true }).damage('Imp', 'Wings');
  const card = (terms: Record<string, unknown>) =>
    table.dice(1, 2).roll('Mara', ['First Aid'], terms).card('Ana').text;
  expect(card(table.mending('Pell', 'Sly'))).toMatch(/^Healing Pell’s Sly\./);
  expect(card(table.mending('Pell', 'Shield', { repair: true }))).toMatch(/^Repairing Pell’s Shield\./);
  expect(card(table.mending('Imp', 'Wings'))).toMatch(/^Tending to Imp\./);
  expect(table.knownTo('Ana')).not.toContain('Wings');
});
