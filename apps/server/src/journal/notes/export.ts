import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { refuse } from '@offcuff/rules';
import {
  JournalView,
  NOTES_LIST,
  identify,
  isPicture,
  linksIn,
  recordsOf,
  tableInfo,
  textIdOf,
  type Page,
} from '@offcuff/table';
import { ZipWriter } from '../../archive/zip-writer';
import type { Caller } from '../../tables/gateway';
import { NO_SEAT } from '../../tables/refusals';
import type { Services } from '../../tables/services';
import { textsOf } from '../../tables/stored-texts';
import { FileNames, safeName } from './file-names';
import type { ListedNote } from './list';

const PAGES_AT_ONCE = 25;

function changedMeanwhile(): never {
  refuse('A page was deleted during the export. Export the journal again.', 'unavailable');
}

/** The pages that a caller may read, each in their form of it, as a zip of one folder. */
export async function exportNotes(
  { table, pass }: Caller,
  { store, clock, chance }: Pick<Services, 'store' | 'clock' | 'chance'>,
): Promise<{ name: string; zip: Readable }> {
  const { state, game } = table;
  const { view, pages } = await table.fresh(() => {
    const viewer = identify(state, pass) ?? refuse(NO_SEAT.message, NO_SEAT.code);
    const view = new JournalView(game, recordsOf(state), viewer);
    return { view, pages: view.pages };
  });
  const name = `${tableInfo(state).tableName} journal`;
  const root = safeName(name);
  const [zip, names] = [new ZipWriter(clock.now()), new FileNames()];
  const picturePaths = new Map<string, string>();

  async function* bytesOf(imageId: string): AsyncGenerator<Uint8Array> {
    yield* ((await store.findAsset(state.id, imageId)) ?? changedMeanwhile()).chunks;
  }

  /** A picture goes where its name leads from the first page that shows it. */
  function addPicture({ folder }: Page, written: string, imageId: string): string {
    const { dir, name: stem, ext } = posix.parse(posix.join('/', folder, written));
    const key = `${imageId} ${written.includes('/') ? dir : ''} ${stem}${ext}`;
    const known = picturePaths.get(key);
    if (known !== undefined) return known;
    const path = names.take(dir.slice(1), stem, ext || '.webp');
    picturePaths.set(key, path);
    zip.add(`${root}/${path}`, () => bytesOf(imageId), false);
    return path;
  }

  async function addPage(page: Page, path: string, text: string): Promise<ListedNote> {
    // Waiting until the zip asks for it keeps only a few texts in memory.
    await new Promise<void>((resolve) =>
      zip.add(`${root}/${path}`, () => {
        resolve();
        return [`${text}\n`];
      }),
    );
    const embedded = new Set(
      linksIn(text)
        .filter(isPicture)
        .map(({ target }) => target),
    );
    // As on a screen, a reader is not given a picture from a secret passage, even if they type its name.
    const pictures = page.pictures
      .filter(({ name, open }) => embedded.has(name) && (open || view.viewer.role === 'gm'))
      .map(({ name, imageId }) => ({ name, path: addPicture(page, name, imageId) }));
    const { id: pageId, title, folder } = page;
    return { pageId, textId: textIdOf(text, chance.hash), title, folder, pictures };
  }

  async function addAll(): Promise<void> {
    const list = new Map<string, ListedNote>();
    const waiting = pages.map((page) => ({ page, textId: page.versions.at(-1)?.textId ?? '' }));
    while (waiting.length > 0) {
      const some = waiting.splice(0, PAGES_AT_ONCE);
      const texts = new Map<string, string>();
      for await (const { id, text } of textsOf(
        store,
        state.id,
        some.map(({ textId }) => textId),
      ))
        texts.set(id, text);
      for (const { page, textId } of some) {
        const path = names.take(page.folder, page.title, '.md');
        const text = view.read(page, texts.get(textId) ?? changedMeanwhile());
        list.set(path, await addPage(page, path, view.withLinksByName(text)));
      }
    }
    zip.add(`${root}/${NOTES_LIST}`, () => [`${JSON.stringify(Object.fromEntries(list))}\n`]);
    zip.end();
  }

  addAll().catch(zip.fail);
  return { name, zip: zip.output };
}
