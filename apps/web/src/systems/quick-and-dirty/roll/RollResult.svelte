<script lang="ts">
  import { outcomeOf, tendingText, type QuickRoll } from '@offcuff/rules/quick-and-dirty/outcome';
  import { isOnParty } from '../../../features/rolls/describe-roll';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';
  import Sum from '../../../features/rolls/Sum.svelte';
  import { useQuick } from '../table';

  const { roll }: { roll: QuickRoll } = $props();
  const table = useQuick();
</script>

{#if roll.patient}<p class="small muted">{tendingText(roll.patient)}</p>{/if}
<Sum side={roll.own} />
{#if roll.opposing}<Sum side={roll.opposing} against />{/if}
<OutcomeLine {...outcomeOf(roll, isOnParty(table, roll))} />
