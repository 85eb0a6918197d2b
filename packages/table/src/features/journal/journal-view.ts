import type { Viewer } from '@offcuff/rules';
import { cached } from '../../core/cached';
import type { StoredRecord } from '../../core/record';
import type { Records } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { tableRecord } from '../../core/table';
import { characterRecord } from '../characters/record';
import { sceneRecord } from '../scenes/records';
import { PageNames, linkKey } from './links';
import { pageRecord, readsPage, type Page } from './page';
import { asReadBy, type Knows } from './reading';

/** The journal as one viewer has it. Links are followed among their own pages alone, so a name tells nothing of others. */
export class JournalView {
  private readable: Page[] | undefined;
  private named: PageNames<Page> | undefined;
  private otherNames: Set<string> | undefined;

  constructor(
    private readonly game: Rulebook,
    private readonly records: Records,
    readonly viewer: Viewer,
  ) {}

  /** Those in the bin are left out. */
  get pages(): Page[] {
    return (this.readable ??= this.records
      .all(pageRecord)
      .filter((page) => !page.deleted && readsPage(this.viewer, page, this.records)));
  }

  /** Sorting a thousand names takes longer than reading a page, so they are kept until a page changes. */
  get names(): PageNames<Page> {
    const { role, seatId } = this.viewer;
    const aliasesOf = (page: Page): string[] =>
      role === 'gm' ? [...page.aliases, ...page.formerTitles] : page.aliases;
    const table = this.records.get(tableRecord, 'table');
    return (this.named ??= cached(
      table,
      `page names for ${role} ${seatId ?? ''}`,
      this.pages,
      () => new PageNames(this.pages, aliasesOf),
    ));
  }

  find(pageId: string): Page | undefined {
    const page = this.records.find(pageRecord, pageId);
    return page && readsPage(this.viewer, page, this.records) ? page : undefined;
  }

  readonly knows: Knows = (target) => {
    const isSent = (record: StoredRecord): boolean =>
      this.game.project(record, this.viewer, this.records) !== null;
    this.otherNames ??= new Set(
      [
        ...this.records
          .all(characterRecord)
          .filter(isSent)
          .map(({ name }) => name),
        ...this.records
          .all(sceneRecord)
          .filter(isSent)
          .map(({ title }) => title),
      ].map(linkKey),
    );
    return this.otherNames.has(linkKey(target)) || this.names.find(target) !== undefined;
  };

  /** A page's stored text as this viewer may read it. */
  read(text: string): string {
    return this.viewer.role === 'gm' ? text : asReadBy(text, this.knows);
  }
}
