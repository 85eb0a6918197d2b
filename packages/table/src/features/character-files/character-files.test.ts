import { describe, expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import { quickTable } from '../../../../rules/src/systems/quick-and-dirty/testing/quick-table';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { characterFile } from './index';

const fileOf = (table, who = 'Ana', name = 'Mara') =>
  JSON.parse(
    JSON.stringify(characterFile(table.state, table.game.system, table.viewer(who), table.id(name)).file),
  );

describe.each([
  ['Wicked Grin', grinTable],
  ['Quick & Dirty', quickTable],
  ['GRIM', grimTable],
])('%s', (_game, tableOf) => {
  test('a character goes to another table whole, but for the GM’s notes, and waits for the GM there', () => {
    const from = tableOf().edit('Mara', ['notes'], '🧙‍♀️ owes me').edit('Mara', ['gmNotes'], 'A spy');
    const file = fileOf(from, 'GM');
    expect(JSON.stringify(file)).not.toContain('A spy');
    const to = tableOf().gm('character.delete', 'Mara').do('Ben', 'character.import', { file });
    expect(to.sheet('Mara')).toMatchObject({ status: 'draft', ownerId: to.seat('Ben').id });
    to.answer('GM', 'character.review', { allow: true });
    expect([to.sheet('Mara').status, fileOf(to, 'Ben')]).toEqual(['active', file]);
  });

  test('foes from a file come in as hidden as the GM asks', () => {
    const table = tableOf();
    const file = { ...fileOf(table), name: 'Lurker', side: 'foe' };
    const before = table.knownTo('Ana');
    const hidden = table.fork().do('GM', 'character.import', { file, hidden: true, count: 2 });
    expect([hidden.said(), hidden.knownTo('Ana')]).toEqual([
      'Lurker and Lurker 2 are waiting out of sight.',
      before,
    ]);
    table.do('GM', 'character.import', { file, numbersHidden: true });
    expect(table.view('Ana')).toContainEqual(expect.objectContaining({ type: 'figure', name: 'Lurker' }));
  });

  test('a party member’s file can be hidden only by bringing it in as a foe', () => {
    const table = tableOf();
    const asked = { file: { ...fileOf(table), name: 'Turncoat' }, hidden: true };
    expect(table.refused('GM', 'character.import', asked)).toContain('only a foe can be hidden');
    expect(table.refused('Ana', 'character.import', { ...asked, side: 'foe' })).toContain('Only the GM');
    table.do('GM', 'character.import', { ...asked, side: 'foe' });
    expect(table.sheet('Turncoat').side).toBe('foe');
    expect(table.knownTo('Ana')).not.toContain('Turncoat');
  });
});

test('a file is of version 2 only if 0.1.0 would drop its conditions', () => {
  const versions = [grinTable(), quickTable(), grimTable()].map((table) => {
    const plain = fileOf(table);
    table.do('GM', 'character.add', {
      characterId: table.id('Mara'),
      path: ['conditions'],
      item: { name: 'Cold' },
    });
    const file = { ...fileOf(table), name: 'Copy' };
    expect(table.do('GM', 'character.import', { file }).sheet('Copy').conditions).toMatchObject([
      { name: 'Cold' },
    ]);
    return [plain.version, file.version];
  });
  expect(versions).toEqual([
    [1, 2],
    [1, 2],
    [1, 1],
  ]);
});

test('only its player or the GM gets a character’s file', () => {
  expect(() => fileOf(grinTable(), 'Ben')).toThrow('You do not play');
});

test.each([
  [() => 'hello', 'not a character file'],
  [() => undefined, 'not a character file'],
  [(file) => ({ ...file, version: 3 }), 'newer Offcuff'],
  [(file) => ({ ...file, system: 'grim' }), 'another game'],
  [(file) => ({ ...file, version: '1' }), 'damaged. Its “version” is missing, or is not what Offcuff saved.'],
  [
    (file) => ({ ...file, sheet: { ...file.sheet, traits: [{ ...file.sheet.traits[0], gear: 'Whole' }] } }),
    '“traits, number 1, gear”',
  ],
  [(file) => ({ ...file, name: '' }), 'cannot be empty'],
  [(file) => ({ ...file, side: 'foe' }), 'Only the GM'],
  [(file) => ({ ...file, sheet: { ...file.sheet, xp: -1 } }), 'Experience must be'],
  [
    (file) => ({ ...file, sheet: { ...file.sheet, traits: [file.sheet.traits[0], file.sheet.traits[0]] } }),
    'twice',
  ],
])('a bad file is refused by name (%#)', (spoil, words) => {
  const table = grinTable();
  expect(table.refused('Ana', 'character.import', { file: spoil(fileOf(table)) })).toContain(words);
});

test('a sheet cannot smuggle in the fields of a profile', () => {
  const table = grinTable();
  const file = { ...fileOf(table), name: 'Copy' };
  table.do('Ben', 'character.import', {
    file: { ...file, sheet: { ...file.sheet, id: 'table', ownerId: null } },
  });
  expect(table.sheet('Copy').ownerId).toBe(table.seat('Ben').id);
});

test('a GRIM skill is matched by name, and one that the new table lacks is kept out of use', () => {
  const table = grimTable();
  const file = { ...fileOf(table), name: 'Guest' };
  const [first, second] = file.luggage;
  for (const [skill, id] of [
    [first, 'theirs-1'],
    [second, 'theirs-2'],
  ]) {
    file.sheet.skills.find((held) => held.id === skill.id).id = id;
    skill.id = id;
  }
  second.name = 'Falconry';
  table.do('GM', 'character.import', { file });
  const held = table
    .sheet('Guest')
    .skills.map(({ id }) => table.board.skills.find((skill) => skill.id === id));
  expect(held.find(({ name }) => name === first.name)?.retired).toBe(false);
  expect(held.find(({ name }) => name === 'Falconry')?.retired).toBe(true);
  expect(table.board.skills.filter(({ name }) => name === first.name)).toHaveLength(1);
});
