<script lang="ts">
  import type { GrinRoll } from '@offcuff/rules/wicked-grin/outcome';
  import { isBeaten } from '@offcuff/rules/wicked-grin/sheet';
  import type { RollCard } from '@offcuff/table';
  import { combatantOf, opponentsOf, startRoll, useGrin } from '../table';

  const { entry }: { entry: RollCard<GrinRoll> & { id: string } } = $props();
  const table = useGrin();
  const { kind, own, opposing } = $derived(entry.roll);
  const roller = $derived(table.character(own.who.characterId));
  const foe = $derived(table.character(opposing?.who.characterId));
  const recent = $derived(kind === 'conflict' && table.entries.slice(-6).some(({ id }) => id === entry.id));
</script>

{#if recent && roller && table.owns(roller) && opponentsOf(table, roller.id).length > 0 && !combatantOf(table, roller.id)?.acted}
  <button onclick={() => startRoll(table, roller, own.tally?.traitId ?? null)}> Next round </button>
{/if}
{#if recent && table.isGm && foe?.side === 'foe' && isBeaten(foe) && !foe.looted}
  <button onclick={() => table.act({ type: 'wicked-grin.treasure', characterId: foe.id })}>
    Find its treasure
  </button>
{/if}
