<script lang="ts">
  import { preferences } from '../../browser/preferences.svelte';
  import { isOnTv, shrinkToFit, stayAwake } from '../../browser/tv';
  import Party from '../../features/characters/Party.svelte';
  import Log from '../../features/log/Log.svelte';
  import Waits from '../../features/prompts/Waits.svelte';
  import { useTable } from '../../state/context';
  import Screen from '../table/Screen.svelte';
  import SpectatorBar from './SpectatorBar.svelte';

  const table = useTable();
  const tv = isOnTv();
  table.ui.tab = 'log';

  $effect(() => (tv ? stayAwake() : undefined));
</script>

<svelte:head><title>Watching {table.record.name} · Offcuff</title></svelte:head>

<Screen alone={tv && table.map !== undefined && !preferences.tvPanels}>
  {#snippet header()}<SpectatorBar />{/snippet}
  {#snippet party()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <div class="party" tabindex="0"><div {@attach tv && shrinkToFit}><Party /></div></div>
  {/snippet}
  {#snippet log()}
    <div class={['log', { roomy: !table.map }]}>
      <Log />
      <div class="waits stack tight"><Waits /></div>
    </div>
  {/snippet}
  {#snippet forms()}
    {#if location.protocol === 'https:'}
      {#await import('../../features/sharing/AddressNotice.svelte') then { default: AddressNotice }}
        <AddressNotice />
      {:catch}
        <!-- Watching works without it. -->
      {/await}
    {/if}
  {/snippet}
</Screen>

<style>
  .party,
  .log {
    flex: 1 1 0;
  }

  .party {
    overflow-y: auto;
    outline-offset: -2px;
  }

  .log {
    display: flex;
    flex-direction: column;
  }

  .roomy {
    --text-s: 0.95rem;
    --die: 2.4rem;
    font-size: 1.15rem;
  }

  .waits {
    padding: var(--space-2) var(--space-4);
  }
</style>
