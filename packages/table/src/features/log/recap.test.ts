import { expect, test } from 'vitest';
import { grinTable } from '../../../../rules/src/systems/wicked-grin/testing/grin-table';
import { recapMarkdown, recapOf } from './recap';

test('treasure that is put aside is logged as that, and is not in the recap', () => {
  const table = grinTable().foe('Ogre (1)').dice(1).gm('wicked-grin.treasure', 'Ogre');
  const start = table.log().length;
  table.do('GM', 'prompt.cancel', { promptId: table.prompt('wicked-grin.shares').id });
  const entries = table.log('GM').slice(start);
  expect(entries.map(({ text }) => text)).toEqual(['GM put Ogre’s treasure aside, to hand out later.']);
  expect(recapOf(table.game, { tableName: 'Friday', session: 1, cut: false }, entries).chapters).toEqual([]);
});

test('a recap tells the story by scene, keeps typed text as text, and leaves out the bookkeeping', () => {
  const table = grinTable().do('GM', 'scene.create', { title: '# The <b>Crypt</b>' });
  const start = table.log().length;
  table
    .join('Cy')
    .set('showOdds', false, 'settings')
    .edit('Mara', ['coin'], 9)
    .do('Ana', 'chat.say', { text: '[a](http://b)\n# c' });
  table.do('GM', 'scene.show', { sceneId: table.all('scene')[0].id });
  table.do('GM', 'session.end').undo();
  table.dice(3).do('GM', 'dice.roll', { formula: '1d6', visibility: 'gm' });
  const told = (who: string, from: number) =>
    recapMarkdown(
      recapOf(table.game, { tableName: 'Friday', session: 1, cut: false }, table.log(who).slice(from)),
    );

  expect(told('GM', start).split('\n').filter(Boolean)).toEqual([
    '# Friday: game session 1',
    '1970-01-01 (UTC). With Ana and GM. 1 roll.',
    '- Ana: \\[a\\](http://b) \\# c',
    '## \\# The \\<b\\>Crypt\\</b\\>',
    expect.stringMatching(/^- GM rolled 1d6.*3 _\(in secret\)_$/),
  ]);
  expect(told('Ben', 0)).not.toContain('1d6');
});
