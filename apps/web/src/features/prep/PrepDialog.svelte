<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import type { AdventureContents } from '@offcuff/table';
  import { download } from '../../browser/files';
  import { noteArrival, tableHref } from '../../browser/routes';
  import { Uploader } from '../../browser/uploader.svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Uploading from '../../ui/Uploading.svelte';
  import { saveSeat } from '../seats/saved-seats';
  import { savedHostKey } from '../sharing/host-key';
  import ChooseParts from './ChooseParts.svelte';
  import { prepApi } from './prep-api';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const { credentials } = table;
  let name = $state('');
  let hostKey = $state(savedHostKey());
  let needsHostKey = $state(false);
  let saved = $state<File>();
  let contents = $state.raw<AdventureContents>();
  let isOpen = true;
  const [copying, saving, sending] = [new Action(() => [name, hostKey]), new Action(), new Action()];
  const uploader = new Uploader();
  const usualName = $derived(`${Array.from(table.record.name).slice(0, 80).join('')}, second group`);
  void prepApi.server().then(({ value }) => (needsHostKey = value?.needsHostKey ?? false));

  $effect(() => () => {
    isOpen = false;
    uploader.cancel();
  });

  async function copy(): Promise<void> {
    const tableName = name.trim() || usualName;
    const seat = { tableName, system: table.record.system, gm: true };
    const gmName = table.find('seat', table.you.seatId)?.name ?? '';
    const opened = await copying.run(() => prepApi.copy(credentials, tableName, hostKey));
    if (!opened) return;
    const { tableId, seatId, token } = opened;
    saveSeat({ tableId, seatId, token, name: gmName, ...seat });
    // A GM who has gone back to playing finds it on the home page.
    if (!isOpen) return;
    noteArrival('just-opened', tableId);
    location.hash = tableHref(opened);
  }

  async function save(): Promise<void> {
    saved = await saving.run(() => download(credentials, 'adventure'));
  }

  async function send(file: File): Promise<void> {
    contents = await sending.run(() => uploader.send({ kind: 'adventure', token: credentials.token }, file));
  }
</script>

<Dialog title={contents ? `Bring in from ${contents.name}` : 'Reuse your prep'} {onclose}>
  {#if contents}
    <ChooseParts {contents} ondone={onclose} />
  {:else}
    <p>
      Your prep is your scenes, maps, pages, foes, random tables, sounds and settings. A copy is unexplored
      and unharmed, and has none of this group’s seats, characters, pages or log.
    </p>
    <Form onsubmit={copy} class="card stack" aria-label="New table">
      <label class="field">
        The new table’s name <input bind:value={name} placeholder={usualName} autocomplete="off" />
      </label>
      {#if needsHostKey}
        <label class="field">The host key <input type="password" bind:value={hostKey} /></label>
      {/if}
      <div class="wrap">
        <button class="primary" aria-disabled={copying.busy}>New table from this prep</button>
        <p class="small" role="status">
          {#if copying.busy}Copying… <progress aria-label="Copying"></progress>{/if}
        </p>
      </div>
      <Problem text={copying.problem} />
    </Form>

    <section class="card stack" aria-label="Adventure files">
      <p class="small muted">
        An adventure file holds the same, with your secrets. Import it on any Offcuff’s home page for a new
        table, or choose parts of one to bring into this table.
      </p>
      <div class="wrap">
        <button aria-disabled={saving.busy} onclick={() => saving.busy || save()}>
          <Download size={17} /> Save an adventure file
        </button>
        <FileButton accept=".zip, application/zip" busy={sending.busy} onfile={send}>
          <Upload size={17} /> Bring in from a file
        </FileButton>
        <p class="small" role="status">
          {#if saving.busy}
            Packing… <progress aria-label="Packing"></progress>
          {:else if saved}
            Saved as {saved.name}
          {/if}
        </p>
      </div>
      <Uploading {uploader} what="adventure" finishing="Reading it" />
      <Problem text={saving.problem || sending.problem} />
    </section>
  {/if}
</Dialog>
