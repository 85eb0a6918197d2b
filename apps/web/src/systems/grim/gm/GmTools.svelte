<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { RESOLVE_CHECK } from '@offcuff/rules/grim/terms';
  import Menu from '../../../ui/Menu.svelte';
  import { livingParty, useGrim } from '../table';

  const table = useGrim();
  const { ui } = table;
  const traits = $derived(
    livingParty(table).flatMap((one) => one.traits.filter(({ state }) => state === 'active')),
  );
</script>

<button
  onclick={() => ui.open(import('../../../features/rolls/CallDialog.svelte'), { opening: RESOLVE_CHECK })}
>
  Resolve check
</button>
<button onclick={() => ui.open(import('./HarmDialog.svelte'), {})}>Deal harm</button>
{#if !table.board.turns}
  <button onclick={() => ui.open(import('./FightDialog.svelte'), {})}>
    <Swords size={18} /> Start a fight
  </button>
  <button onclick={() => table.act({ type: 'grim.rest' })}>Rest</button>
{/if}
<Menu
  label="More for the GM"
  items={[
    { label: 'Resupply the party', run: () => table.act({ type: 'grim.resupply' }) },
    { label: 'Months of work', run: () => ui.open(import('./WorkDialog.svelte'), {}) },
    traits.length > 0 && {
      label: 'Call on a trait',
      run: () => ui.open(import('./TraitCallDialog.svelte'), {}),
    },
    traits.some(({ prophet }) => prophet) && {
      label: 'Send a vision',
      run: () => ui.open(import('./VisionDialog.svelte'), {}),
    },
    { label: 'Call a vote', run: () => ui.open(import('../stage/NominateDialog.svelte'), {}) },
    table.board.fate > 0 && {
      label: 'Take a die out of the Fate Pool',
      run: () => table.act({ type: 'grim.fate.set', dice: table.board.fate - 1 }),
    },
    { label: 'Edit skills, stances and items', run: () => ui.open(import('./ListsDialog.svelte'), {}) },
  ]}
>
  More…
</Menu>
