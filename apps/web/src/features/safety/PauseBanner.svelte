<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { chime } from '../../browser/sound';
  import { useTable } from '../../state/context';

  const table = useTable();
  const paused = $derived(table.find('safety', 'safety')?.paused);

  /** The banner normally sits under the header, but is raised above any open dialog. */
  const raised = $derived(table.ui.dialog !== undefined);
  function raise(banner: HTMLElement): void {
    banner.showPopover();
  }

  $effect(() => {
    if (paused && table.you.seatId !== null) chime();
  });
</script>

{#if paused}
  <section
    class="card wrap"
    popover={raised ? 'manual' : undefined}
    aria-label="The game is paused"
    {@attach raised && raise}
  >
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
    inset: 0 0 auto;
    gap: var(--space-3);
    width: 100%;
    border-radius: 0;
    border: 3px solid var(--mixed);
    color: var(--ink);
  }

  div {
    min-width: 9rem;
  }
</style>
