<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { useQuick } from '../table';

  const table = useQuick();
  const hurt = $derived(
    table.playable.some(
      ({ side, traits }) => side === 'party' && traits.some(({ damage, item }) => damage > 0 && !item),
    ),
  );
</script>

{#if !table.board.turns}
  <button onclick={() => table.ui.open(import('./CombatDialog.svelte'), {})}>
    <Swords size={18} /> Start a combat
  </button>
  {#if hurt}<button onclick={() => table.act({ type: 'quick-and-dirty.heal' })}>
      Let time heal the party
    </button>{/if}
{/if}
