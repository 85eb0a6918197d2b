<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { cacheScreensSoon } from '../../browser/screen-cache';
  import Announcer from '../../features/log/Announcer.svelte';
  import { endSpentTurns } from '../../features/turns/end-turn';
  import { useTurns } from '../../features/turns/fight';
  import HandoutWatch from '../../features/scenes/handouts/HandoutWatch.svelte';
  import { provideFollowing, provideTable } from '../../state/context';
  import type { Table } from '../../state/table.svelte';
  import TableScreen from './TableScreen.svelte';
  import { onDemand } from '../../ui/on-demand';

  const SpectatorScreen = onDemand(() => import('../spectators/SpectatorScreen.svelte'));

  const LINGER = 10_000;
  const { table }: { table: Table } = $props();
  const { ui } = $derived(table);
  provideTable(untrack(() => table));
  provideFollowing((target, heading) => {
    import('../../features/links/follow').then(
      ({ follow }) => follow(table, target, heading),
      () => (ui.problem = 'That could not be opened. Check your connection, and try again.'),
    );
  });
  endSpentTurns(useTurns());

  $effect(() => {
    if (!ui.problem) return;
    const timer = setTimeout(() => (ui.problem = ''), LINGER);
    return () => clearTimeout(timer);
  });

  $effect(() =>
    table.status === 'live' && table.seated ? cacheScreensSoon(table.listing.info.id) : undefined,
  );

  /** Closes a dialog only if it is still the open one. On a slow link, another may open before a form is answered. */
  function close(dialog: typeof ui.dialog): void {
    if (ui.dialog === dialog) ui.dialog = undefined;
  }

  /** Puts the notice in the browser's top layer, so that it shows over an open dialog too. */
  function raise(notice: HTMLElement): void {
    notice.showPopover();
  }
</script>

<div style:--accent={table.listing.accent}>
  {#if table.you.role === 'spectator'}<SpectatorScreen />{:else}<TableScreen />{/if}
  <Announcer />
  {#if !table.isViewAs}<HandoutWatch />{/if}

  {#if ui.dialog}
    {#key ui.dialog}
      {const opened = untrack(() => ui.dialog)}
      <ui.dialog.View {...ui.dialog.props} onclose={() => close(opened)} />
    {/key}
  {/if}
  {#if ui.problem}
    <div class="problem card row" popover="manual" {@attach raise}>
      <p class="bad grow" role="alert">{ui.problem}</p>
      <button class="quiet" aria-label="Dismiss" onclick={() => (ui.problem = '')}><X size={18} /></button>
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
