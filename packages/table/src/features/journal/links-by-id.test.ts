import { expect, test } from 'vitest';
import { Records } from '../../core/records';
import { stageTable } from '../../testing/stage-table';
import { baseOf } from '../scenes/writing';
import { JournalView } from './journal-view';

const LINK = '[[Vampire’s lair#Coffin|the old mill]]';
const withPage = (title = 'Vampire’s lair', readers = 'gm') =>
  stageTable().do('GM', 'page.create', { title, readers });

test('a worded link gives away only its words, wherever it is typed', () => {
  const table = withPage().do('GM', 'chat.say', { text: `Go to ${LINK}!` });
  expect(table.said('Ana')).toBe('GM: Go to the old mill!');
  table
    .do('GM', 'chat.correct', { entryId: table.last('chat').id, text: 'See [it](<Vampire’s lair.md>)' })
    .addCard('GM', 'Rumour', { text: LINK })
    .do('GM', 'stage.write', { recordId: table.sceneId, key: 'text', text: LINK })
    .mark(LINK, 35, 35)
    .mark('Mill', 105, 35)
    .do('GM', 'token.set', { tokenId: table.token('Mill').id, label: LINK });
  const byId = `[the old mill](./${table.all('page')[0]?.id})`;
  expect(table.seen('Ana', 'token').filter((label) => label === byId)).toHaveLength(2);
  expect(table.knownTo('Ana') + table.knownTo('spectator')).not.toMatch(/Vampire|Coffin/);
  table.do('GM', 'scene.create', { title: 'Road', text: LINK });
  expect(table.all('scene').map(({ text }) => text)).toEqual([byId, byId]);
});

test('in chat, a GM’s worded link to a page that is not yet made is sent as its words', () => {
  const table = stageTable().do('GM', 'chat.say', { text: `Go to ${LINK}, [[Room 12|upstairs]]: [[1+2]]` });
  expect(table.said('Ana')).toBe('GM: Go to the old mill, upstairs: 3 (1+2)');
  expect(table.knownTo('Ana')).not.toMatch(/Vampire|Coffin|Room 12/);
});

test('in chat, a name with a number is a link for whoever can follow it, and rolls beside it keep their places', () => {
  const table = withPage('Room 12').do('GM', 'chat.say', { text: '[[Room 12]] has [[1+2]] rats' });
  expect(table.said('Ana')).toBe('GM: Room 12 has 3 (1+2) rats');
  expect(table.refused('Ana', 'chat.say', { text: '[[Room 12]]' })).toBe(
    stageTable().refused('Ana', 'chat.say', { text: '[[Room 12]]' }),
  );
});

test('a page that is named like a roll does not take its place, and any other plain name stays as typed', () => {
  const table = withPage('12', 'table').do('Ana', 'chat.say', { text: '[[12]] [[Mara]] [[Nobody|x]]' });
  expect(table.said()).toBe('Ana: 12 (12) [[Mara]] [[Nobody|x]]');
});

test('typing on after a link was stored by id makes no second version, though another’s change still does', () => {
  const table = withPage().addCard('GM', 'Rumour');
  const write = (who: string, from: string, text: string) =>
    table
      .do(who, 'stage.write', {
        recordId: table.stageCard('Rumour').id,
        key: 'text',
        text,
        base: baseOf(from),
      })
      .stageCard('Rumour');
  write('GM', '', LINK);
  const { text, versions } = write('GM', LINK, `${LINK} burns`);
  expect([text.endsWith(') burns'), versions]).toEqual([true, []]);
  write('Ana', text, 'Lies');
  write('GM', `${LINK} burns`, `${LINK} burns still`);
  expect(write('GM', `${LINK} burns still`, `${LINK} fell`).versions).toHaveLength(1);
  expect(table.knownTo('Ana')).not.toMatch(/Vampire|lastBase/);
});

test('a player’s page of the same name neither takes a GM’s link nor uncovers it', () => {
  const table = stageTable()
    .do('GM', 'page.create', { title: 'Count', folder: 'People' })
    .do('Ana', 'page.create', { title: 'Count' })
    .do('GM', 'chat.say', { text: '[[Count|A stranger]]' });
  const [gms, anas] = table.all('page');
  expect(table.last('chat', 'Ana').message).toBe(`[A stranger](./${gms.id})`);
  const view = new JournalView(table.game, new Records(table.state.records), {
    role: 'player',
    seatId: table.seat('Ana').id,
  });
  const text = `[[Count|A stranger]], [notes](./${anas.id})`;
  expect(view.read(gms, text)).toBe(`A stranger, [notes](./${anas.id})`);
  expect(view.read(anas, text)).toBe(text);
});
