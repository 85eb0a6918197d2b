<script lang="ts">
  import type { RandomTableRecord } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { randomTableDraft } from './draft';

  const { old, onresume }: { old?: RandomTableRecord; onresume: () => void } = $props();
  const draft = untrack(() => randomTableDraft(old));
</script>

{#if draft.changed}
  <div class="row small">
    <p class="muted grow">{old ? 'Your changes are not saved yet.' : 'You have a half-made table.'}</p>
    <button onclick={onresume}>Carry on</button>
  </div>
{/if}
