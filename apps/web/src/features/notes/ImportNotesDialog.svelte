<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount } from 'svelte';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Uploading from '../../ui/Uploading.svelte';
  import ImportReport from './ImportReport.svelte';
  import { notesImportOf } from './notes-import.svelte';
  import type { Chosen } from './pack';

  const { notes, onclose }: DialogProps & { notes: Chosen | null } = $props();
  const job = notesImportOf(useTable());
  const { busy, packed, report } = $derived(job);
  let fileInput = $state<HTMLInputElement>();
  let folderInput = $state<HTMLInputElement>();

  onMount(() => {
    if (notes) void job.start(notes);
  });

  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // The input is cleared, because otherwise choosing the same files again would do nothing.
    currentTarget.value = '';
    if (files.length > 0) void job.start({ files });
  }

  function close(): void {
    job.clear();
    onclose();
  }
</script>

<Dialog title="Import notes" onclose={close}>
  {#if !report}
    <p class="muted">
      Markdown files, a folder or a zip, such as an Obsidian vault, become pages that only GMs can read.
      Importing again updates them. You can also drop them on the table.
    </p>
  {/if}
  <div class="stack" role="status">
    {#if report}<ImportReport {report} />{/if}
  </div>
  {#if packed !== undefined}
    <label class="wrap small">Packing the notes… <progress value={packed}></progress></label>
  {/if}
  <Uploading uploader={job.uploader} what="folder of notes" finishing="Making the pages" />
  <Problem text={job.problem} />
  <div class="wrap">
    <button type="button" aria-disabled={busy} onclick={() => busy || folderInput?.click()}>
      <FolderOpen size={18} /> Choose a folder
    </button>
    <button type="button" aria-disabled={busy} onclick={() => busy || fileInput?.click()}>
      <FileText size={18} /> Choose files or a zip
    </button>
    {#if report}<button type="button" class="primary" onclick={close}>Done</button>{/if}
  </div>
  <input type="file" webkitdirectory hidden bind:this={folderInput} onchange={take} />
  <input type="file" multiple hidden bind:this={fileInput} onchange={take} />
</Dialog>

<style>
  [role='status']:empty {
    position: absolute;
  }

  .primary {
    margin-left: auto;
  }
</style>
