<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import AddByName from '../../ui/AddByName.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const LISTS = [
    { kind: 'line', title: 'Lines', help: 'These do not come into the game at all.' },
    { kind: 'veil', title: 'Veils', help: 'These may happen, but off screen.' },
  ] as const;

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const safety = $derived(table.find('safety', 'safety'));

  function pause(): void {
    void table.act({ type: 'safety.pause' });
    onclose();
  }
</script>

<Dialog title="Safety" {onclose}>
  <p class="muted">
    Nobody is told who paused or who added something, not even the GM, and it is not stored.
  </p>
  <button class="primary large" disabled={safety?.paused} onclick={pause}>
    <Pause size={19} />{safety?.paused ? 'The game is paused' : 'Pause the game'}
  </button>
  {#each LISTS as { kind, title, help } (kind)}
    <section class="stack tight" aria-label={title}>
      <h3>{title}</h3>
      <p class="small muted">{help}</p>
      <ul class="plain">
        {#each safety?.topics.filter((topic) => topic.kind === kind) ?? [] as { id: topicId, text } (topicId)}
          <li class="row">
            <span class="grow">{text}</span>
            {#if table.isGm}
              <button
                class="quiet"
                aria-label="Remove {text}"
                onclick={() => table.act({ type: 'safety.remove', topicId })}
              >
                <X size={17} />
              </button>
            {/if}
          </li>
        {/each}
      </ul>
      <AddByName
        label="A new {kind}"
        add={(text: string) => table.send({ type: 'safety.add', kind, text })}
      />
    </section>
  {/each}
</Dialog>

<style>
  li {
    min-height: 2rem;
    border-top: 1px solid var(--line);
  }
</style>
