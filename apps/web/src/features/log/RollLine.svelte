<script lang="ts">
  import type { EntryHeader } from '@offcuff/rules';
  import type { Snippet } from 'svelte';

  const { entry, children }: { entry: EntryHeader; children: Snippet } = $props();
</script>

<!-- For a roll that matters too little to have a card. -->
<div class="row tight small">
  <p class="unseen">{entry.text}</p>
  {@render children()}
</div>

<style>
  div {
    position: relative;
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    --die: 1.25rem;
  }
</style>
