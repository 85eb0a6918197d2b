import { linkKey, type SeenOf } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';

export type SeenPage = SeenOf<'page'>;

/** What the journal's routes take as `as`. */
export function asWhom({ isViewAs, you }: Table): string | null | undefined {
  return isViewAs ? you.seatId : undefined;
}

export function mayManage({ seated, isGm, you }: Table, { ownerId }: SeenPage): boolean {
  return seated && (isGm || ownerId === you.seatId);
}

export function mayWrite(table: Table, page: SeenPage): boolean {
  return table.seated && !page.deleted && (!page.locked || mayManage(table, page));
}

/** The players who can read a page that is not the whole table's. */
function playersOf({ seats }: Table, { readers, ownerId }: SeenPage): Table['seats'] {
  return seats.filter(
    ({ id, role }) =>
      role === 'player' && (id === ownerId || (Array.isArray(readers) && readers.includes(id))),
  );
}

export function isGmsAlone(table: Table, page: SeenPage): boolean {
  return page.readers !== 'table' && playersOf(table, page).length === 0;
}

/** Who can read a page, as a sentence's subject. */
export function readersOf(table: Table, page: SeenPage): string {
  if (page.readers === 'table')
    return table.settings.galleryJournal ? 'The table and spectators' : 'The whole table';
  const players = playersOf(table, page);
  const others = players.filter(({ id }) => id !== table.you.seatId).map(({ name }) => name);
  const names = [...(others.length < players.length ? ['you'] : []), ...others, 'the GM'];
  return `Only ${new Intl.ListFormat('en-GB').format(names)}`;
}

export function isWithin(folder: string, page: Pick<SeenPage, 'folder'>): boolean {
  return `${page.folder}/`.startsWith(`${folder}/`);
}

/** A folder and each that it is in, outermost first. */
export function foldersTo(folder: string): string[] {
  const steps = folder === '' ? [] : folder.split('/');
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}

export interface Folder {
  path: string;
  name: string;
  folders: Map<string, Folder>;
  pages: SeenPage[];
  /** How many pages it holds, however deep. */
  count: number;
}

export type TreeRow = { depth: number } & ({ folder: Folder } | { page: SeenPage });

export const { compare } = new Intl.Collator(undefined, { numeric: true });

export function treeOf(pages: readonly SeenPage[]): Folder {
  const empty = (path: string, name: string): Folder => ({
    path,
    name,
    folders: new Map(),
    pages: [],
    count: 0,
  });
  const root = empty('', '');
  for (const page of pages) {
    let folder = root;
    for (const name of page.folder === '' ? [] : page.folder.split('/')) {
      const inner =
        folder.folders.get(name) ?? empty(folder === root ? name : `${folder.path}/${name}`, name);
      folder.folders.set(name, inner);
      inner.count++;
      folder = inner;
    }
    folder.pages.push(page);
  }
  return root;
}

/** Only what is unfolded is sorted and listed. */
export function rowsOf({ folders, pages }: Folder, unfolded: readonly string[], depth = 0): TreeRow[] {
  return [
    ...[...folders.values()]
      .sort((one, other) => compare(one.name, other.name))
      .flatMap((folder) => [
        { depth, folder },
        ...(unfolded.includes(folder.path) ? rowsOf(folder, unfolded, depth + 1) : []),
      ]),
    ...pages.toSorted((one, other) => compare(one.title, other.title)).map((page) => ({ depth, page })),
  ];
}

export function titled<Item extends { title: string }>(items: readonly Item[], filter: string): Item[] {
  const words = linkKey(filter).split(/\s+/);
  return items
    .filter(({ title }) => {
      const key = linkKey(title);
      return words.every((word) => key.includes(word));
    })
    .sort((one, other) => compare(one.title, other.title));
}
