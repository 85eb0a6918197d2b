<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { MenuItem } from '../../ui/menu-item';

  /** A tool with an icon gets a button while there is room. The rest are under More. */
  export interface DockTool extends MenuItem {
    Icon?: Component<{ size: number }>;
    /** A word from the label, to go under the icon. */
    short?: string;
  }
</script>

<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Dices from '@lucide/svelte/icons/dices';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Music from '@lucide/svelte/icons/music';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';
  import { openPictures, openScenes } from '../dialogs';

  /** `calls` is false where the game has no roll to call for. */
  const { tools: ofTheGame, calls = true }: { tools: (DockTool | false)[]; calls?: boolean } = $props();
  const table = useTable();
  const { ui } = table;
  /** A tool stays under More until the table has something for it to work on. */
  const holds = (type: 'random-table' | 'sound' | 'scene'): boolean => table.all(type).length > 0;
  const tools: DockTool[] = $derived(
    [
      calls && {
        label: 'Call for a roll',
        short: 'Call',
        Icon: Dices,
        run: () => ui.open(import('../rolls/CallDialog.svelte'), {}),
      },
      { label: 'Scenes', Icon: Clapperboard, run: () => openScenes(table) },
      ...ofTheGame,
      {
        label: 'Random tables',
        short: 'Tables',
        ...(holds('random-table') && { Icon: ListOrdered }),
        run: () => ui.open(import('../random-tables/RandomTablesDialog.svelte'), {}),
      },
      {
        label: 'Sound',
        ...(holds('sound') && { Icon: Music }),
        run: () => ui.open(import('../sound/SoundDialog.svelte'), {}),
      },
      {
        label: 'Add pictures',
        short: 'Pictures',
        ...(holds('scene') && { Icon: ImagePlus }),
        run: () => openPictures(table),
      },
    ].filter((tool) => tool !== false),
  );
  let room = $state(Infinity);
  let slot = $state(1);
  const fitting = $derived(Math.max(2, Math.floor(room / slot)));
  const pictured = $derived(tools.filter(({ Icon }) => Icon));
  const shown = $derived(
    pictured.length === tools.length && tools.length <= fitting ? tools : pictured.slice(0, fitting - 1),
  );
</script>

<div class="room" bind:clientWidth={room}>
  <span class="slot" bind:clientWidth={slot}></span>
  <div class="floating" role="group" aria-label="The GM’s tools">
    {#each shown as { label, short = label, Icon, run } (label)}
      <button class="quiet" aria-label={label} title={label} onclick={run}><Icon size={20} />{short}</button>
    {/each}
    <Menu label="More for the GM" items={tools.filter((tool) => !shown.includes(tool))}>
      <Ellipsis size={20} />More
    </Menu>
  </div>
</div>

<style>
  .room {
    --slot: 4rem;
    position: absolute;
    inset: auto var(--space-2) var(--space-2);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  .slot {
    position: absolute;
    width: var(--slot);
  }

  .floating {
    display: flex;
    flex: none;
    pointer-events: auto;
  }

  .floating > :global(button) {
    flex-direction: column;
    gap: 0.1rem;
    width: var(--slot);
    height: 3rem;
    padding: 0;
    border-radius: var(--radius-l);
    color: var(--ink);
    font-size: 0.75rem;
  }

  .floating > :global(button > svg) {
    color: var(--accent);
  }
</style>
