<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardPage from './CardPage.svelte';

  const { title, retry = false, children }: { title: string; retry?: boolean; children: Snippet } = $props();
</script>

<CardPage {title}>
  <p class="muted">{@render children()}</p>
  {#if retry}<button class="primary large" onclick={() => location.reload()}> Try again </button>{/if}
  <a class="button" href="#/">Go to the home page</a>
</CardPage>
