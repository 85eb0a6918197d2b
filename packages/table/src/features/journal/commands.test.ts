import { expect, test } from 'vitest';
import { stageTable } from '../../testing/stage-table';

test.each(['Dear diary', 'Dear diary %%She is the heir.%%'])(
  'a page that a player purges waits in the GM’s bin: %s',
  (text) => {
    const table = stageTable().do('Ana', 'page.create', {
      title: 'Diary',
      text: 'Dear diary',
      readers: 'table',
    });
    const pageId = table.all('page')[0]?.id;
    const pageIds = [pageId];
    table.do('GM', 'page.write', { pageId, text });
    table.do('Ana', 'page.set', { pageId, deleted: true }).do('Ana', 'page.purge', { pageIds });
    expect(table.all('page')).toMatchObject([{ deleted: true, readers: 'gm' }]);
    expect(table.texts.get(table.all('page')[0]?.versions.at(-1)?.textId ?? '')).toBe(text);
    expect(table.refused('Ana', 'page.set', { pageId, deleted: false })).toBe(
      table.refused('Ana', 'page.set', { pageId: 'none', deleted: false }),
    );
    expect(table.do('GM', 'page.purge', { pageIds }).all('page')).toEqual([]);
  },
);
