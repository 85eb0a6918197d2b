<script lang="ts">
  import { onMount } from 'svelte';
  import { recall, remember } from '../../browser/storage';
  import ChatBox from '../../features/chat/ChatBox.svelte';
  import Log from '../../features/log/Log.svelte';
  import NewestRoll from '../../features/log/NewestRoll.svelte';
  import Unsent from '../../features/log/Unsent.svelte';
  import Party from '../../features/characters/Party.svelte';
  import Prompts from '../../features/prompts/Prompts.svelte';
  import Composer from '../../features/rolls/Composer.svelte';
  import { saveSeat } from '../../features/seats/saved-seats';
  import PictureDrop from '../../features/pictures/PictureDrop.svelte';
  import MapProgress from '../../features/maps/upload/MapProgress.svelte';
  import Previewing from '../../features/scenes/Previewing.svelte';
  import SessionOffer from '../../features/sessions/SessionOffer.svelte';
  import { takeArrival } from '../../browser/routes';
  import { useTable } from '../../state/context';
  import Controls from '../../ui/Controls.svelte';
  import { openInvites } from '../../features/dialogs';
  import Header from './Header.svelte';
  import { onShortcut } from './shortcuts';
  import Screen from './Screen.svelte';
  import { onDemand } from '../../ui/on-demand';

  const PassphraseOffer = onDemand(() => import('../../features/seats/PassphraseOffer.svelte'));

  const table = useTable();
  const { ui, credentials } = table;
  const mayBeShared = $derived(!table.isViewAs && (table.isGm || location.protocol === 'https:'));

  // The saved seat is kept up to date, so that the home page lists it under its current names.
  $effect(() => {
    const seat = table.find('seat', table.you.seatId);
    const { name: tableName, system } = table.record;
    const gameName = table.find('definition', 'definition')?.game.name;
    if (seat && !table.isViewAs)
      saveSeat({
        ...credentials,
        seatId: seat.id,
        name: seat.name,
        gm: table.isGm,
        tableName,
        system,
        gameName,
      });
  });

  const tabKey = `tab:${table.you.seatId ?? ''}`;
  ui.tab = recall(tabKey, ui.tab);
  $effect(() => remember(tabKey, ui.tab));

  const wasLetBack = !table.isViewAs && takeArrival('just-let-back', credentials.tableId);

  onMount(() => {
    if (table.isViewAs) return;
    if (takeArrival('just-opened', credentials.tableId)) openInvites(table);
    if (takeArrival('just-imported', credentials.tableId))
      void ui.open(import('../../features/archives/ReclaimDialog.svelte'), {});
  });
</script>

<svelte:window
  onkeydown={(event: KeyboardEvent) => {
    if (!table.isViewAs) onShortcut(table, event);
  }}
/>

<Screen>
  {#snippet header()}<Header />{/snippet}
  {#snippet party()}<Controls><Party /></Controls>{/snippet}
  {#snippet log()}<Log /><Unsent /><Controls><ChatBox /></Controls>{/snippet}
  {#snippet newest()}<NewestRoll />{/snippet}
  {#snippet forms()}
    {#if wasLetBack}<PassphraseOffer />{/if}
    {#if mayBeShared}
      {#await import('../../features/sharing/AddressNotice.svelte') then { default: AddressNotice }}
        <AddressNotice />
      {:catch}
        <!-- The table works without it. -->
      {/await}
    {/if}
    {#if table.isGm}<MapProgress /><Previewing />{/if}
    <Controls><SessionOffer /><Prompts /></Controls>
    <Composer />
  {/snippet}
</Screen>
<PictureDrop />
{#if !table.isViewAs}
  {#await import('../../features/attention/Attention.svelte') then { default: Attention }}
    <Attention />
  {:catch}
    <!-- Play goes on without it. -->
  {/await}
{/if}
