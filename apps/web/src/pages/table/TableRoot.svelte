<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import Announcer from '../../features/log/Announcer.svelte';

  import SpectatorScreen from '../spectators/SpectatorScreen.svelte';
  import { provideTable } from '../../state/context';
  import type { Table } from '../../state/table.svelte';
  import TableScreen from './TableScreen.svelte';

  const LINGER = 10_000;
  const { table }: { table: Table } = $props();
  const { desk } = $derived(table);
  provideTable(untrack(() => table));

  $effect(() => {
    if (!desk.problem) return;
    const timer = setTimeout(() => (desk.problem = ''), LINGER);
    return () => clearTimeout(timer);
  });

  /** A form closes when it is answered, and on a slow link another dialog may be open by then. */
  function close(dialog: typeof desk.dialog): void {
    if (desk.dialog === dialog) desk.dialog = undefined;
  }

  /** In the top layer, so that it shows over an open dialog too. */
  function raise(notice: HTMLElement): void {
    notice.showPopover();
  }
</script>

<div style:--accent={table.listing.accent}>
  {#if table.you.role === 'spectator'}<SpectatorScreen />{:else}<TableScreen />{/if}
  <Announcer />

  {#if desk.dialog}
    {#key desk.dialog}
      {const opened = untrack(() => desk.dialog)}
      <desk.dialog.View {...desk.dialog.props} onclose={() => close(opened)} />
    {/key}
  {/if}
  {#if desk.problem}
    <div class="problem card row" popover="manual" {@attach raise}>
      <p class="bad grow" role="alert">{desk.problem}</p>
      <button class="quiet" aria-label="Dismiss" onclick={() => (desk.problem = '')}><X size={18} /></button>
    </div>
  {/if}
</div>

<style>
  .problem {
    inset: var(--space-3) var(--space-3) auto;
    max-width: min(32rem, 94vw);
    margin-inline: auto;
    padding-block: var(--space-1);
    border-color: var(--bad);
    box-shadow: var(--shadow);
  }
</style>
