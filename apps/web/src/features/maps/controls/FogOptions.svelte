<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Pentagon from '@lucide/svelte/icons/pentagon';
  import Square from '@lucide/svelte/icons/square';
  import Choices from '../../../ui/Choices.svelte';
  import type { Mat } from '../map-state.svelte';
  import { closePolygon } from '../tools/fog';
  import IconButton from './IconButton.svelte';

  const SHAPES = [
    ['rectangle', 'Rectangle', Square],
    ['polygon', 'Polygon', Pentagon],
    ['brush', 'Brush', Brush],
  ] as const;

  const { mat }: { mat: Mat } = $props();
  const { kit, sceneId } = $derived(mat);

  /** What comes next is usually the opposite. */
  function fill(covers: boolean): Promise<void> {
    kit.covers = !covers;
    return mat.history.edit({ type: 'fog.fill', sceneId, covers });
  }
</script>

<Choices
  label="What it does"
  choices={[
    [true, 'Cover'],
    [false, 'Reveal'],
  ]}
  bind:value={kit.covers}
/>
{#each SHAPES as [shape, label, Icon] (shape)}
  <IconButton
    {label}
    {Icon}
    aria-pressed={kit.fogShape === shape}
    onclick={() => {
      kit.fogShape = shape;
      kit.dropUnfinished();
    }}
  />
{/each}
{#if kit.corners.length > 0}
  <button class="primary" disabled={kit.corners.length < 3} onclick={() => closePolygon(mat)}>Finish</button>
  <button class="quiet" onclick={() => kit.dropUnfinished()}>Cancel</button>
{:else}
  <button onclick={() => fill(true)}>Cover all</button>
  <button onclick={() => fill(false)}>Clear all</button>
{/if}
