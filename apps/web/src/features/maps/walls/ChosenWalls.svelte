<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { LIMITS, counted } from '@offcuff/rules';
  import { pointAlong, shareAlong, type Light, type TableIntent, type WallKind } from '@offcuff/table';
  import Menu from '../../../ui/Menu.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { KIND_NAMES, kindOf, type WallOrDoor, type WallEditor } from './editor.svelte';

  const KINDS = Object.keys(KIND_NAMES) as WallKind[];

  const { editor }: { editor: WallEditor } = $props();
  const { mapState, chosen, chosenLight } = $derived(editor);
  const { sceneId, map } = $derived(mapState);
  const only = $derived(chosen.length === 1 ? chosen[0] : undefined);
  const wallIds = $derived(chosen.map(({ id }) => id));

  /** The edit replaces what is chosen, and so takes away the button that had the focus. */
  function rebuild(intent: TableIntent): void {
    mapState.focus();
    void editor.edit(intent);
  }

  function split(wall: WallOrDoor): void {
    const share = editor.chosenAt ? shareAlong(wall, editor.chosenAt) : 0;
    const at = pointAlong(wall, share > 0.1 && share < 0.9 ? share : 0.5);
    rebuild({ type: 'wall.split', sceneId, wallId: wall.id, at });
  }

  function setRange({ id }: Light, cells: number): Promise<void> {
    editor.range = cells;
    return editor.edit({ type: 'light.set', sceneId, lightId: id, range: cells * map.grid.size });
  }
</script>

{#if chosenLight}
  <span class="small">Range in cells</span>
  <Stepper
    label="Range in cells"
    min={1}
    max={LIMITS.stage.tokenLight}
    value={Math.round(chosenLight.range / map.grid.size)}
    onchange={(cells) => setRange(chosenLight, cells)}
  />
{:else}
  <strong class="small" role="status">
    {only ? KIND_NAMES[kindOf(only)] : counted(chosen.length, 'piece')}
  </strong>
  <Menu
    label="Change to"
    items={KINDS.map(
      (kind) =>
        chosen.some((line) => kindOf(line) !== kind) && {
          label: KIND_NAMES[kind],
          run: () => rebuild({ type: 'wall.setKind', sceneId, wallIds, kind }),
        },
    )}
  >
    Change to…
  </Menu>
  {#if only && 'state' in only}
    {const locked = $derived(only.state === 'locked')}
    <button
      class="quiet"
      onclick={() => editor.edit({ type: 'door.set', doorId: only.id, state: locked ? 'closed' : 'locked' })}
    >
      {locked ? 'Unlock' : 'Lock'}
    </button>
  {:else if only}
    <button class="quiet" onclick={() => split(only)}>Split</button>
  {/if}
{/if}
<IconButton label="Delete" Icon={Trash} onclick={() => editor.removeChosen()} />
