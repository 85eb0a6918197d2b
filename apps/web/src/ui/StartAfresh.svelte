<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft } from './draft.svelte';

  const { draft }: { draft: Draft<unknown> } = $props();
  // The button appears only if the form opened with a draft in it, so that the layout does not shift during typing.
  let resumed = $state(untrack(() => draft.changed));

  function discard(event: MouseEvent & { currentTarget: HTMLElement }): void {
    event.currentTarget.closest('dialog')?.focus();
    draft.discard();
    resumed = false;
  }
</script>

{#if resumed}
  <div class="row small">
    <p class="muted grow">This is as you left it.</p>
    <button type="button" onclick={discard}>Start afresh</button>
  </div>
{/if}
