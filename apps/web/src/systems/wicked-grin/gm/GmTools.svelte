<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { liveConflict } from '@offcuff/rules/wicked-grin/board';
  import { isBeaten } from '@offcuff/rules/wicked-grin/sheet';
  import Menu from '../../../ui/Menu.svelte';
  import { useGrin } from '../table';

  const table = useGrin();
  const unlooted = $derived(
    table.playable.filter((one) => one.side === 'foe' && isBeaten(one) && !one.looted),
  );
</script>

{#if !liveConflict(table.board)}
  <button onclick={() => table.ui.open(import('../conflict/StartDialog.svelte'), {})}>
    <Swords size={18} /> Start a conflict
  </button>
{/if}
<Menu
  label="Rest, temperament, rumours"
  items={[
    { label: 'Rest the party', run: () => table.act({ type: 'wicked-grin.rest' }) },
    { label: 'Roll a temperament', run: () => table.ui.open(import('./TemperamentDialog.svelte'), {}) },
    { label: 'Start a rumour', run: () => table.ui.open(import('./RumourDialog.svelte'), {}) },
    ...unlooted.map(({ id, name }) => ({
      label: `Find ${name}’s treasure`,
      run: () => table.act({ type: 'wicked-grin.treasure', characterId: id }),
    })),
  ]}
>
  Rest, temperament, rumours…
</Menu>
