<script lang="ts">
  import type { Seat } from '@offcuff/table';
  import { linkTo } from '../browser/routes';
  import { api } from '../browser/server';
  import { useTable } from '../table/context';
  import Problem from '../ui/Problem.svelte';
  import LinkCard from './LinkCard.svelte';
  import { reaches } from './reach';

  const { seatId }: { seatId: Seat['id'] } = $props();
  const table = useTable();
  const name = $derived(table.find('seat', seatId)?.name);
</script>

{#await Promise.all( [api.seatLink(table.credentials, seatId), reaches(table.credentials)] ) then [{ value, refusal }, [{ base }]]}
  {#if refusal}
    <Problem text={refusal.message} />
  {:else if seatId === table.you.seatId}
    <LinkCard
      title="Your private link"
      help="It opens your seat on any device. Keep it somewhere safe, and send it to nobody."
      link={linkTo(base, 'seat', value.code)}
    />
  {:else}
    <LinkCard
      title="Link back to {name}’s seat"
      help="Send it to {name} alone. It works once, and signs out their other devices."
      link={linkTo(base, 'seat', value.code)}
    />
  {/if}
{/await}
