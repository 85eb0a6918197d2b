<script lang="ts">
  import type { Snippet } from 'svelte';
  import Wordmark from './Wordmark.svelte';

  interface Props {
    title: string;
    above?: string;
    accent?: string | undefined;
    children: Snippet;
  }

  const { title, above, accent, children }: Props = $props();
</script>

<svelte:head><title>{title} · Offcuff</title></svelte:head>

<main style:--accent={accent}>
  <Wordmark />
  <div class="card stack">
    <header class="stack tight">
      {#if above}<p class="eyebrow">{above}</p>{/if}
      <h1>{title}</h1>
    </header>
    {@render children()}
  </div>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    grid-template-columns: min(29rem, 100%);
    gap: var(--space-5);
    min-height: 100dvh;
    padding: var(--space-4);
  }

  .card {
    gap: var(--space-4);
    width: 100%;
    padding: var(--space-5);
    box-shadow: var(--shadow);
  }
</style>
