<script lang="ts">
  import { captionOf, outcomeOf, type GrimRoll } from '@offcuff/rules/grim/outcome';
  import { isOnParty } from '../../../rolls/opposition';
  import Outcome from '../../../rolls/Outcome.svelte';
  import Sum from '../../../rolls/Sum.svelte';
  import { useTable } from '../../../table/context';

  const { roll }: { roll: GrimRoll } = $props();
  const table = useTable();
</script>

<p class="small muted">{captionOf(roll)}</p>
<Sum side={roll.own} />
{#if roll.kind === 'save' && roll.opposing}<Sum side={roll.opposing} against />{/if}
<Outcome {...outcomeOf(roll, isOnParty(table, roll))} />
