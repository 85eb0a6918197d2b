import type { Viewer } from '@offcuff/rules';
import { cached } from '../../core/cached';
import type { Records } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { withCuts } from '../../core/secret-passages';
import { tableRecord } from '../../core/table';
import { LINKED_TYPES, linkTargetOf, type LinkTarget } from './link-targets';
import { PageNames, linksIn, pathOfPage, type LinkedPage } from './links';
import { pageRecord, readsPage, type Page } from './page';
import { asReadBy, type Knows } from './reading';

type Makers = 'GMs' | 'anyone';

/** The journal as one viewer has it. Links are followed among their own pages alone, so a name tells nothing of others. */
export class JournalView {
  private readable: Page[] | undefined;
  private readonly named: Partial<Record<Makers, PageNames<Page>>> = {};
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

  find(pageId: string): Page | undefined {
    const page = this.records.find(pageRecord, pageId);
    return page && readsPage(this.viewer, page, this.records) ? page : undefined;
  }

  /** The page that a name leads to. For a GM, no player's page takes a name from a GM's. */
  pageNamed(name: string, fromFolder = ''): Page | undefined {
    const own = this.viewer.role === 'gm' ? this.names('GMs').find(name, fromFolder) : undefined;
    return own ?? this.names('anyone').find(name, fromFolder);
  }

  /** What a link leads to for this viewer. A page comes before anything else of its name, but for a GM a player's comes last. */
  targetOf(name: string): LinkedPage | undefined {
    return this.viewer.role === 'gm'
      ? (this.besidesPlayersPages(name) ?? this.pageNamed(name))
      : (this.pageNamed(name) ?? this.besidesPlayersPages(name));
  }

  /**
   * Which of a page's links this viewer may follow. In a GM's page a player's is reached only by its id, or their
   * notes on the count would tell them that the stranger's link leads to someone of that name.
   */
  knowsIn({ ownerId }: Pick<Page, 'ownerId'>): Knows {
    return (target) =>
      ownerId === null
        ? this.besidesPlayersPages(target) !== undefined ||
          this.pageNamed(target)?.id === target.replace(/^\.\//, '')
        : this.targetOf(target) !== undefined;
  }

  /** A page's stored text as this viewer may read it. */
  read(page: Page, text: string): string {
    return this.viewer.role === 'gm' ? text : asReadBy(text, this.knowsIn(page));
  }

  /** An id means nothing away from its table, so a link by id is given a name that leads to the same thing. */
  withLinksByName(text: string): string {
    const cuts = linksIn(text).flatMap(({ start, end, target }) => {
      const found = this.targetOf(target);
      if (found?.id !== target.replace(/^\.\//, '')) return [];
      const name = [found.title, pathOfPage(found)].find(
        (one) => !/[[\]|#]/.test(one) && this.targetOf(one)?.id === found.id,
      );
      if (name === undefined) return [];
      const shown = text
        .slice(start, end)
        .replace(`[[${target}`, () => `[[${name}`)
        .replace(`](${target})`, () => `](<${encodeURI(name)}.md>)`);
      return { start, end, shown };
    });
    return withCuts(text, cuts);
  }

  private besidesPlayersPages(name: string): LinkedPage | undefined {
    const sent = (type: string): LinkTarget[] =>
      this.records.all(this.game.recordKind(type)).flatMap((record) => {
        const seen = this.game.project(record, this.viewer, this.records);
        return seen ? linkTargetOf(seen) : [];
      });
    return (
      this.names('GMs').find(name) ??
      (this.others ??= new PageNames(
        LINKED_TYPES.filter((type) => this.game.records.has(type)).flatMap(sent),
      )).find(name)
    );
  }

  /** Sorting a thousand names takes longer than reading a page, so they are kept until a page changes. */
  private names(makers: Makers): PageNames<Page> {
    const { role, seatId } = this.viewer;
    const aliasesOf = (page: Page): string[] =>
      role === 'gm' ? [...page.aliases, ...page.formerTitles] : page.aliases;
    const isListed = ({ ownerId }: Page): boolean => makers === 'anyone' || ownerId === null;
    return (this.named[makers] ??= cached(
      this.records.get(tableRecord, 'table'),
      `names of pages by ${makers} for ${role} ${seatId ?? ''}`,
      this.pages,
      () => new PageNames(this.pages.filter(isListed), aliasesOf),
    ));
  }
}
