import { expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import {
  duel,
  grinTable,
  type GrinTable,
} from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

/** Sends an undo or a correction, takes up the offer that must come, and returns what that named. */
function withOffer(table: GrinTable, type: string, fields: object): string[] {
  const inTheWay =
    table.try('GM', type, { ...fields })?.inTheWay ?? expect.unreachable('Nothing was in the way');
  table.do('GM', type, { ...fields, also: inTheWay.map(({ seq }) => seq) });
  return inTheWay.map(({ text }) => text);
}

const standing = (table: GrinTable) =>
  table
    .log()
    .flatMap(({ struck, text }) => (struck ? [] : text))
    .join(' ');

/** Mara loses a round by 1, or with `hits` of 1 ties it. */
const round = (table: GrinTable, hits = 0) =>
  table.dice(hits ? 4 : 1, 1, 1, 1, 4, 1, 1).attack('Mara', 'Brawn', 'Ogre');
const rest = (table: GrinTable) => table.do('GM', 'wicked-grin.conflict.close').do('GM', 'wicked-grin.rest');

test('unticking a pump or a lucky shot gives the dice back, and ticking it spends them again', () => {
  const table = grinTable();
  table.dice(1, 1, 1, 1, 1, 1).roll('Mara', 'Brawn', { luckyShots: 1, ...table.pump('Mara', 'Wits', 1) });
  const spent = () => [table.trait('Mara', 'Wits').dice, table.sheet('Mara').luckyShots.left];
  expect(spent()).toEqual([2, 2]);
  table.correct({ own: { ignore: [1, 2] } });
  expect(spent()).toEqual([3, 3]);
  table.correct({ own: { ignore: [1] } });
  expect(spent()).toEqual([3, 2]);
});

test('undoing a hit that a rest has healed leaves a later hit of the same size', () => {
  const table = round(duel());
  const entryId = table.card().id;
  round(rest(table).conflict(['Mara'], ['Ogre']));
  expect(table.do('GM', 'entry.undo', { entryId }).trait('Mara', 'Brawn').dice).toBe(3);
});

test('so does undoing a foe’s attack, which is not left waiting for its defence again', () => {
  const hit = (table: GrinTable) =>
    table
      .attack('Ogre', 'Club', 'Mara')
      .dice(4, 1, 1, 1, 1, 1, 1)
      .answer('Ana', 'roll.defence', { choice: table.choice('Mara', 'Brawn') });
  const table = hit(duel());
  const entryId = table.card().id;
  hit(rest(table).conflict(['Mara'], ['Ogre'])).do('GM', 'entry.undo', { entryId });
  expect([table.trait('Mara', 'Brawn').dice, table.prompts(), table.card().struck]).toEqual([
    3,
    [],
    undefined,
  ]);
});

test('a later roll that would have fallen the same stays, and its card gives the harm as it now is', () => {
  const table = grimTable().foe('Ghoul', { resolve: 20 });
  const entryId = table.dice(5, 5).roll('Mara', table.versus('Ghoul')).card().id;
  table.dice(4, 4).roll('Pell', table.versus('Ghoul'));
  expect(table.card().text).toContain('Resolve 16 → 14');
  table.do('GM', 'entry.undo', { entryId });
  expect([table.health('Ghoul'), table.card().text]).toEqual([
    [18],
    expect.stringContaining('Resolve 20 → 18'),
  ]);
});

test('a running count in later lines is put right where they stand', () => {
  const table = grimTable();
  const entryId = table.fate('time').last('grim.fate').id;
  const { id } = table.fate('time').last('grim.fate');
  table.do('GM', 'entry.undo', { entryId });
  expect([table.board.fate, table.log().at(-1)]).toMatchObject([
    1,
    { id, text: expect.stringContaining('1 die') },
  ]);
});

test('harm from a tie corrected into a loss is healed by the rest that came after', () => {
  const table = rest(round(duel(), 1)).correct({ own: { adjustment: -4 } });
  expect([table.card().roll.winner, table.trait('Mara', 'Brawn').dice]).toEqual(['opposing', 4]);
});

test('treasure rests on the blow that beat its foe, and goes back with it', () => {
  const table = duel().dice(4, 4, 4, 4, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  table.dice(1, 1, 1, 1, 1).gm('wicked-grin.treasure', 'Ogre').answer('GM', 'wicked-grin.shares');
  expect(table.sheet('Mara').coin).toBe(50);
  const named = withOffer(table, 'roll.correct', { entryId: table.card().id, own: { adjustment: -4 } });
  expect(named).toEqual([expect.stringMatching(/Ogre yields 50 coin.*Mara gets 50 coin/)]);
  expect([table.sheet('Mara').coin, table.sheet('Ogre').looted]).toEqual([0, false]);
  expect(table.undo().sheet('Mara').coin).toBe(50);
  expect(standing(table)).toContain('Mara gets 50 coin');
});

test('a foe has not won once the first of its two knock-outs is corrected', () => {
  const table = grinTable().foe('Ogre: Club (5)').conflict(['Mara', 'Pell'], ['Ogre']);
  const entryId = table.dice(1, 1, 1, 1, 4, 4, 4, 4, 4).attack('Mara', 'Brawn', 'Ogre').card().id;
  table.dice(1, 1, 1, 1, 4, 4, 4, 4, 4).attack('Pell', 'Juggler', 'Ogre');
  expect(table.board.conflict?.winner).toBe('rivals');
  table.do('GM', 'roll.correct', { entryId, opposing: { adjustment: -4 } });
  expect([table.trait('Mara', 'Brawn').dice, table.board.conflict?.winner]).toEqual([3, null]);
  expect(standing(table)).not.toContain('is over');
});

test('of two rolls in one round, the first is undone without the second', () => {
  const table = grinTable().foe('Ogre: Club (3)').conflict(['Mara', 'Pell'], ['Ogre']);
  const entryId = round(table).card().id;
  table.dice(1, 1, 1, 1, 4, 1, 1).attack('Pell', 'Juggler', 'Ogre').do('GM', 'entry.undo', { entryId });
  expect([table.trait('Mara', 'Brawn').dice, table.trait('Pell', 'Juggler').dice]).toEqual([4, 3]);
  expect(table.board.conflict?.round).toBe(1);
});

test('a roll made with what an earlier one left is named, and taken back in the same step', () => {
  const table = duel();
  const before = table.view('GM');
  const entryId = round(table).card().id;
  table.dice(1, 1, 1, 4, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  expect(table.refused('GM', 'entry.undo', { entryId, also: [1] })).toContain('Mara rolled 1, 1, 1');
  expect(withOffer(table, 'entry.undo', { entryId })).toHaveLength(1);
  expect(table.view('GM')).toEqual(before);
});

test('a correction swaps the trait, and the harm moves with it', () => {
  const table = round(duel());
  table.correct({ own: { traitId: table.trait('Mara', 'Wits').id } });
  expect(table.sheet('Mara').traits.map(({ dice }) => dice)).toEqual([4, 2, 2]);
  expect(table.correct({ opposing: { adjustment: 0 } }).card().text).toContain('(Wits)');
});

test('only typed faces can be mended, and only to faces that a die has', () => {
  const typed = grinTable().roll('Mara', 'Charm', {}, { faces: [1, 1] });
  const mend = (table: GrinTable, faces: number[]) => ({ entryId: table.card().id, own: { faces } });
  expect(typed.refused('GM', 'roll.correct', mend(typed, [4, 7]))).toBe('A d6 cannot show 7.');
  expect(typed.refused('GM', 'roll.correct', mend(typed, [4]))).toContain('has 2 faces');
  expect(typed.do('GM', 'roll.correct', mend(typed, [4, 1])).card().text).toContain('4, 1 (Charm) for 1 hit');
  const thrown = grinTable().dice(1, 1).roll('Mara', 'Charm');
  expect(thrown.refused('GM', 'roll.correct', mend(thrown, [6, 6]))).toContain('typed in');
});

test('a name, or a foe’s number, is not what later play rests on', () => {
  const table = grinTable(1).foe('Rat (1)');
  const first = table.last('note').id;
  const renaming = table.foe('Rat (1)').edit('Mara', ['name'], 'Marra').last('edit').id;
  table.roll('Marra', 'Brawn').roll('Rat 2', null);
  table.do('GM', 'entry.undo', { entryId: renaming }).do('GM', 'entry.undo', { entryId: first });
  expect(table.all('character').map(({ name }) => name)).toEqual(['Mara', 'Pell', 'Rat 2']);
});

test('a player is told nothing of a secret action that is in the way, and cannot take it back', () => {
  const table = grinTable().as('Mara', 'character.set', { path: ['away'], value: true });
  table.do('Ben', 'chat.say', { text: 'Where is she?' });
  const entryId = table.as('Mara', 'character.set', { path: ['away'], value: false }).last('edit').id;
  table.call(['Mara'], { visibility: 'gm', intent: 'spot the spy' });
  expect(table.try('Ana', 'entry.undo', { entryId, also: [table.state.seq] })).toEqual({
    code: 'against-the-rules',
    message: 'Later play rests on it: “GM did something.” Ask the GM.',
  });
});

test('undoing a character does not bring back the seat that was removed since, nor the seat its character', () => {
  const table = grinTable().with('Ana', 'Nix: Thief (4), Liar (3), Cook (3)');
  const entryId = table.last('note').id;
  table.do('GM', 'seat.remove', { seatId: table.seat('Ana').id }).do('GM', 'entry.undo', { entryId });
  expect(table.all('character').map(({ name }) => name)).toEqual(['Mara', 'Pell']);
  expect([table.all('seat').length, table.sheet('Mara').ownerId]).toEqual([2, null]);
});
