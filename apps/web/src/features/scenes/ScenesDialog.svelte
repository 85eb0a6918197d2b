<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { mapId } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Form from '../../ui/Form.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Problem from '../../ui/Problem.svelte';
  import MapProgress from '../maps/upload/MapProgress.svelte';
  import { MAP_TYPES, uploadMap } from '../maps/upload/upload-map';
  import SceneDialog from './SceneDialog.svelte';
  import { showScene } from './show-scene';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const { ui } = table;
  const title = new Draft('scene', '');
  const action = new Action(() => title.value);
  const scenes = $derived(table.all('scene').sort((left, right) => right.since - left.since));

  async function create(): Promise<void> {
    const own = ui.dialog;
    const made = await action.run(() =>
      title.send(() => table.send({ type: 'scene.create', title: title.value })),
    );
    const scene = made && scenes.find(({ since }) => since === made.seq);
    if (!scene || ui.dialog !== own) return;
    ui.sceneId = scene.id;
    await ui.open(SceneDialog, { sceneId: scene.id });
  }

  async function createFrom(file: File): Promise<void> {
    const own = ui.dialog;
    const made = await action.run(() => uploadMap(table, file));
    // A long upload may outlast this dialog.
    if (ui.dialog !== own) ui.problem = action.problem;
    else if (made) onclose();
  }

  function open(sceneId: string): void {
    ui.sceneId = sceneId === table.record.shownSceneId ? undefined : sceneId;
    onclose();
  }

  function show(sceneId: string): void {
    void showScene(table, sceneId);
    onclose();
  }
</script>

<Dialog title="Scenes" {onclose}>
  <p class="muted">Prepare scenes in private. The table sees only the one that you show.</p>
  <Form class="row" onsubmit={create}>
    <input aria-label="A new scene’s title" placeholder="A new scene’s title" bind:value={title.value} />
    <button class="primary">Create</button>
  </Form>
  <div class="wrap">
    <FileButton accept={MAP_TYPES} busy={action.busy} onfile={createFrom}>
      <MapIcon size={18} /> Start from a map file
    </FileButton>
    <p class="small muted">A picture or a Universal VTT file. You can also drop or paste one on the table.</p>
  </div>
  <MapProgress />
  <Problem text={action.problem} />
  <ul class="plain stack tight">
    {#each scenes as { id: sceneId, title: name } (sceneId)}
      {const shown = $derived(sceneId === table.record.shownSceneId)}
      <li class="card row tight">
        <strong class="serif grow">{name}</strong>
        {#if table.find('map', mapId(sceneId))}<span class="tag">Map</span>{/if}
        <button aria-label="Open {name}" onclick={() => open(sceneId)}>Open</button>
        {#if shown}
          <span class="tag good">Showing</span>
        {:else}
          <button aria-label="Show {name}" onclick={() => show(sceneId)}>Show</button>
        {/if}
        <Menu
          label="Options for {name}"
          items={[
            { label: 'Edit', run: () => ui.open(SceneDialog, { sceneId }) },
            shown && { label: 'Stop showing it', run: () => showScene(table, null) },
            { label: 'Delete', danger: true, run: () => table.act({ type: 'scene.delete', sceneId }) },
          ]}
        />
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
</style>
