<script lang="ts">
  import Down from '@lucide/svelte/icons/arrow-down';
  import Left from '@lucide/svelte/icons/arrow-left';
  import Right from '@lucide/svelte/icons/arrow-right';
  import Up from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS, type Character } from '@offcuff/rules';
  import { isInBox } from '@offcuff/table';
  import { recall, remember } from '../../../browser/storage';
  import Portrait from '../../images/Portrait.svelte';
  import { dragToMap } from '../drag-to-map';
  import { seatColor } from '../../seats/appearance';
  import { linkCompletion } from '../../links/completion';
  import Form from '../../../ui/Form.svelte';
  import { ARROWS } from '../input/keys';
  import type { MapState } from '../map-state.svelte';
  import { conditionOf, whereabouts, type MapPiece } from '../pieces';
  import { retarget } from '../targeting';
  import { placingOf, startPlacing, waitingGroups } from '../placing';
  import DoorList from '../sight/DoorList.svelte';
  import { nudge } from '../token-edits';
  import type { Placing } from '../tools/tool-state.svelte';
  import IconButton from './IconButton.svelte';
  import PieceIcon from './PieceIcon.svelte';

  const STEPS = [
    ['left', Left, ARROWS.ArrowLeft],
    ['up', Up, ARROWS.ArrowUp],
    ['down', Down, ARROWS.ArrowDown],
    ['right', Right, ARROWS.ArrowRight],
  ] as const;
  const NARROW = 600;

  const { mapState }: { mapState: MapState } = $props();
  const { table } = $derived(mapState);
  const pieces = $derived(
    mapState.pieces.toSorted(
      (left, right) =>
        left.token.since - right.token.since ||
        left.appearance.name.localeCompare(right.appearance.name, undefined, { numeric: true }),
    ),
  );
  const bestiary = $derived(table.characters.filter(({ status }) => status === 'shelved'));
  let label = $state('');
  const completesLinks = linkCompletion();
  let hidden = $state(recall('marker-hidden', false));
  $effect(() => remember('marker-hidden', hidden));

  function choose(piece: MapPiece, adding: boolean): void {
    if (adding || mapState.toolState.tool === 'select' || mapState.selectedIds.has(piece.token.id))
      mapState.toggle(piece);
    else mapState.select([piece]);
    if (!isInBox(piece.token, mapState.camera.framing)) mapState.camera.lookAt(piece.token);
    retarget(table, piece);
  }

  function addMarker(): void {
    if (label.trim()) put({ name: label.trim(), characterIds: [], marker: { hidden } });
    label = '';
  }

  function put(placing: Placing): void {
    // On a phone this list covers most of the places that one could point at.
    if (mapState.camera.screen.width < NARROW) table.ui.drawer = undefined;
    startPlacing(mapState, placing);
  }
</script>

{#snippet offer(title: string, characters: Character[], groups: Character[][] = [])}
  {#if table.seated && characters.length > 0}
    <h2 class="eyebrow">{title}</h2>
    {#each groups as group (group[0]?.side)}
      {const placing = $derived(placingOf(group))}
      <button class="all" onclick={() => put(placing)}>Put {placing.name} on the map</button>
    {/each}
    {#each characters as character (character.id)}
      <button
        class="quiet"
        aria-label="Put {character.name} on the map"
        onclick={() => put(placingOf([character]))}
        {@attach dragToMap(character.id)}
      >
        <Portrait {character} color={seatColor(table.find('seat', character.ownerId))} />
        <span class="clip grow">{character.name}</span><Plus size={17} />
      </button>
    {/each}
  {/if}
{/snippet}

<section class="stack tight" aria-label="Tokens">
  <h2 class="eyebrow">On the map</h2>
  {#each pieces as piece (piece.token.id)}
    {const { token, appearance } = $derived(piece)}
    <button
      class="quiet"
      aria-pressed={mapState.selectedIds.has(token.id)}
      onclick={({ shiftKey }) => choose(piece, shiftKey)}
    >
      <PieceIcon {...appearance} />
      <span class="grow">
        {appearance.name}
        <small>{conditionOf(table, appearance)}</small>
        <small>{whereabouts(mapState.map, token)}</small>
      </span>
    </button>
    {#if table.seated && piece === mapState.movable[0]}
      <div class="row tight" role="group" aria-label="Move the chosen tokens" data-repeats>
        {#each STEPS as [way, Icon, by] (way)}<IconButton
            label="Move {way}"
            {Icon}
            onclick={() => nudge(mapState, by)}
          />{/each}
      </div>
    {/if}
  {:else}
    <p class="small muted">
      No tokens yet.{table.seated ? ' Drag a character onto the map, or pick one here.' : ''}
    </p>
  {/each}
  {@render offer(
    'Not on the map',
    mapState.unplaced,
    waitingGroups(mapState).filter(({ length }) => length > 1),
  )}
  {@render offer('Bestiary', bestiary)}
  {#if table.isGm}
    <DoorList {mapState} />
    <label class="check"><input type="checkbox" bind:checked={hidden} /> Add markers hidden</label>
    <Form class="row" onsubmit={addMarker}>
      <input
        aria-label="A marker"
        placeholder="A marker"
        autocomplete="off"
        required
        maxlength={LIMITS.name}
        bind:value={label}
        {@attach completesLinks}
      />
      <button aria-label="Add: A marker">Add</button>
    </Form>
  {/if}
</section>

<style>
  h2 {
    padding: var(--space-1);
  }

  button {
    justify-content: start;
    padding-block: var(--space-1);
    color: var(--ink);
    text-align: left;
  }

  .all {
    justify-content: center;
  }

  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
  }

  [role='group'] {
    justify-content: center;
  }
</style>
