<script lang="ts">
  import { isInBox } from '@offcuff/table';
  import type { MapState } from '../map-state.svelte';
  import { whereabouts } from '../pieces';
  import { chooseDoor, middleOf, nameOf, nearestFirst } from './doors';

  const MOST_LISTED = 20;

  const { mapState }: { mapState: MapState } = $props();
  const { camera, shownDoors } = $derived(mapState);
  let open = $state(false);
</script>

{#if shownDoors.length > 0}
  <details bind:open>
    <summary>Doors in view</summary>
    {#if open}
      {const inView = $derived(shownDoors.filter((door) => isInBox(middleOf(door), camera.framing)))}
      {#each nearestFirst(inView, camera.centre).slice(0, MOST_LISTED) as door (door.id)}
        <button
          class="quiet"
          aria-pressed={mapState.chosenDoorId === door.id}
          onclick={() => chooseDoor(mapState, door)}
        >
          <span>{nameOf(door)} <small>{whereabouts(mapState.map, middleOf(door))}</small></span>
        </button>
      {:else}
        <p class="small muted">Move the map until a door shows.</p>
      {/each}
    {/if}
  </details>
{/if}

<style>
  button {
    justify-content: start;
    width: 100%;
    color: var(--ink);
    text-align: left;
  }

  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }
</style>
