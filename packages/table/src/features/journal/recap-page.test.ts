import { expect, test } from 'vitest';
import { grimTable } from '../../../../rules/src/systems/grim/testing/grim-table';
import { quickTable } from '../../../../rules/src/systems/quick-and-dirty/testing/quick-table';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { secretsOf } from '../../core/secret-passages';
import type { TestTable } from '../../testing/test-table';

const pageOf = (table: TestTable, session = 1) =>
  table.all('page').find(({ source }) => source === `recap:${session}`);
const textOf = (table: TestTable, session = 1) =>
  table.texts.get(pageOf(table, session)?.versions.at(-1)?.textId ?? '') ?? '';
const ended = (table: TestTable) => textOf(table.do('GM', 'session.end'));
const scene = (table: TestTable, title: string) =>
  table.do('GM', 'scene.create', { title }).all('scene').at(-1)?.id;
const show = (table: TestTable, title: string) => {
  const sceneId = scene(table, title);
  table.do('GM', 'scene.show', { sceneId });
  return sceneId;
};

test('an evening of Wicked Grin reads as an outline', () => {
  const table = grinTable();
  const inn = show(table, 'The Drowned Bell');
  table
    .do('Ana', 'chat.say', { text: 'Pizza is here' })
    .do('GM', 'card.add', { sceneId: inn, kind: 'handout', title: 'A letter' });
  table.dice(1, 1, 4).roll('Pell', 'Cook');
  table.dice(4, 5, 6).roll('Pell', 'Thief', {}, { intent: 'lift the ferryman’s key' });
  const bridge = scene(table, 'The toll bridge');
  table
    .foe('Troll (1)', { sceneId: bridge })
    .foe('Goose (1)', { sceneId: bridge, count: 3 })
    .do('GM', 'scene.show', { sceneId: bridge });
  table.do('GM', 'card.add', { sceneId: bridge, kind: 'clock', title: 'The flood' });
  for (const by of [2, 2, -1, 1]) table.do('GM', 'card.tick', { cardId: table.all('card').at(-1)?.id, by });
  table.conflict(['Mara'], ['Troll']).dice(6, 5, 1, 1, 1).attack('Mara', 'Brawn', 'Troll');
  table.answer('Ana', 'verdict', { fate: 'He carries us across' });
  table.dice(3).gm('wicked-grin.treasure', 'Troll').answer('GM', 'wicked-grin.shares');
  table
    .as('Pell', 'wicked-grin.xp.award', { feat: 'The key' })
    .edit('Pell', ['coin'], 5)
    .editTrait('Mara', 'Wits', 'dice', 1);
  for (const name of ['Rope', 'Torch'])
    table.as('Mara', 'character.add', { path: ['possessions'], item: { name } });
  table.as('Mara', 'character.remove', {
    path: ['possessions'],
    itemId: table.sheet('Mara').possessions.at(-1)?.id,
  });
  expect(ended(table)).toMatchInlineSnapshot(`
    "GM ran the game for Ana (Mara) and Ben (Pell).

    - Mara and Pell join the party.

    ## The Drowned Bell

    - The party is shown [[id22x|A letter]].
    - Pell tries to lift the ferryman’s key. Critical success, with a bonus.

    ## The toll bridge

    - The party meets Troll and Goose ×3.
    - The clock “The flood” is full.
    - A conflict begins: Mara against Troll.
      - Troll is beaten.
      - The conflict is over: Mara won.
    - Mara decides what becomes of Troll: He carries us across.

    ## Gained

    - Mara gains Rope.
    - Mara gets 10 coin.
    - Pell earns 1 xp: The key.
    - Pell gains 5 coin.

    ## Lost

    - Mara carries harm: Wits down to 1 of 3."
  `);
  expect(pageOf(table)).toMatchObject({ title: 'Game session 1', folder: 'Recaps', readers: 'table' });
});

test('an evening of Quick and Dirty reads as an outline', () => {
  const table = quickTable();
  show(table, 'The docks');
  table.dice(6, 6).roll('Pell', ['Sly'], { difficulty: 9 });
  table
    .foe('Ogre', ['Hide'])
    .dice(1, 5)
    .combat(['Mara', 'Pell', 'Ogre'])
    .dice(5, 5)
    .place('Mara')
    .dice(2, 2)
    .place('Pell');
  table.dice(6, 5, 1, 2).attack('Mara', 'Ogre').do('GM', 'turns.end');
  table.grant('Pell', 'Brass spyglass').damage('Mara', 'Cleaver');
  expect(ended(table)).toMatchInlineSnapshot(`
    "GM ran the game for Ana (Mara) and Ben (Pell).

    - Mara and Pell join the party.

    ## The docks

    - Pell relies on Sly. Success, a natural 12.
    - The party meets Ogre.
    - The fight begins.
      - Ogre is beaten.
      - The fight is over.

    ## Gained

    - Pell gains Brass spyglass.

    ## Lost

    - Mara carries harm: Cleaver damaged."
  `);
});

test('an evening of Grim reads as an outline', () => {
  const table = grimTable();
  show(table, 'The ash road');
  table.dice(6, 6).as('Mara', 'roll.make', {
    choice: { skillId: 'might', aidIds: [] },
    terms: { kind: 'action' },
    intent: 'heave the cart free',
  });
  table.foe('Ghoul').dice(5, 5, 2, 2, 3, 4).fight(['Mara', 'Pell', 'Ghoul']);
  table
    .harm('Pell', 10)
    .answer('Ben', table.prompts()[0]?.kind ?? '', { name: 'A torn shoulder' })
    .harm('Ghoul', 8)
    .do('GM', 'turns.end');
  table.as('Mara', 'grim.item.take', { item: { name: 'Silver ring' } }).do('GM', 'grim.work');
  expect(ended(table)).toMatchInlineSnapshot(`
    "GM ran the game for Ana (Mara) and Ben (Pell).

    - Mara and Pell join the party.

    ## The ash road

    - Mara tries to heave the cart free. Success, by 7.
    - The party meets Ghoul.
    - A fight begins.
      - Ghoul is beaten.
      - The fight is over.

    ## Gained

    - 1 month of work: Mara earns 2 gold and Pell earns 3 gold.
    - Mara gains Silver ring.

    ## Lost

    - Pell bears a physical trauma: A torn shoulder, Severity 10."
  `);
});

