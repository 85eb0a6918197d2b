<script lang="ts">
  import { secretsOf } from '@offcuff/table';

  /** Text that is copied from a page or from notes can bring its secret passages along. */
  const { text }: { text: string } = $props();
</script>

{#if secretsOf(text).length > 0}
  <p class="small mixed" role="alert">
    Secret passages do not work here. Everyone who is shown this can read all of it.
  </p>
{/if}
