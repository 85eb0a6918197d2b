<script lang="ts">
  import { useTable } from '../../state/context';
  import { openNotesImport, openPictures } from '../dialogs';

  const table = useTable();
  const { ui } = table;
  let hovering = $state(false);

  function hasFile(event: Event, data: DataTransfer | null): data is DataTransfer {
    return !event.defaultPrevented && (data?.types.includes('Files') ?? false);
  }

  /** Every dragged file is accepted here, even one that will be refused. Otherwise the browser would leave to open it. */
  function ondragover(event: DragEvent): void {
    hovering = hasFile(event, event.dataTransfer);
    if (hovering) event.preventDefault();
  }

  function take(event: Event, data: DataTransfer | null): void {
    hovering = false;
    if (!hasFile(event, data)) return;
    event.preventDefault();
    if (!table.seated) return;
    const files = [...data.files];
    // A folder can be opened only during its drop.
    const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const areNotes =
      table.isGm &&
      (entries.some((one) => one.isDirectory) ||
        files.some(({ name }) => /\.(md|markdown|zip)$/i.test(name)));
    // The dialog for these opens again with them, since its work outlives it.
    if (ui.dialog && !((areNotes ? 'notes' : 'files') in ui.dialog.props))
      ui.problem = `To add ${areNotes ? 'notes' : 'a picture'}, close this window first.`;
    else if (areNotes) openNotesImport(table, { files, entries });
    else openPictures(table, files);
  }

  function onpaste(event: ClipboardEvent): void {
    // Text copied from a document often comes with a picture of itself.
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    if (!typing || !event.clipboardData?.types.includes('text/plain')) take(event, event.clipboardData);
  }
</script>

<svelte:window
  {ondragover}
  {onpaste}
  ondragleave={({ relatedTarget }: DragEvent) => (hovering &&= relatedTarget !== null)}
  ondrop={(event: DragEvent) => take(event, event.dataTransfer)}
/>

{#if hovering && table.seated && !ui.dialog}<p class="serif">
    Drop pictures {table.isGm ? 'or notes' : ''} to add them
  </p>{/if}

<style>
  p {
    position: fixed;
    z-index: 5;
    display: grid;
    place-items: center;
    inset: var(--space-4);
    border: 3px dashed var(--accent);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--panel) 88%, transparent);
    font-size: var(--text-xl);
    pointer-events: none;
  }
</style>
