import { expect, test } from 'vitest';
import { grinTable, duel } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

test('a correction keeps the faces, changes the outcome and marks the card', () => {
  const table = grinTable().dice(4, 1, 1, 1, 5, 6).roll('Mara', 'Brawn', { specialty: true });
  expect(table.refused('Ana', 'roll.correct', { entryId: table.card().id })).toContain('Only the GM');
  const card = table.correct({ own: { ignore: [1] } }).card('Ben');
  expect(card.roll.own.faces).toEqual([4, 1, 1, 1, 5, 6]);
  expect(card.text).toMatch(/Mixed success.*Corrected by the GM/);
  expect(table.said('Ben')).toBe('GM’s call: GM corrected Mara’s roll.');
  expect(table.correct({ own: {} }).card().text).toContain('Critical');
});

test('a correction is told only to those who were sent the roll', () => {
  const table = grinTable(1).do('GM', 'scene.create', { title: 'Cellar' });
  const sceneId = table.all('scene')[0]?.id;
  table
    .do('GM', 'scene.send', { sceneId, seatIds: [table.seat('Ana').id] })
    .foe('Rat: Bite (2)', { sceneId });
  table.roll('Mara', 'Brawn', {}, table.versus('Rat', 'contest')).correct({ own: { adjustment: -1 } });
  const isTold = (who: string) => table.log(who).some(({ text }) => text.includes('corrected Mara’s roll'));
  expect(['GM', 'Ana', 'Ben', 'spectator'].map(isTold)).toEqual([true, true, false, false]);
});

test('a trait that should not count leaves one die that hits on a 6', () => {
  const table = grinTable().dice(5, 6, 6, 6, 6, 6).roll('Mara', 'Brawn', { specialty: true });
  expect(table.correct({ own: { ignore: [0] } }).card().roll.own.tally).toMatchObject({ pool: 1, hits: 0 });
});

test('a harder target rolls only the dice that it lacks, and only once', () => {
  const table = grinTable()
    .dice(4, 4, 4, 1)
    .roll('Mara', 'Charm', {}, { terms: { kind: 'obstacle', dice: 2 } });
  table
    .dice(6, 6)
    .correct({ opposing: { adjustment: 2 } })
    .correct({ opposing: {} })
    .correct({ opposing: { adjustment: 2 } });
  expect(table.card().roll).toMatchObject({ winner: 'opposing', opposing: { faces: [4, 1, 6, 6] } });
});

test('correcting a winning blow takes back the harm, the verdict and the ending, and undo restores them', () => {
  const table = duel()
    .dice(4, 4, 1, 4, 1, 1, 1)
    .attack('Mara', 'Brawn', 'Ogre')
    .answer('Ana', 'verdict', { fate: 'Exile' });
  const standing = () =>
    table
      .log()
      .filter(({ struck }) => !struck)
      .map(({ text }) => text)
      .join(' ');
  const before = [standing(), table.board];
  table.correct({ own: { adjustment: -1 } });
  expect([table.trait('Ogre', 'Club').dice, table.board.conflict?.winner, table.prompts()]).toEqual([
    1,
    null,
    [],
  ]);
  expect(standing()).not.toMatch(/Exile|is over/);
  table.undo();
  expect([standing(), table.board]).toEqual(before);
  expect(table.trait('Ogre', 'Club').dice).toBe(0);
});

test('an answered prompt is asked afresh after each correction', () => {
  const table = duel().dice(1, 4, 4, 4).attack('Mara', null, 'Ogre');
  const dice = () => table.sheet('Mara').traits.map((trait) => trait.dice);
  const take = (trait: string) => table.answer('Ana', 'wicked-grin.loss', table.choice('Mara', trait));
  take('Wits')
    .answer('GM', 'verdict')
    .correct({ opposing: { adjustment: -1 } });
  take('Brawn');
  expect(dice()).toEqual([2, 3, 2]);
  table.correct({ opposing: { adjustment: -2 } });
  take('Charm');
  expect(dice()).toEqual([4, 3, 1]);
  table.do('GM', 'entry.undo', { entryId: table.card().id });
  expect([dice(), table.prompts()]).toEqual([[4, 3, 2], []]);
});

test('undoing a correction takes later ones with it, so that the card and the sheets agree', () => {
  const table = duel()
    .dice(4, 1, 1, 1, 1, 1, 1)
    .attack('Mara', 'Brawn', 'Ogre')
    .correct({ own: { adjustment: -1 } });
  const entryId = table.last('note').id;
  table
    .dice(4)
    .correct({ own: { adjustment: 1 } })
    .do('GM', 'entry.undo', { entryId });
  expect([table.card().roll.margin, table.trait('Ogre', 'Club').dice, table.card().corrected]).toEqual([
    1,
    2,
    undefined,
  ]);
});

test('a blind roll stays unapplied through a correction, even once revealed', () => {
  const table = duel();
  table.dice(1, 1, 1, 4, 4, 1).roll('Mara', 'Wits', {}, { ...table.versus('Ogre'), visibility: 'blind' });
  table.do('GM', 'entry.reveal', { entryId: table.card().id }).correct({ opposing: { adjustment: -2 } });
  expect(table.trait('Mara', 'Wits').dice).toBe(3);
  expect(table.do('GM', 'roll.apply', { entryId: table.card().id }).trait('Mara', 'Wits').dice).toBe(2);
});

test('a prompt that lapsed is not in a correction’s way, but later harm is', () => {
  const table = duel().dice(4, 4, 1, 4, 1, 1, 1).attack('Mara', 'Brawn', 'Ogre');
  const lapsed = table
    .fork()
    .as('Mara', 'character.retire')
    .correct({ own: { adjustment: -1 } });
  expect(lapsed.trait('Ogre', 'Club').dice).toBe(1);
  expect(
    table
      .editTrait('Ogre', 'Club', 'dice', 1)
      .refused('GM', 'roll.correct', { entryId: table.card().id, own: { adjustment: -1 } }),
  ).toContain('GM edited Ogre: Club');
});
