<script lang="ts">
  import { counted, coverageFaults, rangeLabel } from '@offcuff/rules';
  import type { Reading } from '@offcuff/rules/read-table';

  const MOST_SHOWN = 20;
  const { reading, links }: { reading: Reading; links: string[] } = $props();
  const faults = $derived([...coverageFaults(reading), ...reading.notes, ...links]);
</script>

{#snippet some(sentences: string[], tone: string)}
  {#each sentences.slice(0, MOST_SHOWN) as sentence, index (index)}<p class={tone}>{sentence}</p>{/each}
  {#if sentences.length > MOST_SHOWN}<p class={tone}>And {sentences.length - MOST_SHOWN} more.</p>{/if}
{/snippet}

<div class="stack tight small" role="status">
  <strong>{counted(reading.rows.length, 'row')}, rolled with {reading.dice}</strong>
  {@render some(faults, 'mixed')}
  {@render some(reading.remarks, 'muted')}
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class="rows" tabindex="0">
  <table class="small">
    {#if reading.columns}
      <thead>
        <tr>
          <td></td>{#each reading.columns as { name }, at (at)}<th scope="col">{name}</th>{/each}
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each reading.rows as row, index (index)}
        <tr>
          <th scope="row" class="muted">
            {rangeLabel(row)}
          </th>{#each reading.columns?.map(({ results }) => results[index]) ?? [row.text] as text, at (at)}<td>
              {text}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .rows {
    max-height: 17rem;
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    vertical-align: top;
  }

  thead th {
    text-align: left;
  }

  tbody th {
    width: 0;
    text-align: right;
    white-space: nowrap;
  }

  td {
    overflow-wrap: anywhere;
  }

  tbody td {
    min-width: 5rem;
  }
</style>
