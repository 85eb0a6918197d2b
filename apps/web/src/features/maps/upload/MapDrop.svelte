<script lang="ts">
  import { useTable } from '../../../state/context';
  import { uploadMap } from './upload-map';

  const table = useTable();
  const { ui } = table;
  let hovering = $state(false);

  /** A scene that players are looking at would show the map before there is any fog on it. */
  const target = $derived(
    table.map || table.scene?.id === table.record.shownSceneId ? undefined : table.scene,
  );
  const welcome = $derived(table.isGm && !ui.dialog);

  function hasFile(event: Event, data: DataTransfer | null): boolean {
    return !event.defaultPrevented && (data?.types.includes('Files') ?? false);
  }

  /** Every dragged file is accepted here, even one that will be refused. Otherwise the browser would leave to open it. */
  function ondragover(event: DragEvent): void {
    hovering = hasFile(event, event.dataTransfer);
    if (hovering) event.preventDefault();
  }

  async function take(event: Event, data: DataTransfer | null): Promise<void> {
    hovering = false;
    if (!hasFile(event, data)) return;
    event.preventDefault();
    if (!welcome) {
      ui.problem = table.isGm
        ? 'To add a map, close this window first.'
        : 'Only the GM can add a map. A picture can go on a card, or on your sheet.';
      return;
    }
    ui.tab = 'stage';
    ui.problem = '';
    for (const file of [...(data?.files ?? [])]) {
      const { refusal } = await uploadMap(table, file, target?.id);
      if (refusal) ui.problem = `${file.name}: ${refusal.message}`;
    }
  }

  function onpaste(event: ClipboardEvent): void {
    // Text copied from a document often comes with a picture of itself.
    const typing = event.target instanceof Element && event.target.matches('input, textarea');
    if (!typing || !event.clipboardData?.types.includes('text/plain')) void take(event, event.clipboardData);
  }
</script>

<svelte:window
  {ondragover}
  {onpaste}
  ondragleave={({ relatedTarget }: DragEvent) => (hovering &&= relatedTarget !== null)}
  ondrop={(event: DragEvent) => take(event, event.dataTransfer)}
/>

{#if hovering && welcome}
  <p class="serif">Drop to {target ? `add this map to ${target.title}` : 'make a new scene with this map'}</p>
{/if}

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
