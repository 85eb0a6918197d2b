<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import type { SceneMap } from '@offcuff/table';
  import { onDestroy, tick, untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import DrawOptions from './controls/DrawOptions.svelte';
  import FogOptions from './controls/FogOptions.svelte';
  import GridOptions from './controls/GridOptions.svelte';
  import Selection from './controls/Selection.svelte';
  import TokenList from './controls/TokenList.svelte';
  import Toolbar from './controls/Toolbar.svelte';
  import ViewControls from './controls/ViewControls.svelte';
  import { onMapKey } from './input/keys';
  import { MapState } from './map-state.svelte';
  import { place } from './token-edits';
  import { toolOf } from './tools';
  import Viewport from './Viewport.svelte';
  import { whereabouts } from './pieces';

  const { map, title }: { map: SceneMap; title: string } = $props();
  const table = useTable();
  const { ui } = table;
  let last = untrack(() => map);
  // The map's record can be removed a moment before this panel is.
  const mapState = new MapState(table, () => (last = table.find('map', last.id) ?? last));
  const { toolState } = mapState;
  const Options = $derived(
    { draw: DrawOptions, fog: FogOptions, grid: GridOptions }[toolState.tool as string],
  );
  const { hint } = $derived(toolOf(toolState));
  const [moving] = $derived(mapState.movable);
  let listed = $state(false);

  let panel = $state<HTMLElement>();
  const composing = $derived(ui.composing !== undefined);

  // Removing a token removes its focused row or bar, and the map's keyboard shortcuts must go on working.
  $effect.pre(() => {
    if (mapState.selection.length > 0 || !panel?.contains(document.activeElement)) return;
    void tick().then(() => {
      if (document.activeElement === document.body)
        panel?.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
    });
  });
  // The composer takes room from the stage, and targets are picked on the map.
  $effect(() => {
    if (composing && untrack(() => mapState.selection.length > 0))
      panel?.scrollIntoView({ block: 'nearest' });
  });
  $effect(() => table.client.on('signal', (signal) => mapState.hear(signal)));
  onDestroy(() => {
    mapState.signaller.stop();
    ui.enlarged = false;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys work from any control within) -->
<section
  class={['panel', { enlarged: ui.enlarged, listed }]}
  aria-label="Map"
  bind:this={panel}
  onkeydown={(event: KeyboardEvent) => onMapKey(mapState, event)}
>
  <div class="tools wrap" role="group" aria-label="Map tools">
    {#if table.seated}<Toolbar {mapState} />{/if}
    <button class="quiet" aria-label="Tokens" aria-expanded={listed} onclick={() => (listed = !listed)}>
      <List size={19} /><span>Tokens</span>
    </button>
  </div>
  <div class="window">
    <Viewport {mapState} {title} />
    <ViewControls {mapState} />
  </div>
  <div class="foot stack tight">
    {#if Options ?? hint}
      <div class="options card wrap tight">
        {#if Options}<Options {mapState} />{/if}
        {#if hint && !toolState.labelAt}<p class="small muted">{hint}</p>{/if}
      </div>
    {/if}
    {#if table.seated && mapState.selection.length > 0 && !Options}
      <Selection {mapState} />
    {:else if table.seated && !table.isGm && mapState.unplaced[0] && toolState.tool === 'move'}
      {const { id, name } = $derived(mapState.unplaced[0])}
      <button class="primary" onclick={() => place(mapState, id)}>Put {name} on the map</button>
    {/if}
  </div>
  {#if listed}<TokenList {mapState} />{/if}
  <p class="unseen" role="status">
    {moving && `${moving.appearance.name} is at ${whereabouts(mapState.map, moving.token)}.`}
  </p>
</section>

<style>
  .panel {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--map-height, clamp(14rem, 100cqh - 1rem, max(22rem, 62dvh)));
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--panel);
  }

  .enlarged {
    position: absolute;
    z-index: 1;
    inset: 0;
    height: auto;
    border: 0;
    border-radius: 0;
  }

  .tools {
    grid-column: 1 / -1;
    gap: 0;
    padding: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  :global([data-tv]) .tools,
  :global([data-tv]) .window > :global([role='group']) {
    display: none;
  }

  .tools > button {
    margin-left: auto;
  }

  .tools :global([aria-disabled='true']) {
    opacity: 0.45;
  }

  .window {
    position: relative;
    grid-area: 2 / 1;
  }

  .foot {
    z-index: 1;
    grid-area: 2 / 1;
    align-self: end;
    padding: var(--space-2);
    align-items: center;
    pointer-events: none;
  }

  .foot > :global(*) {
    max-width: 100%;
    pointer-events: auto;
  }

  .options {
    justify-content: center;
    padding: var(--space-1) var(--space-2);
    box-shadow: var(--shadow);
  }

  @media (width >= 700px) {
    .listed {
      grid-template-columns: minmax(0, 1fr) 14rem;
    }
  }

  @media (width < 700px) {
    .tools span {
      display: none;
    }
    /* There is no room over the map, so its options and its list go under it. */
    .panel:not(.enlarged) {
      grid-template-rows: auto clamp(13rem, 100cqh - 16rem, 30rem);
      height: auto;
    }

    .foot {
      grid-row: 3;
      padding: 0;
    }

    .foot > :global(*) {
      width: 100%;
      border: 0;
      border-radius: 0;
    }

    .panel > :global(section) {
      grid-row: 4;
      max-height: 35dvh;
    }
  }
</style>
