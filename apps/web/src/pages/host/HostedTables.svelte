<script lang="ts">
  import type { HostApi } from '@offcuff/client';
  import { byteSize, counted } from '@offcuff/rules';
  import type { HostedTable, HostReport } from '@offcuff/table';
  import { onMount } from 'svelte';
  import { gameListing } from '../../systems';
  import { Action } from '../../ui/action.svelte';
  import Problem from '../../ui/Problem.svelte';
  import DeleteTableDialog from './DeleteTableDialog.svelte';
  import GmLinkDialog from './GmLinkDialog.svelte';
  import Storage from './Storage.svelte';

  const { host }: { host: HostApi } = $props();
  const loading = new Action();
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  let report = $state.raw<HostReport>();
  let open = $state.raw<{ Dialog: typeof GmLinkDialog; table: HostedTable }>();

  /** Keeps the first tables of the list, and fetches those that follow. */
  async function load(keep: HostedTable[]): Promise<void> {
    const page = await loading.run(() => host.tables(keep.length));
    if (!page) return;
    const added = page.tables.filter(({ id }) => !keep.some((table) => table.id === id));
    report = { ...page, tables: [...keep, ...added] };
  }

  function close(): void {
    const before = report?.tables.slice(0, open && report.tables.indexOf(open.table)) ?? [];
    if (open?.Dialog === DeleteTableDialog) void load(before);
    open = undefined;
  }

  onMount(() => void load([]));
</script>

<section class="card stack tight" aria-labelledby="tables">
  <h2 id="tables">{report?.count ? counted(report.count, 'table') : 'Tables'}</h2>
  {#if report}
    {const { tables, count } = $derived(report)}
    {#if count === 0}<p class="muted">There are none yet. Open one, and it will be listed here.</p>{/if}
    <ul class="plain">
      {#each tables as table (table.id)}
        {const facts = $derived([
          table.gameName ?? gameListing(table.system)?.info.name,
          table.gmName && `GM ${table.gmName}`,
        ])}
        <li class="wrap" aria-label={table.tableName}>
          <div class="about">
            <h3>{table.tableName}</h3>
            <p class="small muted">{facts.filter(Boolean).join(' · ')}</p>
            <p class="small muted">
              {byteSize(table.bytes)} · last played {when.format(new Date(table.playedAt))}
            </p>
          </div>
          <button onclick={() => (open = { Dialog: GmLinkDialog, table })}>Let its GM back in</button>
          <button class="quiet danger" onclick={() => (open = { Dialog: DeleteTableDialog, table })}>
            Delete…
          </button>
        </li>
      {/each}
    </ul>
    {#if tables.length < count}<button onclick={() => load(tables)}>Show more</button>{/if}
  {:else if loading.busy}
    <p class="muted" role="status">Measuring them…</p>
  {:else}
    <button onclick={() => load([])}>Try again</button>
  {/if}
  <Problem text={loading.problem} />
</section>

{#if report}<Storage {host} {report} />{/if}
{#if open}<open.Dialog {host} table={open.table} onclose={close} />{/if}

<style>
  li {
    padding-block: var(--space-3);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 18rem;
  }
</style>
