<script lang="ts" module>
  // Making a format takes far longer than using one, so all lines share these.
  const formats: { time?: Intl.DateTimeFormat; day?: Intl.DateTimeFormat } = {};
</script>

<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../state/context';

  const { entry, name, children }: { entry: EntryHeader; name: string; children?: Snippet } = $props();
  const table = useTable();
  const when = $derived(new Date(entry.at));
  const today = $derived(when.toDateString() === new Date().toDateString());
  const format = $derived(
    today
      ? (formats.time ??= new Intl.DateTimeFormat(undefined, { timeStyle: 'short' }))
      : (formats.day ??= new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric' })),
  );
  const shown = $derived(format.format(when));
</script>

<header class="row">
  <span class="who wrap grow">
    <strong class="serif">{name}</strong>
    {#if entry.author && entry.author.name !== name}<span class="small muted">{entry.author.name}</span>{/if}
    {#if entry.kind === 'chat' && table.find('seat', entry.author?.seatId)?.role === 'gm'}<span class="tag">
        GM
      </span>{/if}
    {@render children?.()}
  </span>
  <time class="muted" datetime={when.toISOString()}>{shown}</time>
</header>

<style>
  header,
  .who {
    align-items: baseline;
    row-gap: 0;
  }

  strong {
    color: var(--seat);
  }

  time {
    flex: none;
    font-size: 0.75rem;
  }
</style>
