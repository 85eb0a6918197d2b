<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import type { Snippet } from 'svelte';
  import Badge from '../dice/check/Badge.svelte';
  import { useTable } from '../../state/context';
  import Byline from './Byline.svelte';
  import Privacy from './Privacy.svelte';
  import Undo from './Undo.svelte';

  interface Props {
    entry: EntryHeader & { typed?: true; corrected?: true };
    name: string;
    children: Snippet;
    /** This draws the buttons for what can be done after the roll. */
    actions?: Snippet;
  }

  const { entry, name, children, actions }: Props = $props();
  const table = useTable();
</script>

<div class={['card stack', { secret: entry.privacy, failed: table.check(entry)?.verdict === 'mismatch' }]}>
  <Byline {entry} {name}>
    <Privacy {entry} />
    {#if entry.typed}<span class="tag">Real dice, typed in</span>{/if}
    {#if entry.corrected}<span class="tag">Corrected</span>{/if}
    <Badge {entry} />
  </Byline>
  <p class="unseen">{entry.text}</p>
  <div class="body stack" aria-hidden="true">{@render children()}</div>
  <div class="actions wrap tight" hidden={entry.struck}>
    {#if table.isGm && entry.privacy}
      <button onclick={() => table.act({ type: 'entry.reveal', entryId: entry.id })}>Reveal</button>
    {/if}
    {@render actions?.()}
    <Undo {entry} />
  </div>
</div>

<style>
  .card {
    position: relative;
    gap: var(--space-2);
    border-left: 3px solid var(--seat);
    border-radius: var(--radius);
  }

  .body {
    gap: var(--space-2);
  }

  .secret {
    border-color: var(--edge);
    border-style: dashed;
    border-left: 3px solid var(--seat);
  }

  .failed {
    border: 3px solid var(--bad);
    background: color-mix(in srgb, var(--bad) 12%, var(--card));
  }

  .actions {
    justify-content: end;
    margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) 0;
  }

  .actions:not(:has(:global(button))) {
    display: none;
  }
</style>
