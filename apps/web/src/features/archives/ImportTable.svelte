<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import type { Attempt } from '@offcuff/rules';
  import type { OpenedTable } from '@offcuff/table';
  import { noteArrival, tableHref } from '../../browser/routes';
  import { Uploader } from '../../browser/uploader.svelte';
  import { saveSeat } from '../seats/saved-seats';
  import { Action } from '../../ui/action.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Uploading from '../../ui/Uploading.svelte';

  let { needsHostKey, hostKey = $bindable() }: { needsHostKey: boolean; hostKey: string } = $props();
  const action = new Action();
  const uploader = new Uploader();

  async function send(file: File): Promise<Attempt<OpenedTable>> {
    if (needsHostKey && hostKey === '')
      return {
        refusal: { code: 'forbidden', message: 'Type the host key first. Whoever runs this server has it.' },
      };
    return uploader.send({ kind: 'archive', hostKey }, file);
  }

  async function take(file: File): Promise<void> {
    const opened = await action.run(() => send(file));
    if (!opened) return;
    const { tableId, seatId, token } = opened;
    // The table's screen corrects the names and the game once it has connected.
    saveSeat({ tableId, seatId, token, tableName: file.name, system: '', name: '', gm: true });
    noteArrival('just-imported', tableId);
    location.hash = tableHref(opened);
  }
</script>

<section class="stack" aria-labelledby="bring-a-table">
  <h2 id="bring-a-table" class="eyebrow">Played somewhere else?</h2>
  <p class="muted">
    Bring a table here from the zip that its GM exported, with its sheets, log and maps. An adventure file
    opens here too.
  </p>
  <div class="controls wrap">
    {#if needsHostKey}
      <label class="field">
        Key for importing <input type="password" placeholder="The host key" bind:value={hostKey} />
      </label>
    {/if}
    <FileButton accept=".zip, application/zip" busy={action.busy} onfile={take}>
      <Upload size={17} /> Import a table
    </FileButton>
    <Uploading {uploader} what="archive" finishing="Checking it and setting the table" />
    <Problem text={action.problem} />
  </div>
</section>

<style>
  .controls {
    align-items: end;
  }
</style>
