import { refuse, type Viewer } from '@offcuff/rules';
import {
  JournalView,
  identify,
  recordsOf,
  searchTerms,
  versionName,
  versionsFor,
  viewerFor,
  type PageHistory,
  type PageListing,
  type PageText,
} from '@offcuff/table';
import type { Store } from '../store/store';
import type { Caller } from '../tables/gateway';
import { NO_SEAT } from '../tables/refusals';
import { PageSearch, listingOf } from './search';

/** A caller, and for a GM's _View as_, the seat whose journal is wanted. Null is a spectator's. */
export interface Reader extends Caller {
  as?: string | null | undefined;
}

function missing(): never {
  refuse('That page is not in the journal.', 'not-found');
}

/** Reads every table's journal, as far as each viewer may. */
export class Pages {
  private readonly search: PageSearch;

  constructor(private readonly store: Store) {
    this.search = new PageSearch(store);
  }

  async list(reader: Reader, q = ''): Promise<PageListing[]> {
    const view = await this.viewOf(reader);
    const terms = searchTerms(q);
    return terms.length === 0
      ? view.pages.map(listingOf)
      : this.search.holding(reader.table.state.id, view, terms);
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
      text: view.read(page, found?.text ?? missing()),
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
    return this.search.linkingTo(reader.table.state.id, view, view.find(pageId) ?? missing());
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
}
