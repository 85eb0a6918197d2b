<script lang="ts">
  const { text }: { text: string } = $props();

  function reveal(problem: HTMLElement): void {
    if (problem.closest('dialog')) problem.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if text}<p class="small bad" role="alert" {@attach reveal}>{text}</p>{/if}

<style>
  p {
    flex-basis: 100%;
    padding-left: var(--space-2);
    border-left: 3px solid currentcolor;
    font-weight: 500;
  }

  :global(.stack) > p {
    flex-basis: auto;
  }
</style>
