import { respelled } from '../../core/folding';

/** `[[Target#Heading|shown]]` or `[shown](Target.md)`. With a `!` before it, it is embedded, as is `<img src="map.png">`. */
export interface Link {
  start: number;
  end: number;
  /** A title, a path or an id. It is empty for a heading of the same page. */
  target: string;
  heading: string;
  /** The words that stand for it, if they are not the target itself. */
  shown: string | undefined;
  isEmbedded: boolean;
}

const LINK =
  /(!?)(?:\[\[([^[\]\n]{1,1500})\]\]|\[([^[\]\n]{0,500})\]\((<[^<>\n]{1,1500}>|(?:[^()\s]|\([^()\s]{0,200}\)){1,1500})(?: "[^"\n]{0,500}")?\))|<img( [^<>\n]{1,1500})>/g;
const OTHER_HOST = /^(?:[a-z][\w+.-]*:|\/\/)/i;
const PICTURE = /\.(?:png|jpe?g|webp|gif|avif|tiff?|svg|bmp)$/i;

function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

function pictureTag(attributes: string, start: number, end: number): Link[] {
  const target = decoded(/ src=(["'])(.+?)\1/.exec(attributes)?.[2] ?? '');
  const shown = / width=["']?(\d{1,4})(?![\d%])/.exec(attributes)?.[1];
  return isPictureName(target) && !OTHER_HOST.test(target)
    ? [{ start, end, target, heading: '', shown, isEmbedded: true }]
    : [];
}

/** Links to other hosts are left out. Dice in double brackets are not, as only a reader of dice can tell them apart. */
export function linksIn(text: string): Link[] {
  return Array.from(text.matchAll(LINK)).flatMap(
    ({
      index: start,
      0: whole,
      1: bang,
      2: wiki,
      3: words,
      4: address = '',
      5: attributes,
    }): Link | Link[] => {
      if (attributes !== undefined) return pictureTag(attributes, start, start + whole.length);
      const plain = address.replace(/^<|>$/g, '');
      if (wiki === undefined && OTHER_HOST.test(plain)) return [];
      // In a table, the bar is escaped.
      const [named = '', ...rest] = wiki === undefined ? [decoded(plain), words] : wiki.split(/\\?\|/);
      const [target = '', ...headings] = named.split('#');
      const shown = rest.length > 0 ? rest.join('|') : undefined;
      return {
        start,
        end: start + whole.length,
        target: target.trim(),
        heading: headings.at(-1)?.trim() ?? '',
        shown,
        isEmbedded: bang === '!',
      };
    },
  );
}

export function isPictureName(name: string): boolean {
  return PICTURE.test(name);
}

export function isPicture({ isEmbedded, target }: Link): boolean {
  return isEmbedded && isPictureName(target);
}

/** A name as links compare it. */
export function linkKey(name: string): string {
  return respelled(name).trim();
}

export interface LinkedPage {
  id: string;
  title: string;
  /** Folders are parted by `/`. */
  folder: string;
  aliases: readonly string[];
}

export function pathOfPage({ folder, title }: Pick<LinkedPage, 'folder' | 'title'>): string {
  return folder === '' ? title : `${folder}/${title}`;
}

/** Finds pages as Obsidian does: by path, by the end of a path, by title or by alias. */
export class PageNames<Page extends LinkedPage> {
  private readonly named = new Map<string, Page[]>();
  private readonly aliased = new Map<string, Page[]>();

  constructor(pages: Iterable<Page>, aliasesOf = (page: Page): readonly string[] => page.aliases) {
    const add = (names: Map<string, Page[]>, name: string, page: Page): void => {
      const known = names.get(name);
      if (known) known.push(page);
      else names.set(name, [page]);
    };
    for (const page of pages) {
      const steps = linkKey(pathOfPage(page)).split('/');
      for (const index of steps.keys()) add(this.named, steps.slice(index).join('/'), page);
      add(this.named, linkKey(page.id), page);
      for (const alias of aliasesOf(page)) add(this.aliased, linkKey(alias), page);
    }
  }

  /** Of several with one name, it is the one in the folder that the link is written in, or else the least deep. */
  find(target: string, fromFolder = ''): Page | undefined {
    const name = linkKey(target)
      .replace(/\.md$/, '')
      .replace(/^(?:\.{0,2}\/)+/, '');
    const found = this.named.get(name) ?? this.aliased.get(name) ?? [];
    const distance = (page: Page): number => (page.folder === fromFolder ? -1 : page.folder.length);
    return found.reduce<Page | undefined>(
      (best, page) => (best && distance(best) <= distance(page) ? best : page),
      undefined,
    );
  }
}
