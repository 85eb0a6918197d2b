<script lang="ts">
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Flame from '@lucide/svelte/icons/flame';
  import { LIMITS, counted } from '@offcuff/rules';
  import Menu from '../../../ui/Menu.svelte';
  import type { MapState } from '../map-state.svelte';
  import { bearingOf, isWithinReach, openOrClose } from './doors';

  /** In cells. */
  const RANGES = [2, 4, LIMITS.stage.torch, 12, 24];

  const { mapState }: { mapState: MapState } = $props();
  const { table, movable, map } = $derived(mapState);
  const tokenIds = $derived(movable.map(({ token }) => token.id));
  const lights = $derived(map.sight.dark && movable.length > 0);
  const burning = $derived(movable.every(({ token }) => token.light > 0));
  const ranges = $derived(new Set(movable.map(({ token }) => token.light)));
  const [range] = $derived(ranges.size === 1 ? [...ranges] : []);
  const walker = $derived(movable.length === 1 && movable[0]?.member ? movable[0].token : undefined);
  const doors = $derived(
    walker ? mapState.shownDoors.filter((door) => isWithinReach(mapState, walker, door)) : [],
  );
  const unseenIds = $derived(
    movable.flatMap(({ token, appearance }) => (appearance.unseen && !appearance.hidden ? token.id : [])),
  );

  function setLight(light: number): Promise<void> {
    return mapState.history.edit({ type: 'token.setLight', tokenIds, light });
  }

  // These buttons come and go as a token walks, and the arrow keys must go on working.
  function keepKeys(button: HTMLElement): () => void {
    return () => {
      if ([button, document.body].includes(document.activeElement as HTMLElement)) mapState.focus();
    };
  }
</script>

<!-- What the chosen tokens can do only on a map whose sight is on. -->
{#if lights || doors.length + unseenIds.length > 0}
  <div class="wrap tight">
    {#if lights}
      <button class="quiet" aria-pressed={burning} onclick={() => setLight(burning ? 0 : LIMITS.stage.torch)}>
        <Flame size={17} />Torch
      </button>
      {#if table.isGm}
        <Menu
          label="Range of the light{range ? `: ${counted(range, 'cell')}` : ''}"
          items={RANGES.map((cells) => ({
            label: `Light ${cells} cells around`,
            run: () => setLight(cells),
          }))}
        >
          {range ? `${counted(range, 'cell')}…` : 'Range…'}
        </Menu>
      {/if}
    {/if}
    {#each doors as door (door.id)}
      <button class="quiet" onclick={() => openOrClose(mapState, door)} {@attach keepKeys}>
        <DoorOpen size={17} />{door.state === 'open' ? 'Close' : 'Open'} the {bearingOf(
          door,
          walker ?? door.from,
        )}
        {door.secret ? 'secret door' : 'door'}{door.state === 'locked' ? ' (locked)' : ''}
      </button>
    {/each}
    {#if unseenIds.length > 0}
      <button class="quiet" onclick={() => table.act({ type: 'token.announce', tokenIds: unseenIds })}>
        Announce to the table
      </button>
    {/if}
  </div>
{/if}
