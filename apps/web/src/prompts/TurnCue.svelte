<script lang="ts">
  import { useTable } from '../table/context';

  const { name }: { name: string } = $props();
  const { desk } = useTable();
</script>

<section class="card row" aria-label="Your turn">
  <h2 class="grow clip">Your turn: {name}</h2>
  {#if desk.tab !== 'stage'}<button class="primary" onclick={() => (desk.tab = 'stage')}>
      Go to the fight
    </button>{/if}
</section>

<style>
  section {
    margin: var(--space-2) var(--space-3);
    padding-block: var(--space-2);
    border: 2px solid var(--accent);
  }

  h2 {
    font-size: var(--text-l);
  }

  /* A wide screen always has the tracker in view. */
  @media (width >= 900px) {
    section {
      display: none;
    }
  }
</style>
