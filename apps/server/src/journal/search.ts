import { groupBy } from '@offcuff/rules';
import {
  asReadBy,
  linkKey,
  linksIn,
  respelled,
  withoutSecrets,
  type JournalView,
  type Page,
  type PageListing,
} from '@offcuff/table';
import { LRUCache } from 'lru-cache';
import type { Store } from '../store/store';
import { textsOf } from '../tables/stored-texts';

/** One form of a page's text: a GM's, or what every other reader gets. */
interface Searchable {
  text: string;
  /** As it is compared with what was typed. */
  words: string;
}

/** What is kept of every page while its table is in use. It rules out most pages without their text. */
interface Digest {
  title: string;
  /** A bit for each run of three characters in the title and the text. */
  runs: Uint8Array;
  /** Its links' targets, by their last step. */
  linked: Map<string, string[]>;
}

const MOST_RUN_BYTES = 8_192;
const EXCERPT = { pages: 20, before: 50, length: 170 };

function runsIn(words: string): number[] {
  const runs: number[] = [];
  for (let at = 2; at < words.length; at++)
    runs.push(
      Math.imul(
        (words.charCodeAt(at - 2) * 8_191 + words.charCodeAt(at - 1)) * 8_191 + words.charCodeAt(at),
        0x9e3779b1,
      ) >>> 8,
    );
  return runs;
}

function lastStep(target: string): string {
  return linkKey(target).replace(/\.md$/, '').split('/').at(-1) ?? '';
}

function digestOf(page: Page, { words }: Searchable, withLinks: string): Digest {
  const title = respelled(page.title);
  const runs = new Uint8Array(Math.min(MOST_RUN_BYTES, 32 + (words.length >> 1)));
  for (const run of runsIn(`${title} ${words}`))
    runs[(run >> 3) % runs.length] = (runs[(run >> 3) % runs.length] ?? 0) | (1 << (run & 7));
  const targets = [...new Set(linksIn(withLinks).map(({ target }) => target))];
  return { title, runs, linked: groupBy(targets, lastStep) };
}

function mayHold({ runs }: Digest, wanted: readonly number[]): boolean {
  return wanted.every((run) => ((runs[(run >> 3) % runs.length] ?? 0) & (1 << (run & 7))) !== 0);
}

function excerptOf({ text, words }: Searchable, terms: readonly string[]): string {
  // Folding changes a text's length very little, so a place in one is near the same place in the other.
  const start = Math.max(
    0,
    (terms.map((term) => words.indexOf(term)).find((at) => at >= 0) ?? 0) - EXCERPT.before,
  );
  let near = text.slice(start, start + EXCERPT.length).replaceAll(/\p{Surrogate}/gu, '');
  if (start > 0) near = near.replace(/^\S{0,20}\s/, '…');
  if (start + EXCERPT.length < text.length) near = near.replace(/\s\S{0,20}$/, '…');
  return near
    .replaceAll(/[*_#>`|]|%%|!?\[\[|\]\]|\[[ x]\]/g, '')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

export function listingOf({ id, title, folder }: Page): PageListing {
  return { id, title, folder };
}

function textIdOf({ versions }: Page): string {
  return versions.at(-1)?.textId ?? '';
}

/** Finds pages by their words and their links. A reader's results come from their own form of each text alone. */
export class PageSearch {
  private readonly digests = { gm: new WeakMap<Page, Digest>(), open: new WeakMap<Page, Digest>() };
  private readonly texts = new LRUCache<string, Searchable>({
    maxSize: 16e6,
    sizeCalculation: ({ words }): number => words.length + 100,
  });

  constructor(private readonly store: Store) {}

  /** Those with a word in their title come first. */
  async holding(tableId: string, view: JournalView, terms: readonly string[]): Promise<PageListing[]> {
    const digests = await this.digestsFor(tableId, view);
    const wanted = terms.flatMap(runsIn);
    const likely = view.pages.filter((page) => {
      const digest = digests.get(page);
      return digest !== undefined && mayHold(digest, wanted);
    });
    const inTitle = (page: Page, term: string): boolean => digests.get(page)?.title.includes(term) ?? false;
    const ranks = new Map(likely.map((page) => [page, terms.filter((term) => inTitle(page, term)).length]));
    likely.sort((one, other) => (ranks.get(other) ?? 0) - (ranks.get(one) ?? 0));

    const found = new Set<Page>();
    await this.read(tableId, view, likely, (page, { words }) => {
      if (terms.every((term) => inTitle(page, term) || words.includes(term))) found.add(page);
    });
    const pages = likely.filter((page) => found.has(page));
    const excerpts = new Map<Page, { excerpt: string }>();
    await this.read(tableId, view, pages.slice(0, EXCERPT.pages), (page, text) =>
      excerpts.set(page, { excerpt: excerptOf(text, terms) }),
    );
    return pages.map((page) => ({ ...listingOf(page), ...excerpts.get(page) }));
  }

  async linkingTo(tableId: string, view: JournalView, wanted: Page): Promise<PageListing[]> {
    const digests = await this.digestsFor(tableId, view);
    const names = [wanted.id, wanted.title, ...wanted.aliases, ...wanted.formerTitles].map(lastStep);
    const leads = (page: Page, name: string): boolean =>
      digests
        .get(page)
        ?.linked.get(name)
        ?.some((target) => view.pageNamed(target, page.folder)?.id === wanted.id) ?? false;
    return view.pages
      .filter((page) => page.id !== wanted.id && names.some((name) => leads(page, name)))
      .map(listingOf);
  }

  private async digestsFor(tableId: string, view: JournalView): Promise<WeakMap<Page, Digest>> {
    const isGm = view.viewer.role === 'gm';
    const digests = this.digests[isGm ? 'gm' : 'open'];
    const unread = view.pages.filter((page) => !digests.has(page));
    await this.fetch(tableId, view, unread, (page, searchable, whole) =>
      digests.set(page, digestOf(page, searchable, isGm ? whole : withoutSecrets(whole))),
    );
    return digests;
  }

  private keyOf(tableId: string, { viewer }: JournalView, textId: string): string {
    return `${tableId} ${String(viewer.role === 'gm')} ${textId}`;
  }

  private async read(
    tableId: string,
    view: JournalView,
    pages: Page[],
    use: (page: Page, text: Searchable) => unknown,
  ): Promise<void> {
    const unread = pages.filter((page) => {
      const kept = this.texts.get(this.keyOf(tableId, view, textIdOf(page)));
      if (kept) use(page, kept);
      return !kept;
    });
    await this.fetch(tableId, view, unread, use);
  }

  private async fetch(
    tableId: string,
    view: JournalView,
    pages: Page[],
    use: (page: Page, text: Searchable, whole: string) => unknown,
  ): Promise<void> {
    const byText = groupBy(pages, textIdOf);
    for await (const { id, text: whole } of textsOf(this.store, tableId, byText.keys())) {
      // Where a link leads is never searched for a player, even if they could follow it.
      const text = view.viewer.role === 'gm' ? whole : asReadBy(whole, () => false);
      const searchable = { text, words: respelled(text) };
      this.texts.set(this.keyOf(tableId, view, id), searchable);
      for (const page of byText.get(id) ?? []) use(page, searchable, whole);
    }
  }
}
