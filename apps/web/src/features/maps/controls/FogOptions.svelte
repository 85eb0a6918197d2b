<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Pentagon from '@lucide/svelte/icons/pentagon';
  import Square from '@lucide/svelte/icons/square';
  import Choices from '../../../ui/Choices.svelte';
  import type { MapState } from '../map-state.svelte';
  import { closePolygon } from '../tools/fog';
  import { hasWalls } from '../walls/has-walls';
  import IconButton from './IconButton.svelte';

  const SHAPES = [
    ['rectangle', 'Rectangle', Square],
    ['polygon', 'Polygon', Pentagon],
    ['brush', 'Brush', Brush],
  ] as const;

  const { mapState }: { mapState: MapState } = $props();
  const { toolState, sceneId } = $derived(mapState);

  function pick(shape: typeof toolState.fogShape): void {
    // The keyboard's crosshair goes by corners, except in search of a room.
    if ([shape, toolState.fogShape].includes('room')) toolState.crosshair = undefined;
    toolState.fogShape = shape;
    toolState.dropUnfinished();
  }

  /** Covers or reveals the whole map, and sets the tool to do the opposite, which is usually the next step. */
  function fill(covers: boolean): Promise<void> {
    toolState.covers = !covers;
    return mapState.history.edit({ type: 'fog.fill', sceneId, covers });
  }
</script>

<Choices
  label="What it does"
  choices={[
    [true, 'Cover'],
    [false, 'Reveal'],
  ]}
  bind:value={toolState.covers}
/>
{#each SHAPES as [shape, label, Icon] (shape)}
  <IconButton {label} {Icon} aria-pressed={toolState.fogShape === shape} onclick={() => pick(shape)} />
{/each}
{#if hasWalls(mapState)}
  <button class="quiet" aria-pressed={toolState.fogShape === 'room'} onclick={() => pick('room')}>
    Room
  </button>
{/if}
{#if toolState.corners.length > 0}
  <button class="primary" disabled={toolState.corners.length < 3} onclick={() => closePolygon(mapState)}>
    Finish
  </button>
  <button class="quiet" onclick={() => toolState.dropUnfinished()}>Cancel</button>
{:else}
  <button onclick={() => fill(true)}>Cover all</button>
  <button onclick={() => fill(false)}>Clear all</button>
{/if}
