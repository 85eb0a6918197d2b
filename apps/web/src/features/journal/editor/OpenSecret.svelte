<script lang="ts">
  import type { PageCopy } from '../page-copy.svelte';

  const { copy }: { copy: PageCopy } = $props();
</script>

<div class="row small">
  <p class="grow mixed" role="status">
    A secret passage is still open. The page saves once you close it with %%.
  </p>
  <button onclick={() => copy.saveAnyway()}>Save anyway</button>
</div>
