<script lang="ts">
  import type { PageListing } from '@offcuff/table';
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import { openPage } from './open';
  import { asWhom, compare } from './pages';

  const AT_FIRST = 30;
  const { pageId }: { pageId: string } = $props();
  const table = useTable();
  let pages = $state.raw<PageListing[]>([]);
  let most = $state(AT_FIRST);

  $effect(() => {
    if (table.status === 'live')
      void api
        .backlinks(table.credentials, pageId, asWhom(table))
        .then(
          ({ value }) =>
            (pages = value?.pages.sort((one, other) => compare(one.title, other.title)) ?? pages),
        );
  });
</script>

{#if pages.length > 0}
  <div class="backlinks" role="group" aria-label="Linked from">
    <h3 class="eyebrow">Linked from</h3>
    <div class="wrap tight">
      {#each pages.slice(0, most) as { id, title, folder } (id)}
        <button class="chip" title={folder} onclick={() => openPage(table, id)}>
          <span class="clip">{title}</span>
        </button>
      {/each}
      {#if pages.length > most}
        <button class="quiet" onclick={() => (most *= 5)}>{pages.length - most} more</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .backlinks {
    margin-top: var(--space-5);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  h3 {
    margin-bottom: var(--space-2);
  }
</style>
