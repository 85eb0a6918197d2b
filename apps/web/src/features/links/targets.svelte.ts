import { LINKED_TYPES, PageNames, linkTargetOf, type LinkTarget, type SeenOf } from '@offcuff/table';
import { untrack } from 'svelte';
import type { Table } from '../../state/table.svelte';

/** All that one person's links can lead to. Every link on their screen shares it. */
class Targets {
  private lastPages: SeenOf<'page'>[] = [];
  private users = 0;
  private closers: (() => void)[] = [];
  /** It stays the same list until a page changes, so that a token's move does not sort a thousand names again. */
  private readonly pageRecords = $derived.by(() => {
    const now = this.table.all('page');
    if (now.length !== this.lastPages.length || now.some((page, index) => page !== this.lastPages[index]))
      this.lastPages = now;
    return this.lastPages;
  });
  private readonly pages = $derived(
    this.pageRecords.flatMap(({ id, title, folder, aliases, deleted }): LinkTarget | [] =>
      deleted ? [] : { id, kind: 'page', title, folder, aliases },
    ),
  );
  private readonly others = $derived.by(() =>
    LINKED_TYPES.flatMap((type) => this.table.all(type).flatMap(linkTargetOf)),
  );
  /** For a GM, no player's page takes a name from anything else. */
  private readonly playersIds = $derived.by(
    () =>
      new Set(this.pageRecords.flatMap(({ id, ownerId }) => (ownerId !== null && this.table.isGm ? id : []))),
  );
  private readonly pageNames = $derived(
    new PageNames(this.pages.filter(({ id }) => !this.playersIds.has(id))),
  );
  private readonly playersNames = $derived(
    new PageNames(this.pages.filter(({ id }) => this.playersIds.has(id))),
  );
  private readonly otherNames = $derived(new PageNames(this.others));
  readonly all = $derived([...this.pages, ...this.others]);
  /** One text, which changes only when something comes, goes or is renamed. */
  readonly titles = $derived(this.all.map(({ title }) => title).join('\n'));

  constructor(private readonly table: Table) {}

  find(target: string, fromFolder = ''): LinkTarget | undefined {
    return (
      this.pageNames.find(target, fromFolder) ??
      this.otherNames.find(target) ??
      this.playersNames.find(target, fromFolder)
    );
  }

  /** Has the server send the list of pages, and a GM's other scenes' handouts, until the returned function is called. */
  open(): () => void {
    const { table } = this;
    if (this.users++ === 0)
      this.closers = untrack(() =>
        (table.isGm ? ['page', 'card'] : ['page']).map((type) => table.open(type)),
      );
    return () => {
      if (--this.users === 0) for (const close of this.closers) close();
    };
  }
}

const known = new WeakMap<Table, Targets>();

/** For a component. The list of pages is kept open for as long as it is on screen. */
export function useTargets(table: Table): Targets {
  // They have a root of their own, as they outlast the component that first asks for them.
  if (!known.has(table)) $effect.root(() => void known.set(table, new Targets(table)));
  const targets = known.get(table) as Targets;
  $effect(() => targets.open());
  return targets;
}

export const KIND_NAMES: Record<LinkTarget['kind'], string> = {
  page: 'Page',
  handout: 'Handout',
  character: 'Character',
  scene: 'Scene',
  'random-table': 'Random table',
};
