<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Door } from '@offcuff/table';
  import IconButton from '../controls/IconButton.svelte';
  import type { MapState } from '../map-state.svelte';
  import { nameOf, openOrClose, setDoor } from './doors';

  const { mapState, door }: { mapState: MapState; door: Door } = $props();
  const locked = $derived(door.state === 'locked');

  function chooseNone(): void {
    mapState.select([]);
    mapState.focus();
  }
</script>

<div class="floating row tight" role="group" aria-label="Chosen door">
  <p>
    <strong class="serif" role="status">{nameOf(door)}</strong>
    <span class="small muted">Hold a door to choose it unopened.</span>
  </p>
  <button onclick={() => openOrClose(mapState, door)}>{door.state === 'open' ? 'Close' : 'Open'}</button>
  <button onclick={() => setDoor(mapState, door, locked ? 'closed' : 'locked')}>
    {locked ? 'Unlock' : 'Lock'}
  </button>
  <IconButton label="Choose no door" Icon={X} onclick={chooseNone} />
</div>

<style>
  div {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }

  p {
    display: grid;
    margin-right: var(--space-2);
    line-height: 1.2;
  }
</style>
