<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import FileText from '@lucide/svelte/icons/file-text';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { Virtualizer } from 'virtua/svelte';
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/menu-item';
  import { openNotesImport } from '../dialogs';
  import type { Handout } from '../scenes/handouts/handouts';
  import FolderDialog from './FolderDialog.svelte';
  import { openPage } from './open';
  import {
    asWhom,
    isWithin,
    mayManage,
    rowsOf,
    titled,
    treeOf,
    type Folder,
    type SeenPage,
    type TreeRow,
  } from './pages';
  import ReadersIcon from './ReadersIcon.svelte';
  import SharingDialog from './SharingDialog.svelte';
  import { HANDOUTS, type Trail } from './trail.svelte';

  interface Props {
    trail: Trail;
    handouts: Handout[];
    onnew: (folder?: string) => void;
    ondelete: (name: string, pages: SeenPage[]) => unknown;
  }

  type Row = TreeRow | { depth: number; handout: Handout };

  const DEEPEST = 6;
  const { trail, handouts, onnew, ondelete }: Props = $props();
  const table = useTable();
  const all = $derived(table.all('page'));
  const pages = $derived(all.filter(({ deleted }) => !deleted));
  const tree = $derived(treeOf(pages));
  const isBlank = $derived(pages.length === 0);
  let filter = $state('');
  const filtering = $derived(filter.trim() !== '');
  /** No records may only mean that they are still on their way. */
  let isEmpty = $state(false);

  const rows = $derived.by((): Row[] => {
    if (filtering)
      return titled([...handouts, ...pages], filter).map((one) =>
        one.type === 'page' ? { depth: 0, page: one } : { depth: 0, handout: one },
      );
    const folder = { ...treeOf([]), path: HANDOUTS, name: 'Handouts', count: handouts.length };
    return [
      ...(handouts.length > 0 ? [{ depth: 0, folder }] : []),
      ...(trail.unfolded.includes(HANDOUTS) ? handouts.map((handout) => ({ depth: 1, handout })) : []),
      ...rowsOf(tree, trail.unfolded),
    ];
  });

  $effect(() => {
    if (isBlank && table.status === 'live')
      void api
        .pages(table.credentials, '', asWhom(table))
        .then(({ value }) => (isEmpty = !value?.pages.length));
  });

  function keyOf(row: Row): string {
    return 'folder' in row ? `/${row.folder.path}` : 'page' in row ? row.page.id : row.handout.id;
  }

  function menuOf({ path, name }: Folder): (MenuItem | false)[] {
    if (path === HANDOUTS || !table.seated) return [];
    const own = pages.filter((page) => isWithin(path, page) && mayManage(table, page));
    const pageIds = own.map(({ id }) => id);
    const onmoved = (to: string): void => trail.unfold([to], trail.unfolded.includes(path));
    return [
      { label: 'New page here', run: () => onnew(path) },
      ...(own.length > 0
        ? [
            { label: 'Rename or move', run: () => table.ui.open(FolderDialog, { path, pageIds, onmoved }) },
            { label: 'Who can read it', run: () => table.ui.open(SharingDialog, { name, pages: own }) },
            { label: 'Put in the bin', danger: true, run: () => ondelete(name, own) },
          ]
        : []),
    ];
  }
</script>

{#if pages.length + handouts.length > 0}
  <div class="filter">
    <input type="search" aria-label="Filter by title" placeholder="Filter by title" bind:value={filter} />
  </div>
{/if}
<div class="list">
  <Virtualizer data={rows} getKey={keyOf} bufferSize={400}>
    {#snippet children(row)}
      <div class="row tight" style:padding-left="{Math.min(row.depth, DEEPEST)}rem">
        {#if 'folder' in row}
          {const { path, name, count } = $derived(row.folder)}
          {const isOpen = $derived(trail.unfolded.includes(path))}
          <button class="item folder" aria-expanded={isOpen} onclick={() => trail.unfold([path], !isOpen)}>
            {#if isOpen}<ChevronDown size={17} />{:else}<ChevronRight size={17} />{/if}
            <span class="clip">{name}</span>
            <span class="count small muted">{count}</span>
          </button>
          <Menu label="More for {name}" items={menuOf(row.folder)} />
        {:else if 'page' in row}
          <button class="item" onclick={() => openPage(table, row.page.id)}>
            <FileText size={17} />
            <span class="clip">{row.page.title}</span>
            {#if filtering}<span class="clip grow small muted">{row.page.folder}</span>{/if}
          </button>
          <span class="readers muted"><ReadersIcon page={row.page} labelled /></span>
        {:else}
          <button class="item" onclick={() => openPage(table, row.handout.id)}>
            <ScrollText size={17} /><span class="clip">{row.handout.title}</span>
          </button>
        {/if}
      </div>
    {/snippet}
  </Virtualizer>
  {#if filtering}
    {#if rows.length === 0}<p class="empty muted" role="status">No title has those words.</p>{/if}
  {:else if isBlank && isEmpty}
    <div class="empty stack">
      <h3>No pages yet</h3>
      <p class="muted">
        {#if table.isGm}
          Pages last from scene to scene: your prep, the places that the party has been, its loot. Each is
          yours alone until you share it.
        {:else if table.seated}
          Keep your own notes here, or start a page for the whole party, such as its loot. Handouts and pages
          that you are given arrive here too.
        {:else}
          Pages that are shared will be here.
        {/if}
      </p>
      <div class="wrap">
        {#if table.seated}<button class="primary" onclick={() => onnew()}>Write the first page</button>{/if}
        {#if table.isGm}<button onclick={() => openNotesImport(table)}>Import notes</button>{/if}
      </div>
    </div>
  {:else if isBlank}
    <p class="empty muted" role="status">Loading…</p>
  {/if}
</div>

<style>
  .filter {
    padding: var(--space-2) var(--space-3) var(--space-1);
  }

  .list {
    flex: 1 1 0;
    padding-inline: var(--space-2);
    overflow-y: auto;
  }

  .item {
    flex: 1;
    justify-content: start;
    padding-inline: var(--space-2);
    border: 0;
    font-size: 1rem;
    font-weight: 400;
    text-align: left;
    outline-offset: -2px;
  }

  .item :global(svg) {
    color: var(--muted);
  }

  .folder {
    font-weight: 600;
  }

  .count {
    flex: none;
    font-weight: 400;
  }

  .readers {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--target);
  }

  .empty {
    padding: var(--space-5) var(--space-3);
  }

  h3 {
    font-size: var(--text-l);
  }
</style>
