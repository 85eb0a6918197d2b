<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { HostApi } from '@offcuff/client';
  import { byteSize } from '@offcuff/rules';
  import type { HostReport } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { Action } from '../../ui/action.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';

  const LOW_ON_DISK = 1e9;

  const { host, report }: { host: HostApi; report: HostReport } = $props();
  const backingUp = new Action();
  const saving = new Action();
  const limits = $state(untrack(() => ({ ...report.limits })));
  let saved = $state(false);

  async function backUp(): Promise<void> {
    const url = await backingUp.run(() => host.backupUrl());
    // The browser saves it as it comes, so a backup need not fit in the page's memory.
    if (url) Object.assign(document.createElement('a'), { href: url.href, download: '' }).click();
  }

  async function save(): Promise<void> {
    saved = (await saving.run(() => host.setLimits(limits))) !== undefined;
  }
</script>

<section class="card stack" aria-labelledby="storage">
  <h2 id="storage">Storage</h2>
  <p>
    The tables take about {byteSize(report.bytes)}.
    {#if report.freeBytes === null}
      Offcuff cannot see how much room the database’s disk has.
    {:else}
      <span class={{ mixed: report.freeBytes < LOW_ON_DISK }}>
        The disk has {byteSize(report.freeBytes)} free.
      </span>
    {/if}
  </p>
  <div class="wrap">
    <p class="small muted help">A backup holds every table with its secrets, so keep it private.</p>
    <button aria-disabled={backingUp.busy} onclick={backUp}><Download size={17} /> Download a backup</button>
    <Problem text={backingUp.problem} />
  </div>
</section>

<section class="card stack" aria-labelledby="limits">
  <h2 id="limits">Limits</h2>
  <p class="small muted">
    Past either limit, new tables are refused. Past the one on storage, so are uploads and writing in a
    journal. Play goes on, and nothing is deleted.
  </p>
  <Form class="wrap" onsubmit={save} oninput={() => (saved = false)}>
    <label class="field">
      Most tables <input type="number" min="0" placeholder="No limit" bind:value={limits.tables} />
    </label>
    <label class="field">
      Most storage, in MB
      <input type="number" min="0" step="any" placeholder="No limit" bind:value={limits.megabytes} />
    </label>
    <button aria-disabled={saving.busy} aria-live="polite">{saved ? 'Saved' : 'Save the limits'}</button>
    <Problem text={saving.problem} />
  </Form>
</section>

<style>
  .help {
    flex: 1 1 16rem;
  }

  label {
    flex: 1 1 9rem;
  }

  label ~ button {
    align-self: end;
    min-width: 9rem;
  }
</style>
