<script lang="ts">
  import BrickWall from '@lucide/svelte/icons/brick-wall';
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import Grid from '@lucide/svelte/icons/grid-3x3';
  import Hand from '@lucide/svelte/icons/hand';
  import List from '@lucide/svelte/icons/list';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Radar from '@lucide/svelte/icons/locate-fixed';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Lasso from '@lucide/svelte/icons/square-dashed';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { MapState } from '../map-state.svelte';
  import IconButton from './IconButton.svelte';
  import ViewControls from './ViewControls.svelte';

  const TOOLS = [
    { tool: 'move', label: 'Move', Icon: Hand, forGm: false },
    { tool: 'select', label: 'Select several', Icon: Lasso, forGm: true },
    { tool: 'draw', label: 'Draw', Icon: Pencil, forGm: false },
    { tool: 'ruler', label: 'Ruler', Icon: Ruler, forGm: false },
    { tool: 'ping', label: 'Ping', Icon: Radar, forGm: false },
    { tool: 'fog', label: 'Fog', Icon: CloudFog, forGm: true },
    { tool: 'walls', label: 'Walls and sight', Icon: BrickWall, forGm: true },
    { tool: 'grid', label: 'Grid', Icon: Grid, forGm: true },
  ] as const;

  const { mapState }: { mapState: MapState } = $props();
  const { toolState, history, table } = $derived(mapState);
  const tools = $derived(
    TOOLS.filter(
      ({ tool, forGm }) => table.isGm || !forGm || (tool === 'select' && table.playable.length > 1),
    ),
  );
  const { Icon: Current } = $derived(TOOLS.find(({ tool }) => tool === toolState.tool) ?? TOOLS[0]);
  /** A small stage has no room for columns of tools, and keeps them behind one button. */
  let open = $state(false);
  let opener = $state<HTMLElement>();

  function choose(action: () => void): void {
    if (open) opener?.focus();
    open = false;
    action();
  }
</script>

<button
  class="opener floating"
  aria-label="Map tools"
  aria-expanded={open}
  bind:this={opener}
  onclick={() => (open = !open)}
>
  <Current size={19} />
</button>
<div class={['palette', { open }]}>
  {#if table.seated}
    <div class="floating" role="group" aria-label="Map tools">
      {#each tools as { tool, label, Icon } (tool)}
        <IconButton
          {label}
          {Icon}
          aria-pressed={toolState.tool === tool}
          onclick={() => choose(() => toolState.pick(tool))}
        />
      {/each}
      <IconButton
        label="Undo my map edit"
        Icon={Undo}
        data-repeats
        aria-disabled={!history.canUndo}
        onclick={() => history.undo()}
      />
      <IconButton
        label="Redo my map edit"
        Icon={Redo}
        data-repeats
        aria-disabled={!history.canRedo}
        onclick={() => history.redo()}
      />
    </div>
  {/if}
  <div class="floating" role="group" aria-label="View">
    <IconButton
      label="Tokens"
      Icon={List}
      aria-expanded={table.ui.drawer === 'tokens'}
      onclick={() => choose(() => table.ui.toggle('tokens'))}
    />
    <ViewControls {mapState} />
  </div>
</div>

<style>
  .opener,
  .palette {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
  }

  .floating {
    display: grid;
    border-radius: var(--radius);
  }

  .opener {
    display: none;
    width: calc(var(--target) + 2px);
    height: calc(var(--target) + 2px);
    padding: 0;
  }

  .palette {
    display: flex;
    flex-flow: column wrap;
    gap: var(--space-2);
    max-height: calc(100% - var(--dock) - var(--space-3));
  }

  .palette :global([aria-disabled='true']) {
    opacity: 0.45;
  }

  :global([data-tv]) :is(.opener, .palette) {
    display: none;
  }

  @container stage (width < 30rem) or (height < 34rem) {
    .opener {
      display: flex;
    }

    .palette {
      z-index: 3;
      top: 4.75rem;
      align-items: start;
      gap: var(--space-1);
    }

    .palette:not(.open) {
      display: none;
    }

    .palette > div {
      display: flex;
      flex-wrap: wrap;
      max-width: calc(5 * var(--target) + 2px);
    }
  }
</style>
