<script lang="ts">
  import type { Snippet } from 'svelte';
  import Connection from './Connection.svelte';
  import { useTable } from '../../state/context';

  const { children }: { children: Snippet } = $props();
  const table = useTable();
  const { name, session } = $derived(table.record);
</script>

<header class="row tight">
  <img src="./icon.svg" alt="" width="30" height="30" />
  <div class="grow">
    <h1 class="clip">{name}</h1>
    <p class="small muted clip">
      {#if table.status === 'live'}<span class="game">{table.listing.info.name} ·</span> Game session {session}{/if}
      <Connection />
    </p>
  </div>
  {@render children()}
</header>

<style>
  header {
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }

  h1 {
    font-size: var(--text-l);
  }

  img {
    margin-right: var(--space-2);
  }

  @media (width < 700px) {
    header {
      padding-block: var(--space-1);
    }

    h1 {
      font-size: 1rem;
    }

    img,
    .game {
      display: none;
    }
  }
</style>