test('only what the whole table saw is told', () => {
  const table = grinTable();
  const [hall, cellar] = [show(table, 'Hall'), scene(table, 'Cellar')];
  table.foe('Lurker (2)', { hidden: true }).foe('Mistake (2)').undo();
  table.dice(6, 6, 6).roll('Pell', 'Thief', {}, { intent: 'rob Mara', visibility: 'gm' });
  table.do('GM', 'card.add', {
    sceneId: hall,
    kind: 'handout',
    title: 'Bribe',
    seatIds: [table.seat('Ben').id],
  });
  table
    .do('GM', 'scene.send', { sceneId: cellar, seatIds: [table.seat('Ana').id] })
    .foe('Rat (1)', { sceneId: cellar });
  table
    .do('GM', 'page.create', { title: 'Map', text: 'North', readers: 'table' })
    .do('GM', 'page.show', { pageId: table.all('page')[0]?.id });
  show(table, 'Roof');
  table.do('GM', 'scene.send', { sceneId: null, seatIds: [table.seat('Ana').id] });
  const text = ended(table);
  expect(text).not.toMatch(/Lurker|Mistake|rob|Bribe|Cellar|Rat/);
  expect(text).toMatch(/## Hall\n\n- The party is shown \[\[\w+\|Map\]\]\.\n\n## Roof/);
});

test('what people typed stays text', () => {
  const table = grinTable();
  const sceneId = show(table, '%% <!-- [!secret] [[1d6]] <b>');
  table.do('GM', 'card.add', { sceneId, kind: 'handout', title: 'a]] %% |b' });
  const text = ended(table);
  expect(secretsOf(text)).toEqual([]);
  expect(text).toContain(String.raw`## \%\% \<\!-- \[!secret\] \[\[1d6\]\] \<b\>`);
  expect(text).toContain(String.raw`a\]\] \%\% \|b ([[`);
});

test('ending again refreshes the page until someone has edited it', () => {
  const table = grinTable().do('GM', 'session.end').undo().foe('Ogre (2)');
  expect(ended(table)).toContain('Ogre');
  table
    .do('GM', 'page.write', { pageId: pageOf(table)?.id, text: 'Our words' })
    .undo()
    .foe('Troll (2)');
  expect(ended(table)).toBe('Our words');
  expect(textOf(table.do('GM', 'session.start'))).toBe('Our words');
  expect(table.all('page')).toHaveLength(1);
});

test('starting the next game session writes the page, unless nothing happened, and the scene carries over', () => {
  const table = grinTable();
  show(table, 'Hall');
  table.do('GM', 'session.start').do('GM', 'session.start').foe('Ogre (2)').do('GM', 'session.start');
  expect(table.all('page').map(({ title }) => title)).toEqual(['Game session 1', 'Game session 3']);
  expect(textOf(table, 3)).toContain('## Hall\n\n- The party meets Ogre.');
  expect([1, 2, 4].map((number) => table.refused('GM', 'recap.write', { number }))).toEqual([
    'Game session 1 has its page already.',
    'Nothing happened in game session 2 that the whole table saw.',
    'Game session 4 is not over.',
  ]);
});

test('a typed roll is a turning point if it says what it was for, and was open', () => {
  const table = grinTable();
  table.dice(5).do('Ana', 'dice.roll', { formula: 'd6 # climb the wall' });
  table.dice(2).do('Ana', 'dice.roll', { formula: 'd6' });
  table.dice(3).do('GM', 'dice.roll', { formula: 'd6 # ambush', visibility: 'gm' });
  expect(ended(table).match(/.* rolls .*/g)).toEqual(['- Ana rolls for “climb the wall”: 5.']);
});

test.each(['session.end', 'session.start'])(
  'undoing %s takes back the page of that game session alone',
  (type) => {
    const table = grinTable().do('GM', 'session.start').foe('Ogre (2)').do('GM', type);
    expect(pageOf(table, 2)).toBeDefined();
    expect(table.undo().all('page')).toMatchObject([{ title: 'Game session 1' }]);
  },
);

test('an undo leaves a page whose game session is still over, or whose readers the GM has chosen', () => {
  const table = grinTable().do('GM', 'session.end').do('GM', 'session.start').undo();
  expect(pageOf(table)).toBeDefined();
  table.do('GM', 'page.set', { pageId: pageOf(table)?.id, readers: 'gm' }).undo();
  expect(table.all('table')).toMatchObject([{ sessionOpen: true }]);
  expect(pageOf(table.do('GM', 'session.end'))?.readers).toBe('gm');
});

test('a fight’s length leaves out the rounds that were undone after it ended', () => {
  const table = quickTable()
    .foe('Ogre', ['Hide'])
    .dice(1, 5)
    .combat(['Mara', 'Ogre'])
    .dice(5, 5)
    .place('Mara');
  table.dice(1, 2, 6, 5).attack('Mara', 'Ogre').as('Ogre', 'turns.next');
  const entryId = table.last('note').id;
  table.do('GM', 'turns.end');
  expect(ended(table)).toContain('The fight is over after 2 rounds.');
  table.undo().do('GM', 'entry.undo', { entryId });
  expect(ended(table)).toContain('The fight is over.');
});
