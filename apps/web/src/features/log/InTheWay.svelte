<script lang="ts">
  import { counted, type Obstacle } from '@offcuff/rules';

  const MOST_SHOWN = 30;

  const { inTheWay }: { inTheWay: Obstacle[] } = $props();
  const unshown = $derived(inTheWay.length - MOST_SHOWN);
</script>

<div class="stack" role="alert">
  <p><strong>Later play rests on it,</strong> and would be taken back too:</p>
  <ul>
    {#each inTheWay.slice(0, MOST_SHOWN) as { seq, text } (seq)}<li>{text}</li>{/each}
    {#if unshown > 0}<li>{counted(unshown, 'more action')}.</li>{/if}
  </ul>
</div>

<style>
  div {
    gap: var(--space-2);
    padding-left: var(--space-3);
    border-left: 3px solid var(--bad);
  }

  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
