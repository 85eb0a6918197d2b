<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import { followPage } from './page-copy.svelte';
  import type { SeenPage } from './pages';
  import PageText from './reading/PageText.svelte';

  const { page }: { page: SeenPage } = $props();
  const copy = followPage(
    useTable(),
    untrack(() => page.id),
  );
</script>

{#if copy.loaded}
  <PageText {page} text={copy.text} {copy} />
{:else}
  <p class="muted" role="status">{copy.missing || 'Loading…'}</p>
{/if}
