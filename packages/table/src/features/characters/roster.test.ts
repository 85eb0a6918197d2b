import { whyDraft } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { wickedGrin } from '../../../../rules/src/systems/wicked-grin/index';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { TestTable } from '../../testing/test-table';

const OVER = { name: 'Nix', plan: { traits: [{ name: 'Burglar', rating: 5 }] }, anyway: true };

test('a seat plays several characters, and one that is handed over takes its prompts along', () => {
  const table = grinTable(1).call(['Mara']);
  table.as('Mara', 'character.handOver', { seatId: table.seat('Ben').id });
  expect(['Mara', 'Pell'].map((name) => table.player(name))).toEqual(['Ben', 'Ben']);
  expect(table.refused('Ana', 'character.retire', { characterId: table.id('Mara') })).toBe(
    'You do not play Mara.',
  );
  expect(table.answer('Ben', 'roll.called').card().roll.own.who.name).toBe('Mara');
});

test('a retired character keeps its sheet, loses its prompts and can come back', () => {
  const table = grinTable(1).call(['Mara']).as('Mara', 'character.retire');
  expect([table.prompts(), table.cannotRoll('Mara', 'Wits')]).toEqual([[], 'Mara is not in play.']);
  expect(
    table.as('Mara', 'character.retire', { retired: false }).roll('Mara', 'Wits').card().roll.own.faces,
  ).toHaveLength(3);
});

test('a player deletes only a draft', () => {
  const table = grinTable().do('Ana', 'character.create', OVER);
  expect(table.denied('Mara', 'character.delete')).toContain('Only the GM');
  expect(table.as('Nix', 'character.delete').prompts()).toEqual([]);
});

test('the GM can allow a broken budget, as an overrule', () => {
  const table = grinTable().do('Ana', 'character.create', OVER);
  expect(table.sheet('Nix').status).toBe('draft');
  expect(table.answer('GM', 'character.review').sheet('Nix')).toMatchObject({
    status: 'active',
    problems: [],
  });
  expect(table.said('Ben')).toMatch(/^GM’s call: Nix joined.*5 dice under/);
});

test('a draft that was sent back is finished in place, keeping its notes', () => {
  const table = grinTable().do('Ana', 'character.create', OVER).edit('Nix', ['notes'], 'Left-handed');
  const id = table.answer('GM', 'character.review', { allow: false, reason: 'Too good' }).id('Nix');
  expect(whyDraft(table.sheet('Nix'))).toMatch(/5 dice under.* The GM sent this back: Too good\.$/);
  const plan = { traits: [4, 3, 3].map((rating) => ({ name: 'Burglar', rating })) };
  table.do('Ana', 'character.create', { name: 'Nix', plan, draftId: id });
  expect(table.sheet('Nix').status).toBe('draft');
  table.answer('GM', 'character.review');
  expect(table.sheet('Nix')).toMatchObject({ id, status: 'active', notes: 'Left-handed' });
  expect(table.all('character')).toHaveLength(3);
});

test('copies of a foe are numbered, unharmed and harmed apart', () => {
  const table = grinTable()
    .foe('Rat (2)', { count: 2 })
    .editTrait('Rat', 'Rat', 'dice', 0)
    .gm('foe.copy', 'Rat');
  expect(['Rat', 'Rat 2', 'Rat 3'].map((name) => table.trait(name, 'Rat').dice)).toEqual([0, 2, 2]);
  expect(table.foe('Rat (2)').said()).toBe('Rat 4 appears.');
});

test('foes that come together are named together', () => {
  expect(grinTable().foe('Dog (2)', { count: 3 }).said('Ana')).toBe('Dog, Dog 2 and Dog 3 appear.');
  const hidden = grinTable().foe('Dog (2)', { count: 2, hidden: true });
  expect(hidden.said()).toBe('Dog and Dog 2 are waiting out of sight.');
  expect(hidden.knownTo('Ana')).not.toContain('Dog');
});

test('the bestiary is the GM’s alone until a copy is put in play', () => {
  const table = grinTable(1).foe('Wyrm (7)', { hidden: true });
  table.gm('foe.copy', 'Wyrm', { to: 'bestiary', hidden: false }).gm('character.delete', 'Wyrm');
  table
    .gm('wicked-grin.temperament.roll', 'Wyrm', { hidden: false })
    .do('GM', 'wicked-grin.rest', { characterIds: [table.id('Wyrm')] });
  expect(table.knownTo('Ana')).not.toContain('Wyrm');
  expect(table.gm('foe.copy', 'Wyrm').said('Ana')).toBe('Wyrm appears.');
});

test('allowing a draft that was sent back logs the rules waived, and not the reason', () => {
  const table = grinTable().do('Ana', 'character.create', OVER);
  table
    .answer('GM', 'character.review', { allow: false, reason: 'Too good' })
    .gm('character.review', 'Nix', { allow: true });
  expect(table.said('Ben')).toMatch(/^GM’s call: Nix joined.*5 dice under.*at most 4\.$/);
  expect(whyDraft(table.sheet('Nix'))).toBe('');
});

test('an approval that waives no rule is not an overrule', () => {
  const characters = { ...wickedGrin.characters, needsApproval: () => ['The GM must agree.'] };
  const plan = { traits: [4, 3, 3].map((rating) => ({ name: 'Burglar', rating })) };
  const table = new TestTable({ ...wickedGrin, characters }).do('Ana', 'character.create', {
    name: 'Nix',
    plan,
  });
  expect(whyDraft(table.sheet('Nix'))).toBe('The GM must agree.');
  expect(table.answer('GM', 'character.review').last('note', 'Ben').text).toBe('Nix joined the party.');
});

test('a foe that is added hidden, or to the bestiary, is not said to appear', () => {
  const table = grinTable().foe('Lurker (2)', { hidden: true });
  expect(table.said()).toBe('Lurker is waiting out of sight.');
  expect(table.gm('foe.copy', 'Lurker').said()).toBe('Lurker 2 is waiting out of sight.');
  expect(table.foe('Wyrm (7)', { to: 'bestiary' }).said()).toBe('Wyrm is in the bestiary.');
  expect(table.editTrait('Wyrm', 'Wyrm', 'rating', 8).knownTo('Ana')).not.toMatch(/Lurker|Wyrm/);
});
