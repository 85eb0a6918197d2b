import { expect, test } from 'vitest';
import { grinTable, duel } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';

const HARD = { terms: { kind: 'obstacle', name: 'The gate', dice: 8 } };

test('a call prompts each character who is here, and others see only that they are awaited', () => {
  const table = grinTable().with('Ben', 'Nix: Thief (4), Liar (3), Cook (3)').edit('Nix', ['away'], true);
  table.call(['Mara', 'Pell', 'Nix', 'Mara'], { intent: 'climb' });
  expect(table.said('spectator')).toBe('GM asked Mara and Pell for a challenge, to climb.');
  expect(table.view('Ana').filter(({ type }) => type === 'prompt' || type === 'wait')).toMatchObject([
    { type: 'prompt', title: 'The GM asks Mara for a challenge' },
    { type: 'wait', waiting: 'to roll' },
  ]);
  table.dice(4, 4).answer('Ana', 'roll.called', { choice: table.choice('Mara', 'Charm') });
  expect([table.card().intent, table.prompts().length]).toEqual(['climb', 1]);
});

test('a call that nobody could answer is refused', () => {
  const table = grinTable().edit('Pell', ['away'], true);
  const call = (name: string, terms: object) =>
    table.refused('GM', 'roll.call', { characterIds: [table.id(name)], terms });
  expect(call('Pell', { kind: 'challenge' })).toContain('Nobody');
  expect(call('Mara', { kind: 'obstacle', dice: null })).toContain('how many dice');
  expect(call('Mara', { kind: 'conflict', characterId: table.id('Pell') })).toContain('no conflict');
});

test('a call closes when its opponent is gone', () => {
  const table = duel();
  expect(table.call(['Mara'], table.versus('Ogre')).gm('character.delete', 'Ogre').prompts()).toEqual([]);
});

test('the default is what the GM filled in, or the best trait where that does not fit', () => {
  const table = grinTable(1);
  table.call(['Mara', 'Pell'], { choice: table.choice('Mara', 'Charm') });
  expect(table.answer('Ana', 'roll.called').said()).toContain('(Charm)');
  expect(table.answer('GM', 'roll.called').said()).toContain('(Juggler)');
  expect(table.last('note', 'Ben').text).toBe('GM’s call: GM answered for Ben.');
});

test('against a hidden difficulty a player learns who won, and no dice, degree or margin', () => {
  const table = grinTable().call(['Mara'], { ...HARD, termsHidden: true });
  expect(table.knownTo('Ana')).not.toMatch(/"dice":8|Hard/);
  table.dice(4, 4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1).answer('Ana', 'roll.called');
  expect(table.card('Ana').roll).toMatchObject({
    winner: 'own',
    margin: null,
    opposing: { faces: [], modifiers: [] },
  });
  expect(table.knownTo('Ana')).not.toMatch(/Hard|Critical|"pool":8/);
  expect(table.card().text).toContain('Critical');
});

test('a challenge has no difficulty to hide, so its outcome shows', () => {
  const table = grinTable()
    .call(['Mara'], { termsHidden: true })
    .dice(4, 4, 1, 1)
    .answer('Ana', 'roll.called');
  expect(table.said('Ana')).toContain('Full success');
});

test('a prompt is answered once, by its own player, and stays open after a bad answer', () => {
  const table = grinTable(1).call(['Mara']);
  const promptId = table.prompt('roll.called').id;
  expect(table.refused('Ben', 'prompt.answer', { promptId })).toBe('That question is for someone else.');
  expect(table.refused('Ben', 'prompt.cancel', { promptId })).toContain('Only the GM');
  const greedy = { choice: table.choice('Mara', 'Wits', { luckyShots: 4 }) };
  expect(table.refused('Ana', 'prompt.answer', { promptId, answer: greedy })).toContain('3 lucky shots left');
  table.do('Ana', 'prompt.answer', { promptId });
  expect(table.refused('GM', 'prompt.answer', { promptId })).toContain('already been answered');
});

test('a player can pass, and the GM’s cancelling is an overrule', () => {
  const table = grinTable().call(['Mara']);
  const promptId = table.prompt('roll.called').id;
  expect(table.fork().do('Ana', 'prompt.cancel', { promptId }).said('Ben')).toBe('Ana declined to roll.');
  expect(table.do('GM', 'prompt.cancel', { promptId }).said('Ben')).toBe(
    'GM’s call: GM stopped waiting for Ana to roll.',
  );
});

test('a secret call leaves no trace for others, even when the GM answers it', () => {
  const table = grinTable(1);
  const before = table.knownTo('Ben');
  expect(table.call(['Mara'], { visibility: 'gm' }).knownTo('Ben')).toBe(before);
  expect(table.answer('GM', 'roll.called').knownTo('Ben')).toBe(before);
});
