<script lang="ts">
  import Cast from '@lucide/svelte/icons/screen-share';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minimize from '@lucide/svelte/icons/minimize-2';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { ZOOM_STEP } from '../input/keys';
  import type { MapState } from '../map-state.svelte';
  import IconButton from './IconButton.svelte';

  const { mapState }: { mapState: MapState } = $props();
  const { camera, table } = $derived(mapState);
  const { ui } = $derived(table);
</script>

<div role="group" aria-label="View">
  <IconButton
    label={ui.enlarged ? 'Shrink the map' : 'Enlarge the map'}
    Icon={ui.enlarged ? Minimize : Maximize}
    onclick={() => (ui.enlarged = !ui.enlarged)}
  />
  <IconButton label="Zoom in" Icon={ZoomIn} onclick={() => camera.zoom(ZOOM_STEP)} />
  <IconButton label="Zoom out" Icon={ZoomOut} onclick={() => camera.zoom(1 / ZOOM_STEP)} />
  <IconButton label="Show the whole map" Icon={Scan} onclick={() => camera.show()} />
  {#if table.isGm}
    <IconButton label="Bring everyone to my view" Icon={Cast} onclick={() => mapState.pullView()} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    display: grid;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  /* A phone's map has room to spare above it, and none beside it. */
  @media (width < 700px) {
    div {
      top: var(--space-1);
      right: var(--space-1);
      grid-auto-flow: column;
    }
  }
</style>
