import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

const strict = () => grinTable(1).set('approveRolls', true, 'settings');

test('a roll waits for the GM, costs nothing yet, and the player still rolls it', () => {
  const table = strict().roll('Mara', 'Charm', { luckyShots: 1 });
  expect(table.cannotRoll('Mara', 'Wits')).toContain('already has a roll waiting');
  expect(table.answer('GM', 'roll.approval').sheet('Mara').luckyShots.left).toBe(3);
  table.answer('Ana', 'roll.called');
  expect([table.card().roll.own.faces.length, table.sheet('Mara').luckyShots.left]).toEqual([3, 2]);
});

test('the GM can adjust the claim, and a player who changes it must ask again', () => {
  const table = strict().roll('Mara', 'Brawn');
  table.answer('GM', 'roll.approval', {
    choice: table.choice('Mara', 'Charm'),
    terms: { kind: 'challenge' },
  });
  expect(table.fork().answer('Ana', 'roll.called').said()).toContain('(Charm)');
  table.answer('Ana', 'roll.called', { choice: table.choice('Mara', 'Brawn') });
  expect(table.prompts()).toMatchObject([{ kind: 'roll.approval' }]);
});

test('a player can withdraw a claim, but not approve it', () => {
  const table = strict().roll('Mara', 'Brawn');
  const promptId = table.prompt('roll.approval').id;
  expect(table.refused('Ana', 'prompt.answer', { promptId })).toContain('someone else');
  expect(table.do('Ana', 'prompt.cancel', { promptId }).prompts()).toEqual([]);
});

test('the GM’s own rolls need no approval', () => {
  expect(strict().foe('Rat (2)').roll('Rat', 'Rat').card().roll.own.faces).toHaveLength(2);
});
