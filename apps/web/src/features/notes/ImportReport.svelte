<script lang="ts">
  import { counted, figure, groupBy } from '@offcuff/rules';
  import type { ImportedNotes } from '@offcuff/table';

  /** A list that is no longer than this starts open. */
  const FEW = 5;

  const { report }: { report: ImportedNotes } = $props();
  const { pages, pictures, added, updated, skipped } = $derived(report);
  const shares = $derived(
    Object.entries({ new: added, updated: updated.length, unchanged: pages - added - updated.length })
      .filter(([, count]) => count > 0)
      .map(([what, count]) => `${figure(count)} ${what}`),
  );
</script>

{#snippet names(heading: string, all: string[])}
  <details open={all.length <= FEW}>
    <summary>{heading} <span class="muted">({figure(all.length)})</span></summary>
    <ul class="small muted">
      {#each all as name, index (index)}<li>{name}</li>{/each}
    </ul>
  </details>
{/snippet}

<div>
  <p class="serif total">
    {counted(pages, 'page')}{pictures > 0 ? ` and ${counted(pictures, 'picture')}` : ''}
  </p>
  {#if pages > 0}
    <p class="muted">
      {shares.join(', ')}. {added > 0 ? 'Only GMs can read a new page until you share it.' : ''}
    </p>
  {/if}
</div>
{#if updated.length > 0}{@render names('Updated, with the earlier text kept as a version', updated)}{/if}
{#if skipped.length > 0}
  <section>
    <h3>Skipped</h3>
    {#each groupBy(skipped, ({ reason }) => reason) as [reason, files] (reason)}
      {@render names(
        reason,
        files.map(({ file }) => file),
      )}
    {/each}
  </section>
{/if}

<style>
  .total {
    font-size: var(--text-l);
  }

  ul {
    margin: 0 0 var(--space-2);
    padding-left: var(--space-5);
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
