<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import type { TableEntry } from '@offcuff/table';
  import Verdict from '../dice/Verdict.svelte';
  import Working from '../dice/Working.svelte';
  import { useTable } from '../../state/context';

  const { entry: header }: { entry: EntryHeader } = $props();
  const table = useTable();
  const entry = $derived(header as Extract<TableEntry, { kind: 'roll' | 'dice' }>);
</script>

<!-- The dice as they lie on the table. The log has the same roll in words. -->
{#key entry.id}
  <div class={['stack', { fresh: table.fresh.has(entry.id) }]} aria-hidden="true">
    {#if entry.kind === 'roll'}
      <p class="eyebrow">
        {entry.roll.own.who.name}{entry.intent && `, trying to ${entry.intent}`}{entry.privacy &&
          ' · in secret'}
      </p>
      <table.game.Roll roll={entry.roll} />
    {:else}
      <p class="eyebrow">
        {entry.as?.name ?? entry.roller} · {entry.formula}{entry.privacy && ' · in secret'}
      </p>
      <Working working={entry.working} />
      <p class="serif total">{entry.total}</p>
      <Verdict result={entry} />
    {/if}
  </div>
{/key}

<style>
  div {
    align-items: center;
    font-size: 1.35rem;
    text-align: center;
    --die: clamp(2.6rem, 4vw, 3.6rem);
  }

  div :global(:is(.wrap, ul, .row)) {
    justify-content: center;
  }

  .total {
    font-size: 3rem;
  }
</style>
