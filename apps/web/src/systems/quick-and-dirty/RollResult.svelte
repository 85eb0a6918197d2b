<script lang="ts">
  import { outcomeOf, tendingText, type QuickRoll } from '@offcuff/rules/quick-and-dirty/outcome';
  import Outcome from '../../rolls/Outcome.svelte';
  import Sum from '../../rolls/Sum.svelte';
  import { useQuick } from './table';

  const { roll }: { roll: QuickRoll } = $props();
  const table = useQuick();
  const inParty = (id: string | null = null): boolean => table.castMember(id)?.side === 'party';
  const onParty = $derived(inParty(roll.opposing?.who.characterId) && !inParty(roll.own.who.characterId));
</script>

{#if roll.patient}<p class="small muted">{tendingText(roll.patient)}</p>{/if}
<Sum side={roll.own} />
{#if roll.opposing}<Sum side={roll.opposing} against />{/if}
<Outcome {...outcomeOf(roll, onParty)} />
