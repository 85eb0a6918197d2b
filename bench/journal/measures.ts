import { Api } from '@offcuff/client';
import type { PageListing } from '@offcuff/table';
import { seatTable, type Guest } from '../../tests/support/guest';
import { prose, type Table } from '../campaign/tables';
import { median, printTable, spread } from '../figures';
import { EMBEDDED, OFFCUFF } from '../load/contenders';
import { Rig } from '../load/rig';
import { importMeanwhile, type ImportFigures } from './import';

const SIZES = [100, 1_000];
const PAGE_LENGTH = 3_000;
/** So many pages hold the word that is searched for, and link to the one that is opened, in a journal of any size. */
const HITS = 10;

interface Journal extends Table {
  pageId: string;
}

async function journalOf(url: string, pages: number): Promise<Journal> {
  const table = await seatTable(url);
  for (let page = 0; page < pages; page++) {
    const marked = page % (pages / HITS) === 1 ? 'A quixotic [[Page 0]].' : '';
    const text = `${prose(PAGE_LENGTH)} ${marked}\n\n%%A secret%% [[Page ${page + 2}|The next]]`;
    await table.gm.do({
      type: 'page.create',
      title: `Page ${page}`,
      text,
      folder: `Folder ${page % 20}`,
      readers: 'table',
    });
  }
  const {
    pages: [first],
  } = (await table.gm.request<{ pages: PageListing[] }>('/pages')).body;
  return { ...table, pageId: first?.id ?? '' };
}

const READS: Record<string, (api: Api, guest: Guest, pageId: string) => Promise<{ refusal?: unknown }>> = {
  'Opening a page': (api, guest, pageId) => api.page(guest, pageId),
  'Its backlinks': (api, guest, pageId) => api.backlinks(guest, pageId),
  Searching: (api, guest) => api.pages(guest, 'quixotic'),
};

async function importing(rounds: number): Promise<void> {
  const rows: string[][] = [];
  for (const contender of [OFFCUFF, EMBEDDED])
    await Rig.using([contender], async (rigs) => {
      const figures: ImportFigures[] = [];
      for (const { url } of rigs)
        for (let round = 0; round < rounds; round++) figures.push(await importMeanwhile(url));
      const columns = (['took', 'longestWait', 'longestIdleWait'] as const).map((key) =>
        spread(
          figures.map((one) => one[key]),
          0,
        ),
      );
      rows.push([contender.name, ...columns]);
    });
  printTable(
    ['Importing 1,000 pages, ms', 'It takes', 'The longest roll at another table', 'The same with no import'],
    rows,
  );
}

export async function journal(quick: boolean): Promise<void> {
  await importing(quick ? 1 : 3);
  await Rig.using([OFFCUFF], async (rigs) => {
    for (const { url } of rigs) {
      const [api, journals] = [new Api(url), [] as Journal[]];
      for (const pages of SIZES) journals.push(await journalOf(url, pages));
      const rows: string[][] = [];
      for (const [name, read] of Object.entries(READS))
        for (const who of ['gm', 'ana'] as const) {
          const times = journals.map((): number[] => []);
          // The two take turns, so that whatever else the machine does falls on both.
          for (let round = 0; round < (quick ? 100 : 500); round++)
            for (const [index, one] of journals.entries()) {
              const start = performance.now();
              const { refusal } = await read(api, one[who], one.pageId);
              if (refusal) throw new Error(JSON.stringify(refusal));
              times[index]?.push(performance.now() - start);
            }
          const [few = NaN, many = NaN] = times.map(median);
          const first = times[1]?.[0] ?? NaN;
          rows.push([
            `${name}, as ${who === 'gm' ? 'the GM' : 'a player'}`,
            few.toFixed(2),
            many.toFixed(2),
            `${(many / few).toFixed(2)}×`,
            first.toFixed(0),
          ]);
        }
      printTable(['Milliseconds', '100 pages', '1,000 pages', 'Ratio', 'The first time, with 1,000'], rows);
    }
  });
}
