<script lang="ts">
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Swords from '@lucide/svelte/icons/swords';
  import Tent from '@lucide/svelte/icons/tent';
  import { refilledAt } from '@offcuff/rules/custom/commands';
  import Dock from '../../../features/stage/Dock.svelte';
  import { useCustom } from '../table';

  const table = useCustom();
  const { ui } = table;
  const { turns } = $derived(table.board);
</script>

<Dock
  calls={table.options.rolls.length > 0}
  tools={[
    !turns && {
      label: 'Start a fight',
      short: 'Fight',
      Icon: Swords,
      run: () => ui.open(import('../fight/FightDialog.svelte'), {}),
    },
    !turns &&
      refilledAt(table.options, 'rest').length > 0 && {
        label: 'Let the party rest',
        short: 'Rest',
        Icon: Tent,
        run: () => table.act({ type: 'custom.rest' }),
      },
    {
      label: 'Change the game',
      short: 'Game',
      Icon: PencilRuler,
      run: () => ui.open(import('../editor/EditorDialog.svelte'), {}),
    },
  ]}
/>
