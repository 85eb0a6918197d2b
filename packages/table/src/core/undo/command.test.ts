import { expect, test } from 'vitest';
import { grinTable, duel } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

const coin = (value: number) => ({ path: ['coin'], value });

test('the GM undoes a roll with its costs, harm and answered prompts, and its lines stay, struck out', () => {
  const table = duel();
  const before = table.view('GM');
  table
    .dice(4, 4, 4, 4, 4, 1, 1, 1)
    .attack('Mara', 'Brawn', 'Ogre', { luckyShots: 1 })
    .answer('Ana', 'verdict');
  const entryId = table.card().id;
  expect(table.refused('Ana', 'entry.undo', { entryId })).toContain('only your own edits');
  expect(table.do('GM', 'entry.undo', { entryId }).view('GM')).toEqual(before);
  expect(
    table
      .log('Ben')
      .slice(-3)
      .map(({ struck }) => struck),
  ).toEqual([true, true, true]);
  expect(table.refused('GM', 'entry.undo', { entryId })).toContain('already been undone');
});

test('undoing an answer opens its prompt again', () => {
  expect(grinTable(1).call(['Mara']).answer('Ana', 'roll.called').undo().prompts()).toMatchObject([
    { kind: 'roll.called' },
  ]);
});

test('a player undoes their own merged edits, and keeps what others changed since', () => {
  const table = grinTable().as('Mara', 'character.set', coin(5)).as('Mara', 'character.set', coin(9));
  const entryId = table.last('edit').id;
  expect(table.edit('Mara', ['xp'], 2).refused('Ben', 'entry.undo', { entryId })).toContain(
    'only your own edits',
  );
  expect(table.do('Ana', 'entry.undo', { entryId }).sheet('Mara')).toMatchObject({ coin: 0, xp: 2 });
});

test('a player cannot undo their way into a sheet that they have handed over', () => {
  const table = grinTable().as('Mara', 'character.set', coin(5));
  table.as('Mara', 'character.handOver', { seatId: table.seat('Ben').id });
  expect(table.refused('Ana', 'entry.undo', { entryId: table.last('edit').id })).toContain(
    'on what is still yours',
  );
});

test('what is in the way is named, and undoing that first clears it', () => {
  const table = grinTable().as('Mara', 'character.set', coin(5));
  const entryId = table.last('edit').id;
  expect(table.edit('Mara', ['coin'], 7).refused('Ana', 'entry.undo', { entryId })).toContain(
    '“GM edited Mara: coin 5 → 7.” Ask the GM.',
  );
  expect(table.undo().do('Ana', 'entry.undo', { entryId }).sheet('Mara').coin).toBe(0);
});

test('a foe that has been drawn into play cannot be unmade', () => {
  const table = grinTable().foe('Rat (1)');
  const entryId = table.last('note').id;
  expect(table.conflict(['Mara'], ['Rat']).refused('GM', 'entry.undo', { entryId })).toContain(
    'A conflict begins: Mara against Rat',
  );
});

test('an edit with no label can be undone too', () => {
  expect(duel().edit('Ogre', ['looted'], true).undo().sheet('Ogre').looted).toBe(false);
});

test('undoing the last edit of a merged line, by way of what it caused, takes it out of the line', () => {
  const table = duel().edit('Ogre', ['coin'], 5).editTrait('Ogre', 'Club', 'dice', 0).undo();
  expect([table.last('edit').text, table.board.conflict?.winner]).toEqual([
    'GM edited Ogre: coin 0 → 5.',
    null,
  ]);
});
