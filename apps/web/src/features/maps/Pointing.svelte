<script lang="ts">
  import type { Point } from '@offcuff/table';
  import Layers from '../images/Layers.svelte';
  import Portrait from '../images/Portrait.svelte';
  import { seatColor } from '../seats/appearance';
  import { crosshairHint } from './input/crosshair';
  import type { MapState } from './map-state.svelte';
  import { markerLayers } from './marker';
  import { lengthOf, whereabouts } from './pieces';
  import { cellsFor, placingAt, placingProblem } from './placing';

  const MOST_PREVIEWED = 24;

  const { mapState }: { mapState: MapState } = $props();
  const { table, toolState, camera, map } = $derived(mapState);
  const { crosshair } = $derived(toolState);
  const at = $derived(crosshair ?? toolState.hover);
  const placing = $derived(at && placingAt(mapState, at));
  const cells = $derived(
    at && placing && !placingProblem(mapState, at)
      ? cellsFor(mapState, { ...placing, characterIds: placing.characterIds.slice(0, MOST_PREVIEWED) }, at)
      : [],
  );

  function translation(point: Point): string {
    const { x, y } = camera.toScreen(point);
    return `${x}px ${y}px`;
  }
</script>

<!-- This shows where a tap would put tokens, and where the keyboard is pointing. -->
{#each cells as cell, index (index)}
  {const character = $derived(table.character(placing?.characterIds[index]))}
  <div
    class="preview"
    style:translate={translation(cell)}
    style:--avatar="{0.96 * map.grid.size * camera.framing.scale}px"
  >
    {#if character}
      <Portrait {character} color={seatColor(table.find('seat', character.ownerId))} />
    {:else}
      <Layers layers={markerLayers(placing?.name ?? '')} />
    {/if}
  </div>
{/each}
{#if crosshair}
  <div style:translate={translation(crosshair)} data-crosshair>
    <svg width="44" height="44" viewBox="-22 -22 44 44" aria-hidden="true">
      {#each ['edge', 'line'] as part (part)}<path class={part} d="M-18 0h12M6 0h12M0-18v12M0 6v12" />{/each}
    </svg>
    <small>{crosshairHint(mapState)}</small>
  </div>
{/if}
<p class="unseen" aria-live="polite">
  {crosshair && whereabouts(map, crosshair)}
  {toolState.ruler && lengthOf(map, toolState.ruler)}
</p>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    justify-items: center;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }

  .preview {
    opacity: 0.6;
  }

  path {
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linecap: round;
  }

  .edge {
    stroke: var(--table);
    stroke-width: 6;
  }

  small {
    position: absolute;
    top: 110%;
    padding: 0 var(--space-2);
    border-radius: 1rem;
    background: var(--table);
    color: var(--ink);
    white-space: nowrap;
  }
</style>
