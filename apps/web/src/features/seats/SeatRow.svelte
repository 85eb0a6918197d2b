<script lang="ts">
  import type { Seat } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';
  import SavingField from '../../ui/SavingField.svelte';
  import Avatar from './Avatar.svelte';
  import OpenLinkList from './OpenLinkList.svelte';
  import { seatColor } from './appearance';
  import SeatLink from './SeatLink.svelte';

  const { seat }: { seat: Seat } = $props();
  const table = useTable();
  const { id: seatId, name, role } = $derived(seat);
  const here = $derived(table.presence.seats.includes(seatId));
  const mine = $derived(seatId === table.you.seatId);
  const founder = $derived(seatId === table.record.founderId);
  const managed = $derived(table.isGm && !founder);
  let doing = $state<'renaming' | 'linking' | 'removing'>();
</script>

<li class="stack">
  <div class="row">
    <Avatar {name} color={seatColor(seat)} hollow={!here} />
    <p class="grow">
      <strong>{name}</strong>
      <span class="small muted">{mine ? 'you' : here ? 'here' : 'not connected'}</span>
    </p>
    {#if role === 'gm'}<span class="tag">{founder ? 'GM' : 'Co-GM'}</span>{/if}
    <Menu
      label="Options for {name}"
      items={[
        (mine || managed) && { label: 'Rename', run: () => (doing = 'renaming') },
        (mine || managed) && {
          label: mine ? 'Move to another device' : 'Make a link back to this seat',
          run: () => (doing = 'linking'),
        },
        managed && {
          label: role === 'gm' ? 'Make a player' : 'Make a co-GM',
          run: () => table.act({ type: 'seat.role', seatId, role: role === 'gm' ? 'player' : 'gm' }),
        },
        managed && { label: 'Remove from the table', danger: true, run: () => (doing = 'removing') },
      ]}
    />
  </div>
  {#if doing === 'renaming'}
    <div class="row" {@attach (row: HTMLElement) => row.querySelector('input')?.select()}>
      <SavingField
        label="New name"
        titled={false}
        value={name}
        save={(text: string) => table.send({ type: 'seat.rename', seatId, name: text })}
      />
      <button onclick={() => (doing = undefined)}>Done</button>
    </div>
  {:else if doing === 'linking'}
    <SeatLink {seatId} />
  {:else if doing === 'removing'}
    <div class="card wrap">
      <p class="small">
        {name} is cut off at once and their characters pass to the GM. This cannot be undone. To keep them out,
        also replace the player link.
      </p>
      <button class="danger" onclick={() => table.act({ type: 'seat.remove', seatId })}>Remove {name}</button>
      <button class="quiet" onclick={() => (doing = undefined)}>Keep them</button>
    </div>
  {/if}
  <OpenLinkList {seat} cancellable={mine || managed} />
</li>
