import { refuse, type Viewer } from '@offcuff/rules';
import {
  JournalView,
  asReadBy,
  identify,
  linksIn,
  recordsOf,
  respelled,
  searchTerms,
  versionName,
  versionsFor,
  viewerFor,
  withoutSecrets,
  type Page,
  type PageHistory,
  type PageListing,
  type PageText,
} from '@offcuff/table';
import { LRUCache } from 'lru-cache';
import type { Store } from '../store/store';
import type { Caller } from '../tables/gateway';
import { NO_SEAT } from '../tables/refusals';
import { textsOf } from '../tables/stored-texts';

/** A caller, and for a GM's _View as_, the seat whose journal is wanted. Null is a spectator's. */
export interface Reader extends Caller {
  as?: string | null | undefined;
}

/** What searches and backlinks need of one form of a text. */
interface Digest {
  words: string;
  targets: string[];
}

function listing({ id, title, folder }: Page): PageListing {
  return { id, title, folder };
}

function missing(): never {
  refuse('That page is not in the journal.', 'not-found');
}

/** Reads every table's journal, as far as each viewer may. */
export class Pages {
  private readonly digests = new LRUCache<string, Digest>({
    maxSize: 32e6,
    sizeCalculation: ({ words }): number => words.length + 100,
  });

  constructor(private readonly store: Store) {}

  async list(reader: Reader, q = ''): Promise<PageListing[]> {
    const view = await this.viewOf(reader);
    const terms = searchTerms(q);
    if (terms.length === 0) return view.pages.map(listing);
    const holds = (page: Page, { words }: Digest): boolean =>
      terms.every((term) => words.includes(term) || respelled(page.title).includes(term));
    return (await this.matching(reader, view, holds)).map(listing);
  }

  /** `edition` names an earlier version. */
  async read(reader: Reader, pageId: string, edition?: string): Promise<PageText> {
    const { state } = reader.table;
    const view = await this.viewOf(reader);
    const page = view.find(pageId) ?? missing();
    const version =
      (edition === undefined ? page.versions : versionsFor(view.viewer, page, recordsOf(state))).findLast(
        (one) => edition === undefined || versionName(view.viewer, one) === edition,
      ) ?? missing();
    const [found] = await this.store.findTexts(state.id, [version.textId]);
    return {
      id: page.id,
      title: page.title,
      text: view.read(found?.text ?? missing()),
      edition: versionName(view.viewer, version),
    };
  }

  async history(reader: Reader, pageId: string): Promise<PageHistory> {
    const view = await this.viewOf(reader);
    const versions = versionsFor(view.viewer, view.find(pageId) ?? missing(), recordsOf(reader.table.state));
    return {
      versions: versions
        .map((one) => ({ edition: versionName(view.viewer, one), at: one.at, author: one.author }))
        .reverse(),
    };
  }

  async backlinks(reader: Reader, pageId: string): Promise<PageListing[]> {
    const view = await this.viewOf(reader);
    const { id } = view.find(pageId) ?? missing();
    const links = (page: Page, { targets }: Digest): boolean =>
      page.id !== id && targets.some((target) => view.names.find(target, page.folder)?.id === id);
    return (await this.matching(reader, view, links)).map(listing);
  }

  private viewOf({ table, pass, as }: Reader): Promise<JournalView> {
    return table.fresh(() => {
      const own: Viewer = identify(table.state, pass) ?? refuse(NO_SEAT.message, NO_SEAT.code);
      return new JournalView(
        table.game,
        recordsOf(table.state),
        as === undefined ? own : viewerFor(table.state, own, as),
      );
    });
  }

  private async matching(
    { table }: Reader,
    view: JournalView,
    test: (page: Page, digest: Digest) => boolean,
  ): Promise<Page[]> {
    const isGm = view.viewer.role === 'gm';
    const textIdOf = (page: Page): string => page.versions.at(-1)?.textId ?? '';
    const keyOf = (textId: string): string => `${table.state.id} ${String(isGm)} ${textId}`;
    const found = new Map(view.pages.map(textIdOf).map((id) => [id, this.digests.get(keyOf(id))]));
    const unread = [...found].flatMap(([id, digest]) => (digest ? [] : id));
    for await (const { id, text } of textsOf(this.store, table.state.id, unread)) {
      const words = respelled(isGm ? text : asReadBy(text, () => false));
      const digest = {
        words,
        targets: linksIn(isGm ? text : withoutSecrets(text)).map(({ target }) => target),
      };
      found.set(id, digest);
      this.digests.set(keyOf(id), digest);
    }
    return view.pages.filter((page) => {
      const digest = found.get(textIdOf(page));
      return digest !== undefined && test(page, digest);
    });
  }
}
