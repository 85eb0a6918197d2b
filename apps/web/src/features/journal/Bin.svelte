<script lang="ts">
  import { counted } from '@offcuff/rules';
  import { Virtualizer } from 'virtua/svelte';
  import { useTable } from '../../state/context';
  import { openPage } from './open';
  import { titled, type SeenPage } from './pages';
  import PurgeDialog from './PurgeDialog.svelte';

  const table = useTable();
  const pages = $derived(
    titled(
      table.all('page').filter(({ deleted }) => deleted),
      '',
    ),
  );

  function restore(some: SeenPage[]): Promise<void> {
    return table.act({ type: 'page.setAll', pageIds: some.map(({ id }) => id), deleted: false });
  }
</script>

<div class="heading stack">
  <h2>The bin</h2>
  <p class="muted small">
    {pages.length > 0 ? `It holds ${counted(pages.length, 'page')}.` : 'It is empty.'} Deleted pages wait here until
    it is emptied.
  </p>
  {#if pages.length > 0}
    <div class="wrap">
      <button onclick={() => restore(pages)}>Restore all</button>
      <button class="danger" onclick={() => table.ui.open(PurgeDialog, { pages })}>Empty the bin</button>
    </div>
  {/if}
</div>
<div class="list">
  <Virtualizer data={pages} getKey={({ id }: SeenPage) => id}>
    {#snippet children(page)}
      <div class="line row">
        <button class="title quiet" onclick={() => openPage(table, page.id)}>
          <span class="clip">{page.title}</span><span class="clip grow small">{page.folder}</span>
        </button>
        <button aria-label="Restore {page.title}" onclick={() => restore([page])}>Restore</button>
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .heading {
    padding: var(--space-4);
  }

  .list {
    flex: 1 1 0;
    overflow-y: auto;
  }

  .line {
    padding: var(--space-1) var(--space-4) var(--space-1) var(--space-2);
  }

  .title {
    flex: 1;
    color: var(--ink);
    text-align: left;
  }

  .title .small {
    color: var(--muted);
    font-weight: 400;
  }
</style>
