import { expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import { stageTable } from '../../testing/stage-table';
import { recapOf } from '../log/recap';

test('a player adds a card to the shown scene only', () => {
  const table = stageTable().addCard('Ana', 'Clue');
  expect([table.seen('spectator', 'card'), table.said('Ben')]).toEqual([
    ['Clue'],
    'Ana put the note Clue on the stage.',
  ]);
  const card = { kind: 'note', title: 'Peek' };
  expect(table.scene('Tower').notOn('Ana', 'card.add', card)).toBe(
    table.notOn('Ana', 'card.add', { ...card, sceneId: 'none' }),
  );
});

test('a hidden card is in nothing that a player gets until it is revealed', () => {
  const table = stageTable().addCard('GM', 'Ambush', { kind: 'clock', hidden: true });
  const cardId = table.stageCard('Ambush').id;
  table.do('GM', 'card.tick', { cardId });
  expect(table.knownTo('Ana')).not.toContain('Ambush');
  for (const type of ['card.set', 'card.tick', 'card.delete'])
    expect(table.refused('Ana', type, { cardId })).toBe(table.refused('Ana', type, { cardId: 'none' }));
  table.do('GM', 'card.set', { cardId, hidden: false });
  expect([table.seen('Ana', 'card'), table.said('Ana')]).toEqual([
    ['Ambush'],
    'GM put the clock Ambush on the stage.',
  ]);
});

test('a handout for chosen players, and every line about it, reaches only them and the GM', () => {
  const table = stageTable();
  table.addCard('GM', 'Letter', { kind: 'handout', seatIds: [table.seat('Ana').id] });
  expect([table.seen('Ana', 'card'), table.said('Ana')]).toEqual([
    ['Letter'],
    'GM put the handout Letter on the stage.',
  ]);
  expect(table.knownTo('Ben') + table.knownTo('spectator')).not.toContain('Letter');
  table.do('GM', 'card.delete', { cardId: table.stageCard('Letter').id });
  expect(table.knownTo('Ben') + table.knownTo('spectator')).not.toContain('Letter');
});

test('only the GM chooses who sees a card', () => {
  const table = stageTable().addCard('Ana', 'Clue');
  const cardId = table.stageCard('Clue').id;
  for (const secrecy of [{ hidden: true }, { seatIds: [] }]) {
    expect(table.refused('Ana', 'card.set', { cardId, ...secrecy })).toContain('Only the GM');
    expect(table.notOn('Ana', 'card.add', { kind: 'note', title: 'Mine', ...secrecy })).toContain(
      'Only the GM',
    );
  }
});

test('a clock stops at full and at empty, and a tick can be undone', () => {
  const table = stageTable().addCard('GM', 'Alarm', { kind: 'clock', clock: { segments: 6, filled: 1 } });
  const cardId = table.stageCard('Alarm').id;
  expect(table.do('Ana', 'card.tick', { cardId }).said()).toBe('The clock Alarm is at 2 of 6.');
  expect(table.do('Ben', 'card.tick', { cardId, by: 12 }).said()).toBe('The clock Alarm is full.');
  expect(table.undo('Ben').stageCard('Alarm').clock?.filled).toBe(2);
  expect(table.do('GM', 'card.tick', { cardId, by: -12 }).stageCard('Alarm').clock?.filled).toBe(0);
  expect(table.refused('GM', 'card.set', { cardId, clock: { segments: 4, filled: 5 } })).toContain(
    'more than full',
  );
});

test('only a clock has segments', () => {
  const table = stageTable().addCard('GM', 'Clue');
  const cardId = table.stageCard('Clue').id;
  expect(table.refused('GM', 'card.tick', { cardId })).toBe('Clue is not a clock.');
  expect(table.refused('GM', 'card.set', { cardId, clock: { segments: 4, filled: 0 } })).toContain(
    'Only a clock',
  );
});

test('a card carries a trait where the game has them', () => {
  const trait = { name: 'Locked', rating: 3 };
  const table = stageTable().addCard('GM', 'Door', { trait });
  const cardId = table.stageCard('Door').id;
  expect(table.stageCard('Door').trait).toEqual(trait);
  expect(table.refused('GM', 'card.set', { cardId, trait: { ...trait, rating: 0 } })).toContain('rating');
  expect(table.do('GM', 'card.set', { cardId, trait: null }).stageCard('Door').trait).toBeNull();

  const grim = grimTable().do('GM', 'scene.create', { title: 'Moor' });
  const card = { sceneId: grim.all('scene')[0]?.id, kind: 'note', title: 'Door', trait };
  expect(grim.refused('GM', 'card.add', card)).toBe('Cards have no traits in GRIM.');
});

test('a player deletes only their own cards, and can have one back', () => {
  const table = stageTable().addCard('Ana', 'Clue');
  const cardId = table.stageCard('Clue').id;
  expect(table.refused('Ben', 'card.delete', { cardId })).toContain('whoever added');
  expect(table.do('Ana', 'card.delete', { cardId }).seen('GM', 'card')).toEqual([]);
  expect(table.undo('Ana').seen('Ben', 'card')).toEqual(['Clue']);
});

test('undo does not let a player change a card that has been hidden since', () => {
  const table = stageTable().addCard('GM', 'Alarm', { kind: 'clock' });
  const cardId = table.stageCard('Alarm').id;
  const entryId = table.do('Ana', 'card.tick', { cardId }).last('note').id;
  table.do('GM', 'card.set', { cardId, hidden: true });
  expect(table.refused('Ana', 'entry.undo', { entryId })).toBe('That card is no longer on the stage.');
});

test('a card whose scene has been deleted since comes back with the scene', () => {
  const table = stageTable().addCard('GM', 'Clue');
  const entryId = table.do('GM', 'card.delete', { cardId: table.stageCard('Clue').id }).last('note').id;
  table.on('GM', 'scene.delete');
  expect(table.do('GM', 'entry.undo', { entryId }).all('card')).toEqual([]);
  expect(table.undo().seen('Ana', 'card')).toEqual(['Clue']);
});

test('a player can reuse a picture that they can see, and no secret one', () => {
  const table = stageTable().addCard('GM', 'Open', { picture: 'open' }).addCard('Ana', 'Mine');
  table
    .addCard('GM', 'Secret', { picture: 'secret', hidden: true })
    .addCard('GM', 'Copy', { picture: 'open', hidden: true });
  const cardId = table.stageCard('Mine').id;
  expect(table.refused('Ana', 'card.set', { cardId, picture: 'secret' })).toContain('cannot be used');
  expect(table.do('Ana', 'card.set', { cardId, picture: 'open' }).stageCard('Mine').picture).toBe('open');
});

test('handouts that were made ready are handed out, each to its readers, when their scene is shown', () => {
  const table = stageTable().scene('Inn').addCard('GM', 'Rumour').addCard('GM', 'Map', { kind: 'handout' });
  table.addCard('GM', 'Letter', { kind: 'handout', seatIds: [table.seat('Ana').id] });
  table.addCard('GM', 'Will', { kind: 'handout', hidden: true }).on('GM', 'scene.show');
  const heading = { tableName: 'Friday', session: 1, cut: false };
  const told = (who: string) =>
    recapOf(table.game, heading, table.log(who))
      .chapters.at(-1)
      .lines.map(({ text }) => text);
  expect(told('Ana')).toEqual([
    'GM put the handout Map on the stage.',
    'GM put the handout Letter on the stage.',
  ]);
  expect(told('Ben')).toEqual(['GM put the handout Map on the stage.']);
});
