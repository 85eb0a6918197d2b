<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Users from '@lucide/svelte/icons/users';
  import { listed } from '@offcuff/rules';
  import { MediaQuery } from 'svelte/reactivity';
  import { useTable } from '../../state/context';
  import { openPeople } from '../dialogs';
  import Avatar from './Avatar.svelte';
  import { seatColor } from './appearance';

  const MOST_FACES = 6;
  const table = useTable();
  const narrow = new MediaQuery('width < 700px');
  const { seats, spectators } = $derived(table.presence);
  const here = $derived(table.seats.filter(({ id }) => seats.includes(id)));
  const label = $derived(
    `Here: ${listed(here.map(({ name }) => name))}${spectators > 0 ? `. ${spectators} watching` : ''}`,
  );
</script>

<!-- The count is out of date while the connection is lost, and a phone needs its room to say so. -->
<button
  class="quiet"
  hidden={narrow.current && table.status === 'offline'}
  title={label}
  onclick={() => openPeople(table)}
>
  <span class="unseen">{label}</span>
  {#if narrow.current}
    <span class="row tight" aria-hidden="true"><Users size={19} />{here.length + spectators}</span>
  {:else}
    <span class="row" aria-hidden="true">
      <span class="faces">
        {#each here.slice(0, MOST_FACES) as seat (seat.id)}<Avatar
            name={seat.name}
            color={seatColor(seat)}
          />{/each}
      </span>
      {#if here.length > MOST_FACES}+{here.length - MOST_FACES}{/if}
      {#if spectators > 0}<span class="row tight"><Eye size={17} />{spectators}</span>{/if}
    </span>
  {/if}
</button>

<style>
  .faces {
    display: flex;
    padding-left: 0.3rem;
  }

  .faces :global(span) {
    margin-left: -0.3rem;
    box-shadow: 0 0 0 2px var(--panel);
  }
</style>
