<script lang="ts">
  import { outcomeOf, type QuickRoll } from '@offcuff/rules/quick-and-dirty/outcome';
  import Outcome from '../../rolls/Outcome.svelte';
  import Sum from '../../rolls/Sum.svelte';

  const { roll }: { roll: QuickRoll } = $props();
</script>

{#if roll.patient}<p class="small muted">Tending to {roll.patient.who.name}</p>{/if}
<Sum side={roll.own} />
{#if roll.opposing}<Sum side={roll.opposing} against />{/if}
<Outcome {...outcomeOf(roll)} />
