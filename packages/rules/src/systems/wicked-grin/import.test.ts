import { expect, test } from 'vitest';
import { BESTIARY, READY_MADE } from './ready-made';
import { GrinTable } from './testing/grin-table';

const IMPORT = 'wicked-grin.character.import';
const imported = (who: string, text: string) => new GrinTable().do(who, IMPORT, { text }).all('character');

test('WG-2 a pasted line becomes a record with a name and traits', () => {
  const text = 'Odile Marsh: Retired Smuggler (4) (Night Crossings), Choir Soloist (3), Bad Liar (3)';
  const table = new GrinTable().do('Ana', IMPORT, { text });
  expect(table.view('Ben').find(({ type }) => type === 'character')).toMatchObject({
    name: 'Odile Marsh',
    status: 'active',
    ownerId: table.seat('Ana').id,
    traits: [
      { name: 'Retired Smuggler', rating: 4, specialty: 'Night Crossings' },
      { name: 'Choir Soloist', rating: 3 },
      { name: 'Bad Liar', rating: 3 },
    ],
  });
  expect(table.trait('Odile Marsh', 'Bad Liar')).not.toHaveProperty('specialty');
});

test('WG-2 the GM’s line is a foe, and a player’s cannot be', () => {
  expect(imported('GM', 'Troll (6)')).toMatchObject([
    { name: 'Troll', side: 'foe', traits: [{ name: 'Troll', rating: 6 }] },
  ]);
  expect(new GrinTable().refused('Ana', IMPORT, { text: 'Troll (6)', side: 'foe' })).toContain('Only the GM');
});

test('WG-2 a line that breaks WG-1 is a draft that says how, and cannot roll', () => {
  const table = new GrinTable().do('Ana', IMPORT, { text: 'Nix: Burglar (5), Liar (3)' });
  expect(table.sheet('Nix').status).toBe('draft');
  expect(table.cannotRoll('Nix', 'Liar')).toMatch(/draft.*2 dice under.*Burglar has 5/);
});

test('WG-2 a line that cannot be read makes nothing', () => {
  expect(new GrinTable().refused('Ana', IMPORT, { text: 'Pell: Juggler (three)' })).toContain('Juggler');
});

test('WG-1 there are six ready-made characters, and each is legal', () => {
  expect(READY_MADE.length).toBeGreaterThanOrEqual(6);
  for (const line of READY_MADE)
    expect(imported('Ana', line)).toMatchObject([{ status: 'active', problems: [] }]);
});

test('WG-20 there are a dozen foes, and each reads as written', () => {
  expect(BESTIARY.length).toBeGreaterThanOrEqual(12);
  for (const line of BESTIARY) {
    const traits = [...line.matchAll(/([^:,(]+) \((\d+)\)/g)].map(([, name, rating]) => ({
      name: name?.trim(),
      rating: Number(rating),
    }));
    expect(imported('GM', line)).toMatchObject([{ name: line.split(/:| \(/)[0], status: 'active', traits }]);
  }
});
