import { expect, test } from 'vitest';
import { duel, grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { fairDice } from '@offcuff/rules';

const LURKER = 'Lurker: Fangs (3), Slime (2)';
const SECRETS = /Lurker|Fangs|Slime/;

test('a whole fight with a hidden foe tells players and spectators nothing of it', () => {
  const table = duel(LURKER, { hidden: true });
  const steps = [
    () => table.dice(1, 1, 1).roll('Lurker', 'Fangs'),
    () => table.attack('Lurker', 'Fangs', 'Mara'),
    () => table.dice(1, 1, 1, 4, 1, 1, 1).answer('Ana', 'roll.defence'),
    () => table.call(['Mara'], table.versus('Lurker')),
    () => table.dice(4, 4, 4, 4, 1, 1).answer('Ana', 'roll.called'),
    () => table.correct({ own: { adjustment: -1 } }),
    () => table.dice(6, 1, 1, 1, 1).gm('wicked-grin.treasure', 'Lurker'),
    () => table.gm('character.delete', 'Lurker').answer('Ana', 'verdict', { fate: 'Salted' }),
  ];
  for (const step of steps) {
    step();
    for (const who of ['Ana', 'spectator'])
      expect(table.knownTo(who)).not.toMatch(/Lurker|Fangs|Slime|yields|treasure\b(?!Items)/);
  }
  expect(table.card('Ana').roll.opposing).toEqual({
    who: expect.objectContaining({ characterId: null }),
    faces: [],
    modifiers: [],
    concealed: true,
  });
  expect(table.said('Ana')).toContain('Salted');
});

test('a player who aims at a hidden foe is refused as if it were not there', () => {
  const table = grinTable().foe(LURKER, { hidden: true });
  for (const kind of ['contest', 'conflict'] as const)
    expect(table.cannotRoll('Mara', 'Wits', {}, table.versus('Lurker', kind))).toBe(
      table.cannotRoll('Mara', 'Wits', {}, { terms: { kind, characterId: 'nobody' } }),
    );
});

test('hidden numbers are in no record, card or refusal', () => {
  const table = grinTable(1)
    .foe(LURKER, { numbersHidden: true })
    .editTrait('Lurker', 'Slime', 'gear', 'lost');
  const terms = {
    kind: 'contest',
    characterId: table.id('Lurker'),
    traitId: table.trait('Lurker', 'Slime').id,
  };
  expect(table.cannotRoll('Mara', 'Wits', {}, { terms })).not.toMatch(/Slime|gear/);
  table.roll('Mara', 'Wits', {}, table.versus('Lurker', 'contest')).roll('Lurker', 'Fangs');
  expect(table.view('Ana')).toContainEqual(expect.objectContaining({ type: 'figure', name: 'Lurker' }));
  expect(table.knownTo('Ana')).not.toMatch(/Fangs|Slime/);
  expect(table.card('Ana').roll).toMatchObject({ margin: null, winner: null, own: { faces: [] } });
});

test('a foe hidden in mid-prompt leaves every list', () => {
  const table = duel(LURKER).attack('Lurker', 'Fangs', 'Mara');
  expect(JSON.stringify(table.view('Ana'))).toMatch(SECRETS);
  table.gm('character.hide', 'Lurker', { hidden: true });
  for (const who of ['Ana', 'Ben']) expect(JSON.stringify(table.view(who))).not.toMatch(SECRETS);
});

test.each([
  ['a foe in sight', {}, {}, 5],
  ['hidden numbers', { numbersHidden: true }, {}, 2],
  ['a hidden foe', { hidden: true }, {}, 2],
  ['a hidden difficulty', {}, { termsHidden: true }, 2],
  ['a blind roll', {}, { visibility: 'blind' }, undefined],
])('with %s, a proof holds only the dice that everyone sees', (_what, foe, call, draws) => {
  const table = grinTable(1).foe(LURKER, foe);
  table.chance.fairDice = fairDice;
  table.call(['Mara'], { ...table.versus('Lurker', 'contest'), ...call });
  const { hash } = table.all('dice').find(({ id }) => id.endsWith(table.seat('Ana').id)) ?? {};
  const answer = { choice: table.choice('Mara', 'Charm') };
  table.do('Ana', 'prompt.answer', {
    promptId: table.prompt('roll.called').id,
    answer,
    fair: { hash, nonce: 'n' },
  });
  expect(table.last('roll').proof?.draws.length).toBe(draws);
});
