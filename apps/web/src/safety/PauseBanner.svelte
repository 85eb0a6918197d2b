<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { chime } from '../browser/sound';
  import { useTable } from '../table/context';

  const table = useTable();
  const paused = $derived(table.find('safety', 'safety')?.paused);

  /** In the top layer, so that it shows over an open dialog too. */
  function raise(banner: HTMLElement): void {
    banner.showPopover();
  }

  $effect(() => {
    if (paused && table.you.seatId !== null) chime();
  });
</script>

{#if paused}
  <section class="card wrap" popover="manual" aria-label="The game is paused" {@attach raise}>
    <Pause size={30} />
    <div class="grow" role="alert">
      <h2>The game is paused</h2>
      <p class="small">Take a breath and check in with each other. Nobody has to say why.</p>
    </div>
    {#if table.seated}
      <button onclick={() => table.act({ type: 'safety.pause', paused: false })}>Carry on</button>
    {/if}
  </section>
{/if}

<style>
  section {
    inset: 4.25rem var(--space-3) auto;
    gap: var(--space-3);
    width: min(38rem, 94vw);
    margin-inline: auto;
    padding: var(--space-4);
    border: 3px solid var(--mixed);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  div {
    min-width: 12rem;
  }
</style>
