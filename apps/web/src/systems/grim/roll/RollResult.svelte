<script lang="ts">
  import { captionOf, outcomeOf, type GrimRoll } from '@offcuff/rules/grim/outcome';
  import { isOnParty } from '../../../features/rolls/describe-roll';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';
  import Sum from '../../../features/rolls/Sum.svelte';
  import { useTable } from '../../../state/context';

  const { roll }: { roll: GrimRoll } = $props();
  const table = useTable();
</script>

<p class="small muted">{captionOf(roll)}</p>
<Sum side={roll.own} />
{#if roll.kind === 'save' && roll.opposing}<Sum side={roll.opposing} against />{/if}
<OutcomeLine {...outcomeOf(roll, isOnParty(table, roll))} />
