<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import X from '@lucide/svelte/icons/x';
  import type { MapState } from '../map-state.svelte';
  import { partyToJoin, placingNow, startPlacing, stopPlacing } from '../placing';
  import { withoutLinks } from '../../links/plain-text';
  import IconButton from './IconButton.svelte';

  const { mapState }: { mapState: MapState } = $props();
  const placing = $derived(placingNow(mapState));
</script>

{#if placing}
  <div class="floating row tight" role="group" aria-label="Placing">
    <!-- A pointer needs only the map, but a keyboard needs a way to get its crosshair. -->
    <button class="quiet" onclick={() => startPlacing(mapState, placing)}>
      <MapPin size={18} /><span class="clip">
        Tap {partyToJoin(mapState) ? 'by the party' : 'the map'} to place
        <strong>{withoutLinks(placing.name)}</strong>
      </span>
    </button>
    <IconButton
      label="Do not place {withoutLinks(placing.name)}"
      Icon={X}
      onclick={() => stopPlacing(mapState)}
    />
  </div>
{/if}

<style>
  div {
    border-color: var(--accent);
  }

  button {
    flex: 0 1 auto;
    padding-left: var(--space-3);
    color: var(--ink);
    font-weight: 400;
  }
</style>
