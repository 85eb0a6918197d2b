<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import IconButton from '../controls/IconButton.svelte';
  import type { MapState } from '../map-state.svelte';
  import { placingNow, placingOf, startPlacing, waitingGroups } from '../placing';
  import { hasWalls } from './has-walls';

  const { mapState }: { mapState: MapState } = $props();
  const { sceneId, map, pieces } = $derived(mapState);
  const partyIsHere = $derived(pieces.some(({ member }) => member?.side === 'party'));
  let accepted = $state(false);

  function accept(): void {
    void mapState.history.edit({ type: 'map.setSight', sceneId, mode: 'party' });
    accepted = true;
    const party = waitingGroups(mapState).find(([first]) => first?.side === 'party');
    if (party && !partyIsHere) startPlacing(mapState, placingOf(party));
    mapState.focus();
  }

  function dismiss(): void {
    mapState.stopOffering('sight');
    accepted = false;
    mapState.focus();
  }
</script>

{#if map.sight.mode === 'off'}
  {#if mapState.offers('sight') && hasWalls(mapState)}
    <div class="floating row" role="group" aria-label="Sight" data-sight-offer>
      <p class="small">Let players see only what their tokens see.</p>
      <button class="primary" onclick={accept}>Turn on sight</button>
      <IconButton label="Leave sight off" Icon={X} onclick={dismiss} />
    </div>
  {/if}
{:else if accepted && !partyIsHere && !placingNow(mapState)}
  <div class="floating row">
    <p class="small" role="status">Sight is on. Players see nothing until one of the party is on the map.</p>
    <IconButton label="Close this note" Icon={X} onclick={dismiss} />
  </div>
{/if}

<style>
  div {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
</style>
