import type { Viewer } from '@offcuff/rules';
import { cached } from '../../core/cached';
import type { Records } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { tableRecord } from '../../core/table';
import { LINKED_TYPES, linkTargetOf, type LinkTarget } from './link-targets';
import { PageNames, type LinkedPage } from './links';
import { pageRecord, readsPage, type Page } from './page';
import { asReadBy, type Knows } from './reading';

/** The journal as one viewer has it. Links are followed among their own pages alone, so a name tells nothing of others. */
export class JournalView {
  private readable: Page[] | undefined;
  private named: PageNames<Page> | undefined;
  private others: PageNames<LinkTarget> | undefined;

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

  /** What a link leads to for this viewer. A page comes before anything else of its name. */
  targetOf(name: string): LinkedPage | undefined {
    const sent = (type: string): LinkTarget[] =>
      this.records.all(this.game.recordKind(type)).flatMap((record) => {
        const seen = this.game.project(record, this.viewer, this.records);
        return seen ? linkTargetOf(seen) : [];
      });
    return (
      this.names.find(name) ??
      (this.others ??= new PageNames(
        LINKED_TYPES.filter((type) => this.game.records.has(type)).flatMap(sent),
      )).find(name)
    );
  }

  readonly knows: Knows = (target) => this.targetOf(target) !== undefined;

  /** A page's stored text as this viewer may read it. */
  read(text: string): string {
    return this.viewer.role === 'gm' ? text : asReadBy(text, this.knows);
  }
}
