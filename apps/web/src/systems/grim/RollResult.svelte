<script lang="ts">
  import { captionOf, outcomeOf, type GrimRoll } from '@offcuff/rules/grim/outcome';
  import { useTable } from '../../table/context';
  import { isOnParty } from '../../rolls/on-party';
  import Outcome from '../../rolls/Outcome.svelte';
  import Sum from '../../rolls/Sum.svelte';

  const { roll }: { roll: GrimRoll } = $props();
  const table = useTable();
</script>

<p class="small muted">{captionOf(roll)}</p>
<Sum side={roll.own} />
{#if roll.kind === 'save' && roll.opposing}<Sum side={roll.opposing} against />{/if}
<Outcome {...outcomeOf(roll, isOnParty(table, roll))} />
