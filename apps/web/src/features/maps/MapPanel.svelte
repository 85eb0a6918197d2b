<script lang="ts">
  import type { SceneMap } from '@offcuff/table';
  import { onDestroy, tick, untrack } from 'svelte';
  import { useTable } from '../../state/context';
  import { onDemand } from '../../ui/on-demand';
  import Drawer from '../stage/Drawer.svelte';
  import DrawOptions from './controls/DrawOptions.svelte';
  import FogOptions from './controls/FogOptions.svelte';
  import GridOptions from './controls/GridOptions.svelte';
  import PlacingBar from './controls/PlacingBar.svelte';
  import Selection from './controls/Selection.svelte';
  import TokenList from './controls/TokenList.svelte';
  import Toolbar from './controls/Toolbar.svelte';
  import { onMapKey } from './input/keys';
  import { MapState } from './map-state.svelte';
  import { middleOf } from './sight/doors';
  import DoorBar from './sight/DoorBar.svelte';
  import { toolOf } from './tools';
  import Viewport from './Viewport.svelte';
  import SightOffer from './walls/SightOffer.svelte';
  import { whereabouts } from './pieces';

  /** The bars can reach this far down the stage, in screen pixels. */
  const BARS_REACH = 220;

  const WallOptions = onDemand(() => import('./walls/WallOptions.svelte'));
  const WallLayer = onDemand(() => import('./walls/WallLayer.svelte'));

  const { map, title }: { map: SceneMap; title: string } = $props();
  const table = useTable();
  const { ui } = table;
  let last = untrack(() => map);
  // The map's record can be removed a moment before this panel is.
  const mapState = new MapState(table, () => (last = table.find('map', last.id) ?? last));
  const { toolState } = mapState;
  const Options = $derived(
    { draw: DrawOptions, fog: FogOptions, walls: WallOptions, grid: GridOptions }[toolState.tool as string],
  );
  const { hint } = $derived(toolOf(toolState));
  const [moving] = $derived(mapState.movable);
  const door = $derived(mapState.shownDoors.find(({ id }) => id === mapState.chosenDoorId));
  const chosen = $derived(mapState.selection[0]?.token ?? (door && middleOf(door)));
  /** The bar for a chosen token goes to the foot of the stage if it would cover that token. It stays put during a pan. */
  const low = $derived(
    chosen !== undefined && !Options && untrack(() => mapState.camera.toScreen(chosen).y) < BARS_REACH,
  );
  let panel = $state<HTMLElement>();

  // Removing a token removes its focused row or bar, and the map's keyboard shortcuts must go on working.
  $effect.pre(() => {
    if (mapState.selection.length > 0 || !panel?.contains(document.activeElement)) return;
    void tick().then(() => {
      if (document.activeElement === document.body)
        panel?.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
    });
  });
  $effect(() => table.client.on('signal', (signal) => mapState.hear(signal)));
  onDestroy(() => mapState.signaller.stop());
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys work from any control within) -->
<section
  class={['panel', { beside: ui.drawer, listed: ui.drawer === 'tokens', choosing: chosen && !Options }]}
  aria-label="Map"
  bind:this={panel}
  onkeydown={(event: KeyboardEvent) => onMapKey(mapState, event)}
>
  <Viewport {mapState} {title}>
    {#if toolState.tool === 'walls' && table.isGm}<WallLayer {mapState} />{/if}
  </Viewport>
  <Toolbar {mapState} />
  <div class={['bars stack tight', { low, carrying: mapState.carried.size > 0 }]}>
    {#if Options ?? hint}
      <div class="options floating wrap tight">
        {#if Options}<Options {mapState} />{/if}
        {#if hint && !toolState.labelAt}<p class="small muted">{hint}</p>{/if}
      </div>
    {/if}
    {#if table.seated && mapState.selection.length > 0 && !Options}
      <Selection {mapState} />
    {:else if door && !Options}
      <DoorBar {mapState} {door} />
    {:else}
      {#if table.isGm && toolState.tool === 'move'}<SightOffer {mapState} />{/if}
      <PlacingBar {mapState} />
    {/if}
  </div>
  {#if ui.drawer === 'tokens'}<Drawer label="Tokens"><TokenList {mapState} /></Drawer>{/if}
  <p class="unseen" role="status">
    {moving && `${moving.appearance.name} is at ${whereabouts(mapState.map, moving.token)}.`}
  </p>
</section>

<style>
  .panel {
    --drawer: 16rem;
    position: absolute;
    inset: 0;
  }

  /* They lie under the turn strip, and beside the column of tools. */
  .bars {
    position: absolute;
    inset: 4.75rem calc(var(--target) + 1rem) auto;
    align-items: center;
    pointer-events: none;
  }

  .bars > :global(*) {
    max-width: 100%;
    pointer-events: auto;
  }

  .low {
    top: auto;
    bottom: calc(var(--dock) + var(--covered) + var(--space-2));
  }

  /* A form would push the bar up under the turn strip, so the bar waits for it to close. */
  :global(main:has([data-form]:not([hidden]))) .low,
  .carrying {
    visibility: hidden;
  }

  @container stage (width >= 44rem) {
    .listed .bars {
      right: 17rem;
    }
  }

  /* The scene's drawer and the fight's are wider. */
  @container stage (width >= 52rem) {
    .beside:not(.listed) .bars {
      right: 29rem;
    }
  }

  /* There is no room beside the list of tokens, so the chosen token's bar goes under it. */
  @container stage (width < 44rem) {
    .listed.choosing .bars {
      top: auto;
      bottom: calc(var(--dock) + var(--space-2));
      z-index: 3;
    }

    .listed.choosing {
      --covered: 7rem;
    }
  }

  .options {
    justify-content: center;
    padding: var(--space-1) var(--space-2);
  }

  @container stage (width < 30rem) or (height < 34rem) {
    .bars {
      inset-inline: var(--space-2);
    }

    .panel:has(:global(.palette.open)) .bars {
      visibility: hidden;
    }
  }
</style>
